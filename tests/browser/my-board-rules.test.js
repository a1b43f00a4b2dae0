// "Solve my board": setting each rule, and keeping it through typing, a reload and a link.

import assert from "node:assert/strict";

import { advisedPuzzle, stepToEnd } from "./my-board-support.js";
import { asQuery, cupLabels, hears, labelsOf, pageTest, PHONE, press, store } from "./support.js";

const choose = (page, label, option) =>
  page.locator("dialog").getByLabel(label).selectOption({ label: option });
const cupRules = (page) => labelsOf(page.locator(".editable-board .number"));

async function type(page, text, cups) {
  await page.getByLabel("Cups, one a line").fill(text);
  await page.waitForFunction((count) => document.querySelectorAll(".slot").length === count, cups);
}

async function inDialog(page, name, act) {
  await press(page, name);
  await act();
  await press(page, "Done");
  await page.locator("dialog").waitFor({ state: "detached" });
}

pageTest("every rule is set, and outlasts typing, a reload and a link", PHONE, async (page) => {
  await page.goto("/#/stall/solve");
  await press(page, "Text");
  await type(page, "RRGB\nGGRB\nBBRR\nRGRR\nY\n-\n-", 7);
  await hears(page, "Y lacks 3");
  await inDialog(page, /^Set up$/, async () => {
    await choose(page, "The game has", "Whole runs");
    await choose(page, "Finished when", "Certain colours or cups are complete");
    await choose(page, "Goal colour 2", "G");
  });
  await inDialog(page, "Set up cup 5", async () => {
    await page.getByRole("checkbox", { name: "Takes any" }).check();
    await choose(page, "Layers it holds", "24");
  });
  await inDialog(page, "Set up cup 6", async () => {
    await page.getByRole("checkbox", { name: "Target" }).check();
    await choose(page, "Locked until", "Enough pours are made");
    await choose(page, "Pours still to go", "2");
  });
  await inDialog(page, "Set up cup 7", async () => {
    await choose(page, "Locked until", "A colour is complete");
    await choose(page, "Cups of it", "2");
  });
  await type(page, "RRGB\nGGRB\nBBRR\nRGRR\nB\nY\n-\n-", 8);
  await page.reload();
  await hears(page, "8 cups");
  assert.deepEqual((await cupRules(page)).slice(4), [
    "Set up cup 5",
    "Set up cup 6; any flavour may go on any other",
    "Set up cup 7; marked as a target; locked until 2 more pours are made",
    "Set up cup 8; locked until 2 cups of R are complete",
  ]);

  await press(page, /^Set up$/);
  await press(page, "Share");
  const link = await page.locator(".link").textContent();
  await page.reload();
  const puzzle = {
    cups: ["RRGB", "GGRB", "BBRR", "RGRR", "B", "Y", "", ""].map((cup) => [...cup]),
    capacities: [4, 4, 4, 4, 4, 24, 4, 4],
    special_cups: [
      { cup: 5, takes_any: true },
      { cup: 6, target: true, lock: { moves: 2 } },
      { cup: 7, lock: { color: "R", completed: 2 } },
    ],
    rules: "whole_run",
    goal_colors: ["R", "G"],
  };
  assert.deepEqual(await advisedPuzzle(page, () => press(page, "Solve it")), puzzle);
  await page.goto("healthz");
  assert.deepEqual(await advisedPuzzle(page, () => page.goto(link)), puzzle);

  await hears(page, "Step 1 of");
  assert.match(await page.locator(".placard").textContent(), /^Goal:RGtarget.*Whole runs$/);
  await press(page, "Next");
  assert.match((await cupLabels(page))[6], /locked until 1 more pour is made/);
  await stepToEnd(page);
  await hears(page, "The goal is met");
});

pageTest("a board need not add up if no cup has to be full", async (page) => {
  await page.goto("/#/stall/solve?layout=ABA/BC/CAB/-&capacity=4&rules=whole_run");
  await press(page, "Solve it");
  await hears(page, "do not all fill their cups");
  await inDialog(page, /^Set up$/, () =>
    choose(page, "Finished when", "No cup is mixed, full or not"),
  );
  assert.equal((await labelsOf(page.locator(".paint")))[0], "A, 3 layers");
  const { goal, rules } = await advisedPuzzle(page, () => press(page, "Solve it"));
  assert.deepEqual([goal, rules], ["unmixed", "whole_run"]);
  await hears(page, "no fewer");
});

pageTest("a ? that the last pour uncovers is not asked for", async (page) => {
  const cups = [[..."AAA"], [..."??A"], [..."BB"]];
  await page.goto(`/#/stall/solve?${asQuery({ cups, capacity: 4, goal_colors: ["A"] })}`);
  await hears(page, "Step 1");
  await press(page, "Next");
  await hears(page, "The goal is met, in 1 pour!");
});

pageTest("a link's bad puzzle is refused in words, and its text stays text", async (page) => {
  const [layout, tag] = ["ABAB/BABA/-/-", "<img/src=x>"];
  for (const [query, words] of [
    ["puzzle={", "cut short"],
    [`${asQuery({ layout })}&rules=ball`, "Put “rules” inside “puzzle”"],
    [asQuery({ layout, goal: 7 }), "This link has a mistake"],
    [asQuery({ layout, special_cups: [{ cup: 0, lock: { cups: [9] } }] }), "There is no cup 10"],
    [asQuery({ layout, goal_colors: [tag] }), `No layer is “${tag}”`],
  ]) {
    await page.goto(`/#/stall/solve?${query}`);
    await hears(page, words);
  }
  assert.equal(await page.locator("img[src=x]").count(), 0);
});

pageTest("boards that were saved without the optional fields open at their step", async (page) => {
  const plain = { capacity: 2, hidden: [], keys: [], gives: true, receives: true, spare: false };
  const cups = [[..."AB"], [..."BA"], [], []].map((layers) => ({ ...plain, layers, doubts: [] }));
  const work = {
    draft: {
      cups: cups.with(3, { ...cups[3], lock: { color: "A" } }),
      variant: { movesBalls: false, revealsRuns: false, sealsFullCups: false },
      colours: [
        { name: "A", hex: "#dc2f2a", icon: "A" },
        { name: "B", hex: "#2f55d8", icon: "B" },
      ],
    },
    walk: {
      pours: [
        { from: 0, to: 2 },
        { from: 1, to: 0 },
        { from: 1, to: 2 },
      ],
      step: 1,
      answers: [],
      plan: { step: 0, isShortest: true },
    },
    view: "steps",
  };
  const link = "?layout=AB/BA/-/-&rules=water&capacity=2";
  await store(page, {
    "pourhouse/v1/solve/own": JSON.stringify(work),
    "pourhouse/v1/solve/link": JSON.stringify({ ...work, link }),
  });
  for (const query of ["", link]) {
    await page.goto("healthz");
    await page.goto(`/#/stall/solve${query}`);
    await hears(page, "Step 2 of 3");
    assert.equal((await cupLabels(page))[3], "Cup 4: empty; locked until a cup of A is complete");
    assert.equal(await page.locator(".placard > *").count(), 0);
    await press(page, "Next");
    await hears(page, "Cup 4 is unlocked!");
  }
});
