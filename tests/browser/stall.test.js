import assert from "node:assert/strict";

import {
  ANIMATED,
  api,
  button,
  cup,
  cupLabels,
  focusedName,
  hears,
  labelsOf,
  menuEntries,
  openOrder,
  pageTest,
  PHONE,
  playIntoDeadEnd,
  pour,
  pourByMouse,
  press,
  sees,
  starsAwarded,
} from "./support.js";

pageTest(
  "a visitor finishes the first order by pointer, and finds the stars after a reload",
  ANIMATED,
  async (page) => {
    await page.goto("/");
    await hears(page, "Tap a cup");
    await pourByMouse(page, ...(await api("water-sort/levels/1?solution=true")).moves);
    assert.equal(await starsAwarded(page), "3 stars");
    assert.equal(await page.locator(".served .vessel:not(.vacant) use[href$=straw]").count(), 3);

    await page.reload();
    assert.deepEqual(await menuEntries(page, 1, 2), [
      "Order 1, 3 stars",
      "Order 2, not served yet",
    ]);
    await page.goto("/");
    await sees(page, "Order 2");
  },
);

pageTest(
  "an order is finished by keyboard alone, and a screen reader is told of each step",
  async (page) => {
    const { moves, puzzle } = await openOrder(page, 22);
    const narration = page.locator("[aria-live]");
    async function reach(index) {
      for (
        let presses = 0;
        !new RegExp(`^Cup ${index + 1}\\b`).test(await focusedName(page));
        presses++
      ) {
        assert.ok(presses <= puzzle.cups.length, `the arrows never reach cup ${index + 1}`);
        await page.keyboard.press("ArrowRight");
      }
    }
    for (const { from, to, color } of moves) {
      await reach(from);
      await page.keyboard.press("Enter");
      assert.equal(await narration.textContent(), `Lifted cup ${from + 1}, with ${color} on top.`);
      await reach(to);
      await page.keyboard.press("Space");
      assert.match(
        await narration.textContent(),
        RegExp(`${color} from cup ${from + 1} into cup ${to + 1}`),
      );
      assert.match(await focusedName(page), RegExp(`^Cup ${to + 1}\\b`));
    }
    assert.equal(await starsAwarded(page), "3 stars");
    await page.keyboard.press("Enter");
    await hears(page, "juices, please");
    assert.equal(await focusedName(page), "Order 23");
  },
);

pageTest(
  "the arrow keys cross rows, Escape puts a cup down, H hints and U undoes",
  async (page) => {
    const { puzzle, moves } = await openOrder(page, 41);
    const after = async (key) => {
      await page.keyboard.press(key);
      return Number(/\d+/.exec(await focusedName(page)));
    };
    assert.equal(await after("ArrowRight"), 1);
    assert.equal(await after("ArrowDown"), Math.ceil(puzzle.cups.length / 2) + 1);
    assert.equal(await after("ArrowUp"), 1);
    assert.equal(await after("ArrowLeft"), puzzle.cups.length);
    assert.equal(await after("Home"), 1);
    await page.keyboard.press("Enter");
    assert.equal(await cup(page, 0).getAttribute("aria-pressed"), "true");
    await page.keyboard.press("Escape");
    assert.equal(await cup(page, 0).getAttribute("aria-pressed"), "false");
    await page.keyboard.press("h");
    await hears(page, `finish in ${moves.length} pours`);
    await pour(page, moves[0]);
    await page.keyboard.press("u");
    await hears(page, "Took back 1 pour");
  },
);

pageTest(
  "the extra cup outlasts the undo of a pour and costs a star, and the review finds the wasted pour",
  async (page) => {
    const { puzzle, moves } = await openOrder(page, 1);
    const [first, extra] = [moves[0], puzzle.cups.length];
    await press(page, "Extra cup");
    await pour(page, first);
    await press(page, "Undo");
    assert.equal((await cupLabels(page))[extra], `Cup ${extra + 1}: empty`);
    assert.ok(await button(page, "Extra cup").isDisabled());

    await pour(page, { ...first, to: extra }, { ...first, from: extra }, ...moves.slice(1));
    assert.equal(await starsAwarded(page), "2 stars");
    await press(page, "Review my pours");
    await press(page, /^Pour 2\. It cost 1 extra pour/);
    await sees(
      page,
      `Pour 2: cup ${extra + 1} into cup ${first.to + 1}. It cost 1 extra pour. Better:`,
    );
  },
);

pageTest("undo goes all the way back, and restart takes the extra cup away", async (page) => {
  const { moves } = await openOrder(page, 5);
  const [start, most] = [await cupLabels(page), moves.slice(0, -1)];
  await pour(page, ...most);
  assert.ok((await cupLabels(page)).some((label) => label.endsWith("served")));
  for (let left = most.length; left > 0; left--) await press(page, "Undo");
  assert.deepEqual(await cupLabels(page), start);
  assert.equal(await page.locator(".served .vessel:not(.vacant)").count(), 0);
  assert.equal(await focusedName(page), "Undo");

  await press(page, "Extra cup");
  await pour(page, moves[0]);
  await press(page, "Restart");
  assert.deepEqual(await cupLabels(page), start);
});

pageTest("a pour against the rules is explained and changes nothing", async (page) => {
  const { puzzle } = await openOrder(page, 1);
  const start = await cupLabels(page);
  await pour(page, { from: 0, to: 1 });
  await hears(page, "Cup 2 is full");
  await cup(page, puzzle.cups.length - 1).click();
  await hears(page, "is empty");
  assert.deepEqual(await cupLabels(page), start);
});

pageTest("following the hints earns three stars", async (page) => {
  const { fewest_moves } = await openOrder(page, 3);
  for (let left = fewest_moves; left > 0; left--) {
    await press(page, "Hint");
    await hears(page, `finish in ${left} pour`);
    await page.locator("[data-mark=from]").click();
    await page.locator("[data-mark=to]").click();
  }
  assert.equal(await starsAwarded(page), "3 stars");
});

pageTest(
  "a stuck player is told unasked, and the way out leads to a game that can be won",
  async (page) => {
    const hint = await playIntoDeadEnd(page, await openOrder(page, 58));
    assert.equal(hint.status, "stuck");
    await press(page, `Undo ${hint.undo} pour`);
    assert.match(await focusedName(page), /^Cup /);
    await press(page, "Hint");
    await hears(page, "You can finish");
  },
);

pageTest(
  "taps in the middle of animations leave every cup drawn as it is",
  ANIMATED,
  async (page) => {
    const { moves } = await openOrder(page, 25);
    for (const move of moves.slice(0, -1)) {
      await pour(page, move);
      await page.keyboard.press("u");
      await pour(page, move);
    }
    await page.waitForFunction(() => !document.querySelector(".moving"));
    const drawn = await page
      .locator("main .slot")
      .evaluateAll((slots) =>
        slots.map((slot) =>
          slot.querySelector(".vacant") ? "served" : slot.querySelectorAll(".fruit").length,
        ),
      );
    const said = (await cupLabels(page)).map((label) =>
      label.endsWith("served") ? "served" : (/top: (.*);/.exec(label)?.[1].split(",").length ?? 0),
    );
    assert.deepEqual(drawn, said);
    await pour(page, moves.at(-1), { from: moves.at(-1).to, to: moves.at(-1).to });
    assert.equal(await starsAwarded(page), "3 stars");
  },
);

pageTest("a pour is animated, unless reduced motion is asked for", ANIMATED, async (page) => {
  const { moves } = await openOrder(page, 1);
  const isMovingAfter = ({ from, to }) =>
    page.evaluate(
      async (taps) => {
        for (const index of taps) document.querySelectorAll(".slot")[index].click();
        await new Promise(requestAnimationFrame);
        return document.querySelector(".moving") !== null;
      },
      [from, to],
    );
  assert.equal(await isMovingAfter(moves[0]), true);
  await press(page, "Restart");
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await isMovingAfter(moves[0]), false);
});

pageTest("fourteen flavours and the extra cup fit a phone, in two rows", PHONE, async (page) => {
  const { levels } = await api("water-sort/levels?from=61&count=40&time_limit_ms=10000");
  await openOrder(page, levels.find(({ palette }) => palette.length === 14).number);
  await button(page, "Extra cup").tap();
  const boxes = await page
    .locator("main button")
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
  for (const { left, right, bottom, width } of boxes) {
    assert.ok(
      left >= 0 && right <= 360 && bottom <= 640 && width >= 36,
      `${[left, right, bottom]}`,
    );
  }
  const rows = await page
    .locator(".cup-row")
    .evaluateAll((all) => all.map((row) => row.children.length));
  assert.deepEqual(rows, [8, 9]);
  assert.equal(await page.locator(".slot .fruit").count(), 14 * 4);
  await cup(page, 0).tap();
  assert.equal(await cup(page, 0).getAttribute("aria-pressed"), "true");
});

pageTest(
  "the daily order is that of the player's own date",
  { timezoneId: "Pacific/Auckland" },
  async (page) => {
    await page.clock.setFixedTime(new Date("2027-03-01T20:00:00Z"));
    await page.goto("/");
    await press(page, "Orders");
    await page.getByRole("link", { name: "Daily special" }).click();
    await hears(page, "juices, please");
    await sees(page, "2027-03-02");
    await pour(page, ...(await api("water-sort/daily/2027-03-02?solution=true")).moves);
    assert.equal(await starsAwarded(page), "3 stars");
  },
);

pageTest("sound is on to start and music off, and muting lasts", async (page) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = 0;
    OscillatorNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
  const notes = () => page.evaluate(() => window.notes);
  const { moves } = await openOrder(page, 1);
  assert.deepEqual(await labelsOf(page.locator("header [aria-pressed=true]")), ["Sound"]);
  await pour(page, moves[0]);
  assert.ok((await notes()) > 0);

  await press(page, "Sound");
  await page.reload();
  await hears(page, "Welcome back");
  await pour(page, moves[1]);
  assert.equal(await notes(), 0);
  await press(page, "Music");
  await page.waitForFunction(() => window.notes > 2);
});
