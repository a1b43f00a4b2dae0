// Coming back to a game: after serving, skipping, getting stuck, another tab, or a night.

import assert from "node:assert/strict";

import {
  api,
  button,
  cup,
  cupLabels,
  fill,
  heading,
  hears,
  labelsOf,
  offers,
  openOrder,
  pageTest,
  pour,
  press,
  sees,
  SMALL_PHONE,
  speech,
  starsAwarded,
  store,
  tally,
  tap,
} from "./support.js";

const starsFor = (...ids) =>
  Object.fromEntries(ids.map((id) => [`pourhouse/v1/stars/${id}/3`, ""]));

/** Opens a level, and makes the pours of its solution up to `end`. */
async function play(page, address, title, route, end) {
  await page.goto(`/#/stall/${address}`);
  await heading(page, title);
  const { moves } = await api(`water-sort/${route}solution=true`);
  await pour(page, ...moves.slice(0, end));
  if (!end) await starsAwarded(page);
}

async function opensAt(page, title) {
  await page.goto("healthz");
  await page.goto("/");
  await heading(page, title);
}

pageTest("the page opens where the last campaign has got to", SMALL_PHONE, async (page) => {
  await store(
    page,
    starsFor("order/1", "order/2", "order/3", "order/4", "carnival/1", "carnival/2"),
  );
  await play(page, "carnival/3", "Carnival order 3", "levels/3?generator=2&");
  await opensAt(page, "Carnival order 4");
  await play(page, "1", "Order 1", "levels/1?");
  await opensAt(page, "Carnival order 4");
  await play(page, "21", "Order 21", "levels/21?");
  await opensAt(page, "Order 22");
});

pageTest(
  "stars alone show the campaign, and which orders were skipped",
  SMALL_PHONE,
  async (page) => {
    await store(page, starsFor("order/1", "order/2", "order/4", "order/500"));
    await opensAt(page, "Order 5");
    await store(page, starsFor(...[1, 2, 3, 5, 6].map((number) => `carnival/${number}`)));
    await opensAt(page, "Carnival order 7");
  },
);

pageTest(
  "serving the daily special leads back to a half-played order",
  SMALL_PHONE,
  async (page) => {
    await play(page, "7", "Order 7", "levels/7?", 2);
    await play(page, "daily/2027-03-01", "Daily special", "daily/2027-03-01?");
    await tap(page, "Next order");
    await heading(page, "Order 7");
    await opensAt(page, "Order 7");
    await hears(page, "Welcome back");
  },
);

pageTest("the carnival has stickers of its own", SMALL_PHONE, async (page) => {
  await store(page, starsFor(...Array.from({ length: 19 }, (_, at) => `carnival/${at + 2}`)));
  await play(page, "carnival/1", "Carnival order 1", "levels/1?generator=2&");
  await sees(page, "A new sticker");
  await tap(page, "Close");
  await tap(page, "Orders");
  await tap(page, "Sticker book");
  await sees(page, "Every star!");
  assert.equal((await labelsOf(page.locator(".book .sticker")))[0], "Lift-off sticker, gold");
  await tap(page, "Classic");
  assert.match((await labelsOf(page.locator(".book .sticker")))[0], /Early bird.*not earned/);
});

pageTest(
  "while stuck, a refused pour says why and keeps the ways out",
  SMALL_PHONE,
  async (page) => {
    await page.goto("/#/stall/custom?layout=CCCB/AABA/BACB/-");
    await pour(page, { from: 1, to: 3 }, { from: 0, to: 1 });
    await button(page, "Start over").waitFor();
    const waysOut = await offers(page);
    await cup(page, 3).tap();
    await cup(page, 2).tap();
    await page.waitForTimeout(300);
    assert.match(await speech(page).textContent(), /^Cup 3 is full\. Stuck!/);
    assert.deepEqual(await offers(page), waysOut);
  },
);

pageTest("Restart just after the last pour waits for the result", SMALL_PHONE, async (page) => {
  const { moves } = await openOrder(page, 1);
  await pour(page, ...moves.slice(0, -1));
  await page.evaluate(({ from, to }) => {
    const cups = document.querySelectorAll("main button.slot");
    const restart = [...document.querySelectorAll(".tool")].find(
      (one) => one.textContent === "Restart",
    );
    for (const one of [cups[from], cups[to], restart]) one.click();
  }, moves.at(-1));
  assert.equal(await starsAwarded(page), "3 stars");
  await tap(page, "Review my pours");
  await sees(page, "could not be bettered");
  await tap(page, "Close");
  await tap(page, "Restart");
  assert.match(await tally(page), /^0 of/);
});

pageTest("a second tab follows to the finish, and back to the start", SMALL_PHONE, async (page) => {
  const other = await page.context().newPage();
  await openOrder(other, 1);
  const { moves } = await openOrder(page, 1);
  await pour(page, moves[0]);
  await hears(other, "caught up");
  await press(page, "Undo");
  await hears(other, "here is its start");
  assert.match(await tally(other), /^0 of/);
  await pour(page, ...moves);
  await hears(other, "You finished this one in another tab");
  assert.deepEqual(
    [await cupLabels(other), await tally(other)],
    [await cupLabels(page), await tally(page)],
  );
});

pageTest("the hypercups form keeps a link's goal", SMALL_PHONE, async (page) => {
  const { fewest_moves } = await api("hypercups/analyze", { cups: 4, flips: 2, sides: 5, goal: 3 });
  await page.goto("/#/hypercups?cups=5&flips=2&sides=5&goal=3");
  await fill(page, { Cups: "4" });
  await tap(page, "Can it be done?");
  await heading(page, "4 cups of 5 sides");
  await heading(page, `It can be done in ${fewest_moves} moves`);
  assert.match(page.url(), /goal=3/);
});

pageTest("own jugs take the unit that is typed, and refuse two", SMALL_PHONE, async (page) => {
  await page.goto("/#/jugs");
  for (const [sizes, target, words] of [
    ["5 gallons, 3 gallons", "4", "4 gallons"],
    ["5-pint jug and 3-pint jug", "2 Pints", "2 pints"],
    ["500ml 300 mL", "100 ml", "100 millilitres"],
    ["5 gallons, 3 L", "4", "These amounts are in gallons and litres"],
  ]) {
    await fill(page, { "Jug sizes": sizes, Target: target });
    await tap(page, "Play it");
    await hears(page, words);
  }
});

for (const kind of ["water-sort", "jugs"]) {
  pageTest(
    `an embed of daily ${kind} moves on overnight, but not during play`,
    SMALL_PHONE,
    async (page) => {
      await page.clock.install({ time: new Date("2027-03-01T23:58:00") });
      await page.goto(`/embed#/${kind}/daily?code=my-site`);
      await sees(page, "2027-03-01");
      await tap(page, "Hint");
      await page.clock.fastForward("05:00");
      assert.match(await page.locator(".sign").textContent(), /2027-03-01/);
      await page.clock.fastForward("08:00:00");
      await sees(page, "2027-03-02");
    },
  );
}
