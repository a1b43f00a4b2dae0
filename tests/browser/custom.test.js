// Orders from a link, with special cups.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";

import {
  ANIMATED,
  api,
  button,
  cup,
  cupLabels,
  hears,
  pageTest,
  PHONE,
  pour,
  press,
  sees,
  sharedLink,
  speech,
  starsAwarded,
  stored,
} from "./support.js";

const EVERYTHING = {
  layout: "RRYR/YBRY/BYGB/GGBG/-/-/-/-/-/-",
  capacities: [4, 4, 4, 4, 4, 4, 4, 4, 1, 3],
  special_cups: [
    { cup: 0, hidden: [0, 1], receives: false },
    { cup: 1, lock: { key: { cup: 0, layer: 1 } } },
    { cup: 2, lock: { color: "R" } },
    { cup: 3, lock: { cups: [4, 5] }, hidden: [0, 1, 2] },
    { cup: 4, gives: false, only: "R" },
    { cup: 6, lock: { completed: 2 } },
    { cup: 7, only: "G" },
    { cup: 9, spare: true },
  ],
  reveal: "run",
  seal_full_cups: true,
};
/** They reveal two layers, and free the key. */
const OPENING = [
  { from: 0, to: 4 },
  { from: 0, to: 8 },
];

const linkOf = (puzzle, more = "") =>
  `/#/stall/custom?puzzle=${encodeURIComponent(JSON.stringify(puzzle))}${more}`;

async function open(page, puzzle, more) {
  await page.goto(linkOf(puzzle, more));
  await hears(page, "please");
}

pageTest(
  "every mechanic is marked and spoken, and a refused pour says why",
  PHONE,
  async (page) => {
    await open(page, EVERYTHING);
    assert.deepEqual(await cupLabels(page), [
      "Cup 1, from the top: R, Y, a hidden layer with a key, a hidden layer; full; nothing is poured in; must end empty",
      "Cup 2, from the top: Y, R, B, Y; full; locked until the key in cup 1, layer 2 from the bottom, is free",
      "Cup 3, from the top: B, G, Y, B; full; locked until a cup of R is complete",
      "Cup 4, from the top: G, a hidden layer, a hidden layer, a hidden layer; full; locked until cup 5 or 6 is complete",
      "Cup 5: empty; room for 4; nothing is poured out; for R only",
      "Cup 6: empty; room for 4",
      "Cup 7: empty; room for 4; locked until 2 cups are complete",
      "Cup 8: empty; room for 4; for G only",
      "Cup 9: empty; room for 1; must end empty",
      "Cup 10: empty; room for 3; must end empty",
    ]);
    assert.deepEqual(await page.locator(".padlock").allTextContents(), ["#1", "R", "#5/6", "2×"]);
    const tags = await page.locator(".tags > *").allTextContents();
    assert.deepEqual(tags, ["↑ out only", "↓ in only", "Ronly", "Gonly", "spare", "spare"]);

    await pour(page, OPENING[0]);
    for (const [taps, why] of [
      [[2], "Cup 3 is locked until a cup of R is complete."],
      [[0, 6], "Cup 7 is locked until 2 cups are complete."],
      [[4], "Cup 5 only receives: nothing is poured out of it."],
      [[0, 7], "Cup 8 takes only G, not Y."],
      [[0, 5, 5, 0], "Cup 1 takes nothing in, and must end empty."],
    ]) {
      for (const index of taps) await cup(page, index).tap();
      assert.equal(await speech(page).textContent(), why);
    }
    await press(page, "Rules");
    await sees(page, "Cups 1, 9 and 10: must end empty.");
  },
);

for (const [rules, unit] of [
  ["water", "layer"],
  ["ball", "ball"],
]) {
  pageTest(`${rules}: a reveal and a lock are shown, spoken and undone`, ANIMATED, async (page) => {
    const puzzle = { ...EVERYTHING, rules };
    await open(page, puzzle);
    assert.equal(await page.locator(".slot .ball").count(), rules === "ball" ? 16 : 0);
    await pour(page, OPENING[0]);
    const before = await cupLabels(page);
    // A busy machine may skip every frame of an animation, but no change to the markup.
    await page.evaluate(() => {
      const note = () =>
        (window.wasAnimated ||= !!document.querySelector(".cup-rows:has(.cover) .opening"));
      new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
    });
    await pour(page, OPENING[1]);
    await page.waitForFunction(() => window.wasAnimated);
    const narration = await page.locator("[aria-live]").textContent();
    assert.ok(
      narration.endsWith(`Revealed 2 ${unit}s of R in cup 1. Cup 2 is unlocked!`),
      narration,
    );

    await page.emulateMedia({ reducedMotion: "reduce" });
    const after = await cupLabels(page);
    await page.reload();
    await hears(page, "Welcome back");
    assert.deepEqual(await cupLabels(page), after);
    await press(page, "Undo");
    assert.deepEqual(await cupLabels(page), before);
    assert.equal(await page.locator(".padlock").count(), 4);
    assert.equal(await page.locator(".unknown").count(), 5);

    await press(page, "Restart");
    await pour(page, ...(await api("water-sort/solve", puzzle)).moves);
    assert.equal(await starsAwarded(page), "3 stars");
    assert.equal(await page.locator(".served .vessel:not(.vacant) [href$=lid]").count(), 4);
    await press(page, "Review my pours");
    await sees(page, /(\d+) of \1 pours could not be bettered/);
  });
}

pageTest("boards that differ only in what they hide have the same markup", async (page) => {
  const special_cups = [0, 1, 2].map((cup) => ({ cup, hidden: [0] }));
  const markup = [];
  // One has a colour fewer, and in one a hidden label shares its initial with one that shows.
  for (const [first, second] of [
    ["aqua", "aqua"],
    ["rust", "rust"],
    ["red", "red"],
  ]) {
    const cups = [[first, "red"], [second, "blue"], ["blue", "red"], [], []];
    await open(page, { cups, capacity: 2, special_cups });
    await pour(page, { from: 0, to: 1 });
    markup.push(
      await page.locator("main, header, footer").evaluateAll((all) =>
        // Par is public, and rests on what is hidden.
        all.map((part) => part.outerHTML.replace(/of \d+ pours/, "")).join(),
      ),
    );
  }
  assert.equal(new Set(markup).size, 1);
});

pageTest("small extra cups are offered, limited and paid for", async (page) => {
  const puzzle = {
    layout: "AB/BA/-",
    capacities: [2, 2, 2],
    special_cups: [{ cup: 2, lock: { completed: 2 } }],
  };
  await page.goto(linkOf(puzzle, "&extra_cups=2&extra_capacity=1"));
  await press(page, "Add a cup");
  await press(page, "Extra cup");
  assert.equal((await cupLabels(page))[4], "Cup 5: empty; room for 1; must end empty");
  assert.ok(await button(page, "Extra cup").isDisabled());
  await pour(page, { from: 0, to: 3 }, { from: 1, to: 0 }, { from: 3, to: 1 });
  assert.equal(await starsAwarded(page), "2 stars");
  await press(page, "Review my pours");
  await sees(page, "could not be bettered");
});

pageTest("the documented link plays, is shared, and keeps its stars apart", async (page) => {
  const docs = await readFile(new URL("../../docs/page.md", import.meta.url), "utf8");
  const [link, json] = /\/#\/stall\/custom\?puzzle=(\{.*\}).*/.exec(docs);
  await page.goto(link);
  const [first, ...rest] = (await api("water-sort/solve", JSON.parse(json))).moves;
  await pour(page, first);
  await page.goto(await sharedLink(page));
  await hears(page, "Welcome back");
  await page.goto("/");
  await hears(page, "Welcome back");
  await pour(page, ...rest);
  assert.equal(await starsAwarded(page), "3 stars");
  assert.match(Object.keys(await stored(page)).join(), /^pourhouse\/v1\/stars\/custom\?[^/]/);
  await page.goto(link);
  await hears(page, "You have served this order, for 3 stars");
  await press(page, "Orders");
  await sees(page, "You have 0 stars");
});

pageTest("a bad link is refused in words, and its text stays text", async (page) => {
  const [layout, tag] = ["ABAB/BABA/-/-", "<img/src=x/onerror=alert(1)>"];
  for (const [link, words] of [
    ["/#/stall/custom", "It holds no “puzzle”."],
    [linkOf({ layout }).slice(0, -5), "cut short"],
    [linkOf(null), "This link has a mistake"],
    [linkOf({ layout, special_cups: [{ cup: 9 }] }), "“special_cups[0].cup”. There is no cup 10"],
    [linkOf({ layout, special_cups: [{ cup: 0, only: tag }] }), `No layer is “${tag}”`],
    [linkOf({ layout, capacities: "tall" }), "“capacities” must be a list"],
    [linkOf({ layout }, "&extra_cups=4"), "from 0 to 3"],
    [linkOf({ layout }, "&extra_capacity=5"), "from 1 to 4"],
    [linkOf({ layout }, "&extra_cup=2"), "“extra_cup” is not one of"],
    [linkOf({ layout: "AAAA/-" }), "sorted already"],
    [linkOf({ layout, special_cups: [{ cup: 0, gives: false }] }), "Nobody can finish"],
  ]) {
    await page.goto(link);
    await hears(page, words);
  }
  const cups = [[tag, 0], [0, tag], [], []];
  await open(page, {
    cups,
    capacity: 2,
    special_cups: [
      { cup: 2, only: 0 },
      { cup: 3, lock: { color: tag } },
    ],
  });
  await cup(page, 3).click();
  await hears(page, `locked until a cup of ${tag} is complete`);
  await pour(page, { from: 0, to: 2 });
  await press(page, "Rules");
  await sees(page, "Cup 3: for 0 only.");
  assert.equal(await page.locator("img[src=x]").count(), 0);
});
