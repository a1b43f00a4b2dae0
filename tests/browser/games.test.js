// A game outlasts a reload, a slip and a service that is down.

import assert from "node:assert/strict";

import { startProxy } from "./service.js";
import {
  api,
  button,
  cup,
  cupLabels,
  follow,
  hears,
  labelsOf,
  menuEntries,
  openOrder,
  pageTest,
  playIntoDeadEnd,
  pour,
  press,
  starsAwarded,
  stored,
  tally,
} from "./support.js";

const proxy = await startProxy("");
const BY_PROXY = { baseURL: proxy.baseURL };

async function whileDown(body) {
  proxy.isDown = true;
  await body().finally(() => (proxy.isDown = false));
}

pageTest(
  "an order finished while the service is down keeps its stars and its pictures",
  BY_PROXY,
  async (page) => {
    const { moves } = await openOrder(page, 55);
    await pour(page, ...moves.slice(0, 15));
    await whileDown(async () => {
      await pour(page, ...moves.slice(15));
      assert.equal(await starsAwarded(page), "3 stars");
      const widths = await page
        .locator(":is(dialog, .mascot) use")
        .evaluateAll((all) => all.map((one) => one.getBBox().width));
      assert.ok(widths.length > 3 && !widths.includes(0), `${widths}`);
    });
    await page.reload();
    await hears(page, "You have served this order, for 3 stars");
    assert.deepEqual(await labelsOf(page.locator(".stamp .stars")), ["3 stars"]);
  },
);

pageTest("a dead end is told while the service is down", BY_PROXY, async (page) => {
  const level = await openOrder(page, 58);
  await whileDown(async () => {
    const { reason } = await playIntoDeadEnd(page, level);
    await hears(
      page,
      { no_moves: "No pour is left", loops: "in circles" }[reason.code] ?? reason.code,
    );
  });
});

pageTest("the page sees the same plain dead ends as the service, in seeded games", async (page) => {
  await openOrder(page, 59);
  const endings = await page.evaluate(async () => {
    const level = await (await import("/page/stall/level.js")).fetchLevel("water-sort/levels/59");
    const { Game } = await import("/page/stall/game.js");
    const { looksStuck, plainDeadEnd } = await import("/page/water-sort/dead-ends.js");
    let seed = 1;
    const anyCup = () => (seed = (seed * 48271) % 2147483647) % level.puzzle.cups.length;
    return Array.from({ length: 40 }, (_, trial) => {
      const game = new Game(`trial/${trial}`, level);
      for (let tries = 0; tries < 1000 && !looksStuck(game.position); tries++) {
        game.make({ from: anyCup(), to: anyCup() });
      }
      return { play: game.toSubmission().json, seen: plainDeadEnd(game.position) };
    });
  });
  const deadEnds = endings.filter(({ seen }) => seen);
  for (const { play, seen } of deadEnds) {
    assert.equal((await api("water-sort/hint", play)).reason.code, seen);
  }
  assert.deepEqual(new Set(deadEnds.map(({ seen }) => seen)), new Set(["no_moves", "loops"]));
});

pageTest("a game outlasts a reload, the docs and a closed tab, with its undo", async (page) => {
  const { moves } = await openOrder(page, 55);
  await pour(page, ...moves.slice(0, 20));
  const left = await cupLabels(page);
  async function assertAsLeft(tab) {
    await cup(tab, 0).waitFor();
    assert.equal(await tally(tab), "20 of 34 pours");
    assert.deepEqual(await cupLabels(tab), left);
  }
  await page.reload();
  await assertAsLeft(page);
  await follow(page, "Read the docs");
  await page.waitForURL("**/docs");
  await page.goBack();
  await assertAsLeft(page);

  const later = await page.context().newPage();
  await page.close();
  await later.goto("/");
  await assertAsLeft(later);
  assert.deepEqual(await menuEntries(later, 55), ["Order 55, not served yet, begun"]);
  await press(later, "Undo");
  await pour(later, ...moves.slice(19));
  assert.equal(await starsAwarded(later), "3 stars");
});

pageTest("a game is saved in the documented form, and a second tab follows it", async (page) => {
  const other = await page.context().newPage();
  await openOrder(other, 1);
  const moves = (await openOrder(page, 1)).moves.map(({ from, to }) => ({ from, to }));
  await pour(page, ...moves.slice(0, 3));
  await other.getByText("3 of 10 pours").waitFor();
  await pour(other, moves[3]);
  const saved = JSON.parse((await stored(other))["pourhouse/v1/play/order/1"]);
  assert.deepEqual(saved, { moves: moves.slice(0, 4) });
});

pageTest("a damaged game is kept as far as its moves are legal", async (page) => {
  const legal = { from: 0, to: 3 };
  const saved = [
    "{",
    "null",
    JSON.stringify({ moves: 7 }),
    ...[null, { from: 0, to: 99 }, { from: "1", to: "length" }, { action: "fly" }].map((move) =>
      JSON.stringify({ moves: [legal, move, { from: 1, to: 4 }] }),
    ),
  ];
  const tallies = [];
  for (const game of saved) {
    await openOrder(page, 2);
    await page.evaluate((text) => localStorage.setItem("pourhouse/v1/play/order/1", text), game);
    await openOrder(page, 1);
    tallies.push(parseInt(await tally(page)));
  }
  assert.deepEqual(tallies, [0, 0, 0, 1, 1, 1, 1]);
});

pageTest("Undo takes back a restart, even after a reload", async (page) => {
  await pour(page, ...(await openOrder(page, 5)).moves.slice(0, 6));
  const left = await cupLabels(page);
  await press(page, "Restart");
  await page.reload();
  await hears(page, "Undo brings back");
  await press(page, "Undo");
  assert.deepEqual(await cupLabels(page), left);
});

pageTest("the extra cup can be taken back, and is free until it is poured into", async (page) => {
  const { moves, puzzle } = await openOrder(page, 1);
  await pour(page, moves[0]);
  const before = await cupLabels(page);
  await press(page, "Extra cup");
  await press(page, "Undo");
  assert.deepEqual(await cupLabels(page), before);

  const inReach = () => labelsOf(page.locator(".move-counter .stars"));
  await press(page, "Extra cup");
  await pour(page, { ...moves[1], to: puzzle.cups.length });
  assert.deepEqual(await inReach(), ["2 stars"]);
  await press(page, "Undo");
  assert.deepEqual(await inReach(), ["3 stars"]);
  await pour(page, ...moves.slice(1));
  assert.equal(await starsAwarded(page), "3 stars");
});

pageTest("the offer of a cup shows its price", async (page) => {
  await openOrder(page, 1);
  const json = { status: "stuck", reason: { code: "no_moves" }, extra_cup_helps: true };
  await page.route("**/hint", (route) => route.fulfill({ json }));
  await press(page, "Hint");
  await hears(page, "A cup costs one star");
  await button(page, "Add a cup −★").waitFor();
});

pageTest("the page counts stars as the service does, on both sides of each limit", async (page) => {
  const { puzzle, star_limits } = await openOrder(page, 1);
  const [first, ...rest] = (await api("water-sort/levels/1?solution=true")).moves;
  const [spare, extra] = [first.to === 3 ? 4 : 3, puzzle.cups.length];
  const { three, two } = star_limits;
  for (const count of [three, three + 1, two, two + 1]) {
    for (const other of [spare, extra]) {
      // The first pour's juice goes to and fro between two empty cups, and ends where it should.
      const stops = Array.from({ length: count - rest.length }, (_, at) =>
        at % 2 ? other : first.to,
      ).reverse();
      const moves = [
        ...(other === extra ? [{ action: "add_cup" }] : []),
        ...stops.map((to, at) => ({ from: stops[at - 1] ?? first.from, to })),
        ...rest,
      ];
      const stars = await page.evaluate(async (moves) => {
        const level = await (
          await import("/page/stall/level.js")
        ).fetchLevel("water-sort/levels/1");
        const game = new (await import("/page/stall/game.js")).Game("trial", level);
        for (const move of moves) game.make(move);
        return game.stars;
      }, moves);
      assert.equal(
        stars,
        (await api("water-sort/score", { puzzle, moves })).stars,
        `${count} pours`,
      );
    }
  }
});

pageTest("a try at hypercups outlasts a reload and a restart", async (page) => {
  await page.goto("/#/hypercups");
  for (const index of [1, 3]) await cup(page, index).click();
  const sides = () => labelsOf(page.locator(".hypercup"));
  const left = await sides();
  await page.reload();
  await press(page, "Restart");
  assert.notDeepEqual(await sides(), left);
  await page.keyboard.press("u");
  assert.deepEqual(await sides(), left);
});
