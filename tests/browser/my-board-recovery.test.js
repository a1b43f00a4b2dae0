// "Solve my board" when the player's game and the steps part ways.

import assert from "node:assert/strict";

import {
  advisedPuzzle,
  drawn,
  followSteps,
  givePicture,
  isHidden,
  LEVEL,
  nextWords,
  paint,
  paste,
  screenshot,
  stepToEnd,
} from "./my-board-support.js";
import {
  asQuery,
  button,
  cup,
  cupLabels,
  hears,
  offers,
  pageTest,
  SMALL_PHONE,
  speech,
  store,
  stored,
  tap,
} from "./support.js";

const THREE_HIDDEN = "???A/???B/???C/-/-";

async function tapPour(page, from, to) {
  await cup(page, from).tap();
  await cup(page, to).tap();
}

/** Pours as the player likes, and says what appeared. */
async function uncover(page, from, to, name) {
  await hears(page, "Step");
  await tapPour(page, from, to);
  await hears(page, `What appeared in cup ${from + 1}`);
  await paint(page, name);
  await hears(page, /Step|lost/);
}

/** Gives the level's screenshot, and learns that blue lies under the top of cup 1. */
async function beginLevel(page) {
  await page.goto("/#/stall/solve");
  await givePicture(page, await screenshot(page));
  await hears(page, "6 cups");
  await tap(page, "Solve it");
  await uncover(page, 0, 4, "blue");
}

pageTest(
  "the pour that was really made is tapped, and the steps go on",
  SMALL_PHONE,
  async (page) => {
    await page.goto("/#/stall/solve?layout=ABAB/BABA/-/-");
    const [, from] = /from cup (\d)/.exec(await nextWords(page));
    const other = 2 - from;
    await tap(page, "Other pour");
    await tapPour(page, other, from - 1);
    await hears(page, `Cup ${from} is full.`);
    await tapPour(page, other, 3);
    await hears(page, /From here: \d pours to go. Step 2 of/);
    assert.match((await cupLabels(page))[3], /from the top: [AB]; room for 3/);
    assert.equal(await stepToEnd(page), "Sorted, in 7 pours!");
  },
);

pageTest("another pour is chosen by keyboard", async (page) => {
  await page.goto("/#/stall/solve?layout=ABAB/BABA/-/-");
  await hears(page, "Step 1");
  await button(page, "Other pour").focus();
  for (const key of ["Enter", "ArrowRight", "Enter", "End", "Enter"])
    await page.keyboard.press(key);
  await hears(page, "Step 2");
  assert.equal((await cupLabels(page))[3], "Cup 4, from the top: A; room for 3");
  await page.keyboard.press("ArrowLeft");
  await hears(page, "Step 1");
});

pageTest(
  "hidden layers that pour along are learned, and planned for",
  SMALL_PHONE,
  async (page) => {
    await page.goto(`/#/stall/solve?layout=${THREE_HIDDEN}`);
    await hears(page, "Step 1");
    await tapPour(page, 0, 3);
    await tap(page, "More moved");
    assert.deepEqual(await offers(page), ["2 layers", "3 layers", "4 layers", "Cancel"]);
    await tap(page, "3 layers");
    await tap(page, "Fewer moved");
    await tap(page, "More moved");
    await tap(page, "2 layers");
    await hears(page, "What appeared in cup 1");
    await paint(page, "B");
    await hears(page, "Step 2");
    assert.equal((await cupLabels(page))[3], "Cup 4, from the top: A, A; room for 2");
    const puzzle = await advisedPuzzle(page, () => tap(page, /^Restart$/));
    assert.deepEqual([puzzle.cups[0], puzzle.special_cups], [[..."?BAA"], undefined]);
  },
);

pageTest(
  "Board shows the present step, and an edit there keeps the start",
  SMALL_PHONE,
  async (page) => {
    await page.goto(`/#/stall/solve?layout=${THREE_HIDDEN}`);
    await uncover(page, 0, 3, "B");
    await tap(page, "Board");
    assert.deepEqual((await drawn(page)).slice(0, 4), [
      "hidden|hidden|B",
      "hidden|hidden|hidden|B",
      "hidden|hidden|hidden|C",
      "A",
    ]);
    // In the game, cup 3 was also poured into cup 5, and showed an A.
    await page.getByLabel("Cups, one a line").fill("??B\n???B\n??A\nA\nC");
    await button(page, "Cup 5, layer 1: C").waitFor();
    await page.reload();
    await tap(page, "Solve it");
    await hears(page, "Step 2");
    assert.match((await cupLabels(page))[4], /from the top: C;/);
    await tap(page, "Back");
    await hears(page, "before you changed it");
    await tap(page, "Next");
    const { cups } = await advisedPuzzle(page, () => tap(page, /^Restart$/));
    assert.deepEqual(
      cups.map((layers) => layers.join("")),
      ["??BA", "???B", "??AC", "", ""],
    );
  },
);

pageTest(
  "a screenshot from further on keeps what was learned, and adds to it",
  SMALL_PHONE,
  async (page) => {
    await beginLevel(page);
    await tap(page, /^Restart$/);
    await tap(page, "Board");
    const later = structuredClone(LEVEL);
    later[5].push(later[2].pop());
    const hides = (cup, layer) => isHidden(cup, layer) && layer < later[cup].length - 1;
    await givePicture(page, await screenshot(page, later, hides));
    await hears(page, "I know this level, and remember 1 hidden layer.");
    assert.equal((await drawn(page))[0], "hidden|hidden|blue, hidden in the game|red");

    await tap(page, "Solve it");
    const asked = ["1.3", "3.3"];
    await followSteps(page, later, asked, () => asked.length > 3);
    await hears(page, "Step");
    const { cups } = await advisedPuzzle(page, () => tap(page, /^Restart$/));
    assert.deepEqual([cups[0][2], cups[2].slice(2), cups[5]], ["blue", ["yellow", "red"], []]);
  },
);

pageTest(
  "a screenshot of the start completes a board from mid-level",
  SMALL_PHONE,
  async (page) => {
    const later = structuredClone(LEVEL);
    later[5].push(later[2].pop());
    const hides = (cup, layer) => isHidden(cup, layer) && layer < later[cup].length - 1;
    await page.goto("/#/stall/solve");
    await givePicture(page, await screenshot(page, later, hides));
    await tap(page, "Solve it");
    await uncover(page, 0, 4, "blue");
    await tap(page, "Board");
    await givePicture(page, await screenshot(page));
    await hears(page, "remember 2 hidden layers");
    assert.equal((await drawn(page))[2], "hidden|hidden|yellow, hidden in the game|red");
  },
);

pageTest(
  "another level is announced, and the last is known again later",
  SMALL_PHONE,
  async (page) => {
    await beginLevel(page);
    await tap(page, "Board");
    const other = [LEVEL[1], LEVEL[0], ...LEVEL.slice(2)];
    await givePicture(page, await screenshot(page, other));
    await hears(page, "This is a new level. Undo brings back the last, with its 1 learned layer.");
    assert.doesNotMatch((await drawn(page)).join(), /in the game/);
    await paste(page, "ABAB/BABA/-/-");
    await hears(page, "4 cups");
    await page.reload();
    await givePicture(page, await screenshot(page));
    await hears(page, "remember 1 hidden layer");
    assert.match((await drawn(page))[0], /blue, hidden in the game/);
    await tap(page, "It’s another level");
    assert.doesNotMatch((await drawn(page)).join(), /in the game/);
  },
);

pageTest("an older tab follows, and cannot save over newer work", SMALL_PHONE, async (page) => {
  await page.goto("/#/stall/solve");
  await paste(page, THREE_HIDDEN);
  await hears(page, "5 cups");
  const [awake, asleep] = [await page.context().newPage(), await page.context().newPage()];
  await asleep.addInitScript(() =>
    addEventListener("storage", (event) => event.stopImmediatePropagation()),
  );
  for (const tab of [awake, asleep]) await tab.goto("/#/stall/solve");
  await hears(asleep, "5 cups");
  await tap(page, "Solve it");
  await uncover(page, 0, 3, "B");
  await hears(awake, /caught up with your other tab.*Step 2/);

  const before = await stored(page);
  await tap(asleep, "Add cup");
  await hears(asleep, /caught up with your other tab.*Step 2/);
  assert.deepEqual(await stored(asleep), before);
});

pageTest(
  "an unsolvable board offers a cup and a shuffle, with steps",
  SMALL_PHONE,
  async (page) => {
    await page.goto("/#/stall/solve?layout=BCCC/ABAA/BCAB/-");
    await hears(page, "cannot be solved");
    assert.deepEqual(await offers(page), ["Add a cup", "Shuffle cup 2", "Flip it"]);
    await tap(page, "Shuffle cup 2");
    await hears(page, /Shuffle cup 2 to look like this.*Step 1 of/);
    assert.match((await cupLabels(page))[1], /from the top: B, A, A, A/);
    await tap(page, "Back");
    await tap(page, "Add a cup");
    await hears(page, /Add cup 5 in your game. It takes \d+ pours, no fewer/);
    await page.reload();
    assert.match(await stepToEnd(page), /^Sorted/);
  },
);

pageTest(
  "a lost try offers a restart, or asks for the level's start",
  SMALL_PHONE,
  async (page) => {
    await page.goto("/#/stall/solve?layout=CCC/AABB/BACB/A");
    await hears(page, "cannot be solved");
    await tap(page, "Restart the level");
    await hears(page, "Then give me a screenshot of it");
    assert.deepEqual(await drawn(page), ["", "", "", ""]);

    await page.goto("/#/stall/solve?layout=CCCB/AABA/BACB/-");
    await hears(page, "Step 1");
    await tapPour(page, 1, 3);
    await hears(page, /This try is lost. You can go on with a restart/);
    await tap(page, "Restart the level");
    assert.match(await stepToEnd(page), /^Sorted/);
  },
);

pageTest("a double tap counts once, and Back undoes Restart", SMALL_PHONE, async (page) => {
  async function doubleTap(name, between) {
    await page.waitForTimeout(420);
    const { x, y, width, height } = await button(page, name).boundingBox();
    // The taps carry their own times, so that a slow machine cannot draw them apart.
    const session = await page.context().newCDPSession(page);
    const first = Date.now() / 1000;
    for (const timestamp of [first, first + 0.2]) {
      const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
      await session.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints,
        timestamp,
      });
      await session.send("Input.dispatchTouchEvent", {
        type: "touchEnd",
        touchPoints: [],
        timestamp,
      });
      await hears(page, between);
    }
    await page.waitForTimeout(300);
    assert.match(await speech(page).textContent(), between);
  }
  await page.goto("/#/stall/solve");
  await paste(page, "ABAB/BABA/-/-");
  await hears(page, "4 cups");
  await doubleTap("Solve it", /Step 1 of/);
  await doubleTap("Next", /Step 2 of/);
  await tap(page, "Next");
  const cups = await cupLabels(page);
  await tap(page, /^Restart$/);
  await hears(page, /Back undoes this.*Step 1 of/);
  await page.reload();
  await tap(page, "Back");
  await hears(page, "Step 3 of");
  assert.deepEqual(await cupLabels(page), cups);
});

pageTest("a remembered layer and one under a lock can be taken back", SMALL_PHONE, async (page) => {
  const cups = [[..."???A"], [..."????"], [..."???B"], [], []];
  const special_cups = [{ cup: 1, lock: { moves: 2 } }];
  await page.goto(`/#/stall/solve?${asQuery({ cups, special_cups })}`);
  await uncover(page, 0, 3, "B");
  await tap(page, /^Restart$/);
  await hears(page, "Step 1");
  await tapPour(page, 0, 3);
  await tap(page, "It wasn’t B");
  await hears(page, "What appeared in cup 1");
  await paint(page, "A");
  await hears(page, "Step 2");
  await tapPour(page, 3, 4);
  await hears(page, "What appeared in cup 2");
  await paint(page, "B");
  await tap(page, "It wasn’t B");
  await hears(page, "What appeared in cup 2");
});

pageTest(
  "work that was saved with a board for each answer opens whole",
  SMALL_PHONE,
  async (page) => {
    const plain = { capacity: 2, keys: [], gives: true, receives: true, spare: false, doubts: [] };
    const draftOf = (layout, hidden) => ({
      cups: layout.map((text, at) => ({ ...plain, layers: [...text], hidden: hidden[at] ?? [] })),
      variant: { movesBalls: false, revealsRuns: false, sealsFullCups: false },
      colours: [
        { name: "A", hex: "#dc2f2a", icon: "A" },
        { name: "B", hex: "#2f55d8", icon: "B" },
      ],
    });
    // The player said that a B appeared in cup 1, and the A in cup 2 was deduced.
    const work = {
      draft: draftOf(["BA", "AB", "", ""], [[0], [0]]),
      walk: {
        pours: [
          { from: 0, to: 2 },
          { from: 1, to: 0 },
          { from: 1, to: 2 },
        ],
        step: 1,
        answers: [{ step: 1, name: "B", before: draftOf(["?A", "?B", "", ""], []) }],
        plan: { step: 1, isShortest: true },
      },
      view: "steps",
      typed: { text: "?A\n?B\n-\n-", isTopFirst: false, capacity: "2" },
    };
    await store(page, { "pourhouse/v1/solve/own": JSON.stringify(work) });
    await page.goto("/#/stall/solve");
    await hears(page, "Now I know every layer: 2 pours to go. Step 2 of 3");
    await tap(page, "It wasn’t B");
    await hears(page, "What appeared in cup 1");
    await paint(page, "A");
    await hears(page, "Step 2");
    const { cups } = await advisedPuzzle(page, () => tap(page, /^Restart$/));
    assert.deepEqual(cups, [[..."AA"], [..."BB"], [], []]);

    await store(page, { "pourhouse/v1/solve/own": JSON.stringify({ ...work, view: "board" }) });
    await page.goto("/#/stall/solve");
    await tap(page, "Solve it");
    await hears(page, "Step 2 of 3");
  },
);
