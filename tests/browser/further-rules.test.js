// Orders from a link with another goal, whole runs, cups that take any colour, locks that count,
// and collectors.

import assert from "node:assert/strict";

import {
  ANIMATED,
  api,
  asQuery,
  cup,
  cupLabels,
  hears,
  labelsOf,
  pageTest,
  PHONE,
  pour,
  pourByMouse,
  press,
  sees,
  speech,
  starsAwarded,
  stored,
  tally,
} from "./support.js";

const EVERYTHING = {
  layout: "RRGB/GGRB/BBRR/RGRR/YYY/-/-/-",
  rules: "whole_run",
  goal_colors: ["r", "r", "G"],
  special_cups: [
    { cup: 4, takes_any: true },
    { cup: 5, target: true },
    { cup: 6, lock: { moves: 2 } },
    { cup: 7, lock: { color: "R", completed: 2 } },
  ],
};

async function open(page, puzzle, start = "/#/stall") {
  await page.goto(`${start}/custom?${asQuery(puzzle)}`);
  await hears(page, "please");
}

const padlocks = (page) => page.locator(".padlock").allTextContents();
const notices = (page) => page.locator("main .placard > *");

pageTest("each rule is marked and spoken, and a refused pour says why", PHONE, async (page) => {
  await open(page, EVERYTHING);
  await hears(page, "Complete 2 cups of R, a cup of G and target cup 6.");
  assert.deepEqual((await cupLabels(page)).slice(4), [
    "Cup 5, from the top: Y, Y, Y; room for 1; any flavour may go on any other",
    "Cup 6: empty; marked as a target",
    "Cup 7: empty; locked until 2 more pours are made",
    "Cup 8: empty; locked until 2 cups of R are complete",
  ]);
  assert.deepEqual(await page.locator(".tags > *").allTextContents(), ["any", "target"]);
  assert.deepEqual(await padlocks(page), ["2", "2×R"]);
  assert.deepEqual(await notices(page).allTextContents(), ["Goal:R0/2Gtarget", "Whole runs"]);
  const [goal, wholeRuns] = await labelsOf(notices(page));
  assert.match(goal, /Still to complete: 2 cups of R, a cup of G and target cup 6\.$/);

  for (const [taps, why] of [
    [[2, 4], "The 2 layers of R move together, and cup 5 has room for only 1."],
    [[0, 6], "Cup 7 is locked until 2 more pours are made."],
    [[0, 7], "Cup 8 is locked until 2 cups of R are complete."],
  ]) {
    for (const index of taps) await cup(page, index).tap();
    assert.equal(await speech(page).textContent(), why);
  }
  await pour(page, { from: 0, to: 4 });
  assert.match((await cupLabels(page))[4], /from the top: B, Y, Y, Y; full/);
  await press(page, "Rules");
  await sees(page, wholeRuns);
});

pageTest("a lock counts pours down, through undo and a reload", ANIMATED, async (page) => {
  await open(page, EVERYTHING);
  await pour(page, { from: 0, to: 5 });
  await page.locator(".padlock", { hasText: /^1$/ }).waitFor();
  await page.reload();
  await hears(page, "Welcome back");
  await pour(page, { from: 1, to: 5 });
  await hears(page, "Cup 7 is unlocked!");
  await press(page, "Undo");
  assert.equal((await cupLabels(page))[6], "Cup 7: empty; locked until 1 more pour is made");
  await press(page, "Undo");
  assert.deepEqual(await padlocks(page), ["2", "2×R"]);
});

pageTest("a named goal ends the game with mixed cups standing", async (page) => {
  const puzzle = { layout: "BCAA/CBAA/-", goal_colors: ["A"] };
  await open(page, puzzle);
  await press(page, "Hint");
  await hears(page, "You can finish in 2 pours");
  await pour(page, { from: 0, to: 2 });
  await hears(page, "Still to complete: a cup of A.");
  await pour(page, { from: 1, to: 2 });
  assert.equal(await starsAwarded(page), "3 stars");
  assert.match((await cupLabels(page))[0], /from the top: C, B/);
  assert.equal(await notices(page).textContent(), "Goal:A✓");
  await press(page, "Review my pours");
  await sees(page, "2 of 2 pours could not be bettered");
});

pageTest("an embed ends when no cup is mixed, full or not", async (page) => {
  const puzzle = { layout: "ABA/BC/CAB/-", capacity: 4, goal: "unmixed" };
  await open(page, puzzle, "/embed#/water-sort");
  assert.equal(await notices(page).textContent(), "Goal: unmixed");
  await pour(page, ...(await api("water-sort/solve", puzzle)).moves);
  await hears(page, "Perfectly poured!");
});

pageTest("a run that fits nowhere whole is a dead end, seen without the service", async (page) => {
  await open(page, { layout: "BAAC/BAA/-", capacity: 4, rules: "whole_run", goal_colors: ["A"] });
  await page.route("**/hint*", (route) => route.abort());
  await pour(page, { from: 0, to: 2 });
  await hears(page, "Stuck! No pour is left.");
});

pageTest("an order whose par is not proved in time is played without stars", async (page) => {
  const json = { finished: false, complete: false, fewest_moves: null, star_limits: null };
  await page.route("**/score*", (route) => route.fulfill({ json }), { times: 1 });
  await open(page, { layout: "AB/BA/-" });
  await hears(page, "there are no stars");
  await pour(page, { from: 0, to: 2 }, { from: 1, to: 0 }, { from: 1, to: 2 });
  await page.locator("dialog.result", { hasText: "You did it in 3 pours." }).waitFor();
  assert.equal(await tally(page), "3 pours");
  assert.deepEqual(Object.keys(await stored(page)), []);

  const review = Array(3).fill({ cost: null });
  await page.route("**/score*", (route) => route.fulfill({ json: { ...json, review } }));
  await press(page, "Review my pours");
  await sees(page, "I ran out of time to grade these pours.");
});

/** Two collectors and eighteen cups of 4, most of which have only to be emptied into those two. */
function collectors(height) {
  const runs = (color) => Array(height / 4 - 1).fill(color.repeat(4));
  const full = ["AAAB", "BBBA", ...runs("A"), ...runs("B")];
  const others = [..."CDEFGHIJ"].slice(0, 16 - full.length).map((color) => color.repeat(4));
  return {
    layout: ["-", ...full, ...others, "-", "-", "-"].join("/"),
    capacities: [height, ...Array(18).fill(4), height],
    special_cups: [0, 19].map((cup, at) => ({ cup, only: "AB"[at], target: true })),
  };
}

for (const [width, height, layers, start] of [
  [280, 650, 24],
  [400, 780, 16],
  [640, 360, 24],
  [1280, 800, 16],
  [280, 600, 16, "/embed#/water-sort"],
]) {
  const name = `collectors of ${layers} stand beside the rows at ${width} by ${height}`;
  pageTest(name, { viewport: { width, height } }, async (page) => {
    await open(page, collectors(layers), start);
    const boxes = await page
      .locator("main .slot")
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    for (const [index, box] of boxes.entries()) {
      const where = `cup ${index + 1} is at ${JSON.stringify(box)}`;
      assert.ok(box.width >= 28 && box.height >= 60, where);
      assert.ok(box.left >= 0 && box.right <= width && box.top >= 0 && box.bottom <= height, where);
      const overlaps = (other) =>
        Math.min(box.right, other.right) - Math.max(box.left, other.left) > 1 &&
        Math.min(box.bottom, other.bottom) - Math.max(box.top, other.top) > 1;
      assert.deepEqual(boxes.filter(overlaps), [box]);
    }
    await pourByMouse(page, { from: 1, to: 19 }, { from: 1, to: 0 });
    assert.deepEqual(await page.locator(".gauge:visible").allTextContents(), [
      `3/${layers}`,
      `1/${layers}`,
    ]);
    assert.equal(await cup(page, 0).locator(".fruit").count(), 1, "a run has one mark");
  });
}
