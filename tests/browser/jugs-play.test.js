// Playing jugs, and the graph of a puzzle's positions.

import assert from "node:assert/strict";

import {
  amounts,
  api,
  asQuery,
  focusedName,
  follow,
  heading,
  hears,
  pageTest,
  PHONE,
  press,
  sees,
  stored,
  tally,
  tapOut,
} from "./support.js";

const fill = (to) => ({ action: "fill", to });
const empty = (from) => ({ action: "empty", from });
const pour = (from, to) => ({ action: "pour", from, to });

pageTest(
  "jugs are tapped through a slip, a reload and a hint to their stars",
  PHONE,
  async (page) => {
    await page.goto("/#/jugs");
    await hears(page, "It takes 6 moves, and up to 8 earn three stars.");
    await tapOut(page, "jugs", [fill(0), fill(0)]);
    await hears(page, "The 5-litre jug is full already");
    await tapOut(page, "jugs", [pour(0, 1), empty(0)]);
    await hears(page, "Move 3: you emptied the 5-litre jug");
    await press(page, "Undo");
    assert.deepEqual(await stored(page), {
      "pourhouse/v1/play/jugs?capacities=5,3&target=4": JSON.stringify({
        moves: [fill(0), pour(0, 1)],
      }),
    });
    await page.reload();
    await press(page, "Hint");
    await hears(page, "Empty the 3-litre jug. You can finish in 4 moves");
    assert.deepEqual([await amounts(page), await tally(page)], [[2, 3], "2 of 8 moves"]);
    await tapOut(page, "jugs", [empty(1), pour(0, 1), fill(0), pour(0, 1)]);
    await hears(page, "That makes 4 litres, in 6 moves! Nobody can do it in fewer. 3 stars.");
    assert.deepEqual(await stored(page), {
      "pourhouse/v1/stars/jugs?capacities=5,3&target=4/3": "",
    });
  },
);

pageTest("jugs are played by keyboard, and each move is told", async (page) => {
  await page.goto("/#/jugs?capacities=4,3&target=2&unit=gal");
  await heading(page, "Measure 2 gallons");
  assert.equal(await page.getByLabel("Unit").last().inputValue(), "gallon");
  const type = async (keys) => {
    for (const key of keys.split(" ")) await page.keyboard.press(key);
  };
  await type("ArrowRight Enter ArrowRight Enter e u");
  assert.equal(await focusedName(page), "The 4-gallon jug holds 4 gallons");
  await type("e ArrowRight f Enter Escape Enter ArrowLeft Enter ArrowRight f");
  assert.equal(await page.locator("[aria-live]").textContent(), "The jugs hold 3 and 3.");
  await type("Enter ArrowLeft Enter");
  await hears(page, "That makes 2 gallons, in 6 moves! It can be done in 4. 3 stars.");
});

pageTest("a puzzle's own rules are told and kept", async (page) => {
  const puzzle = {
    capacities: [8, 5, 3],
    start: [8, 0, 0],
    tap: false,
    drain: false,
    goal: [4, 4, null],
    avoid: [[null, 5, 3]],
    unit: "Pints",
  };
  await page.goto(`/#/jugs/custom?${asQuery(puzzle)}`);
  await hears(page, "Pour until you have 4 pints in the 8-pint jug and 4 pints in the 5-pint jug");
  assert.equal(await page.locator(".fitting").count(), 0);
  await page.keyboard.press("f");
  await hears(page, "This puzzle has no tap");
  await tapOut(page, "jugs", [pour(0, 1), pour(0, 2)]);
  await hears(page, "No move may leave 5 pints in the 5-pint jug and 3 pints in the 3-pint jug");
  assert.deepEqual(await amounts(page), [3, 5, 0]);
  await press(page, "Rules");
  await sees(page, "There is no drain");

  await page.goto(`/#/jugs/custom?${asQuery({ capacities: [5, 3], target: 1, drain: false })}`);
  await heading(page, "Measure 1 litre");
  await tapOut(page, "jugs", [fill(0), fill(1)]);
  await press(page, "Hint");
  await hears(page, "It cannot be done from here");
  await press(page, "Undo 2 moves");
  assert.deepEqual(await amounts(page), [0, 0]);
});

pageTest("the page's rules of jugs are the service's, in seeded games", async (page) => {
  await page.goto("/#/jugs");
  const games = await page.evaluate(async () => {
    const { isFinished, readJugs, readMove, tryMove } = await import("/page/jugs/rules.js");
    let seed = 7;
    const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
    return Array.from({ length: 40 }, () => {
      const capacities = Array.from({ length: 2 + below(3) }, () => 1 + below(6));
      const pattern = () =>
        capacities.map((size, jug) => (jug && below(2) ? null : below(size + 1)));
      const puzzle = {
        capacities,
        start: capacities.map((size) => below(size + 1)),
        tap: below(4) > 0,
        drain: below(4) > 0,
        avoid: Array.from({ length: below(3) }, pattern),
        ...[{ goal: pattern() }, { target: below(7) }, { target: below(9), target_in: "Total" }][
          below(3)
        ],
      };
      const jugs = readJugs(puzzle);
      const game = { puzzle, moves: [], refused: [], finished: isFinished(jugs, jugs.start) };
      for (let tries = 0, amounts = jugs.start; tries < 12 && !game.finished; tries++) {
        const [from, to] = [below(capacities.length), below(capacities.length)];
        const move = [
          { action: "fill", to },
          { action: "empty", from },
          { action: "pour", from, to },
        ][below(3)];
        const after = readMove(jugs, move) && tryMove(jugs, amounts, move);
        if (Array.isArray(after)) game.moves.push({ ...move, after: (amounts = after) });
        else game.refused.push([...game.moves, move]);
        game.finished = isFinished(jugs, amounts);
      }
      return game;
    });
  });
  assert.deepEqual(new Set(games.map(({ finished }) => finished)), new Set([true, false]));
  for (const { puzzle, moves, refused, finished } of games) {
    // The service checks each move's `after`.
    assert.equal((await api("jugs/score", { puzzle, moves })).finished, finished);
    for (const moves of refused) {
      assert.equal((await api("jugs/score", { puzzle, moves }, 422)).code, "illegal_move");
    }
  }
});

pageTest("the graph is legible on a phone, or Pip offers a smaller puzzle", PHONE, async (page) => {
  async function assertLegible() {
    await press(page, "Graph");
    await press(page, "Zoom in");
    await page.waitForFunction(() => {
      const image = document.querySelector(".zoomable img");
      return image?.naturalWidth > 0 && image.width > 0.8 * image.naturalWidth;
    });
    await press(page, "Close");
  }
  await page.goto("/#/jugs");
  await assertLegible();
  await follow(page, "Hypercups");
  await heading(page, "3 cups of 3 sides");
  await assertLegible();

  await page.goto("/#/hypercups");
  await heading(page, "5 cups of 3 sides");
  await press(page, "Graph");
  await hears(page, "up to 100 positions");
  await press(page, "Open a small one");
  await heading(page, "3 cups of 3 sides");
});
