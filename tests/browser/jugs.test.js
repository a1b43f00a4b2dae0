// What is typed into the jugs' forms, and what they hand out.

import assert from "node:assert/strict";

import {
  cupLabels,
  fill,
  follow,
  heading,
  hears,
  pageTest,
  press,
  sees,
  sharedLink,
} from "./support.js";

const typed = (page) =>
  page.locator("main input").evaluateAll((all) => all.map((input) => input.value));

pageTest("sizes are read as people write them, and the reading is shown", async (page) => {
  await page.goto("/#/jugs");
  for (const [sizes, jugs] of [
    ["5 and 3", "5 and 3"],
    ["5L, 3L", "5 and 3"],
    ["7l,2l", "7 and 2"],
    ["8 litres, 5 Liters, and 3 l", "8, 5 and 3"],
    ["9 & 4; 2", "9, 4 and 2"],
    ["1,500, 2,500", "1500 and 2500"],
    ["1,500L,2,500L", "1500 and 2500"],
    ["100,200", "100 and 200"],
    ["5,3, 2", "5, 3 and 2"],
  ]) {
    await fill(page, { "Jug sizes": sizes, Target: "1,000 L" });
    await sees(page, `jugs: ${jugs}.`);
    await press(page, "Play it");
    await sees(page, `with jugs of ${jugs}`);
    await heading(page, "Measure 1,000 litres");
  }
  await fill(page, { "Jug sizes": "5 buckets, 3 buckets" });
  await press(page, "Play it");
  await hears(page, /Jug sizes.*buckets/);
});

pageTest("the jugs have no marks, and Pip gives the rule", async (page) => {
  await page.goto("/#/jugs");
  await hears(page, "until one is empty or the other is full");
  assert.equal(await page.locator(".jugs g:has(> polygon) > :not(polygon)").count(), 0);
});

pageTest("the link to a made puzzle needs no settings", async (page) => {
  await page.goto("/#/jugs/make?jugs=3&min_moves=7&max_moves=7");
  await hears(page, "It takes 7 moves");
  const [jugs, title, link] = [await cupLabels(page), await page.title(), await sharedLink(page)];
  assert.match(link, /#\/jugs\?capacities=\d+,\d+,\d+&target=\d+$/);
  const other = await page.context().newPage();
  await other.goto(link);
  await hears(other, "It takes 7 moves");
  assert.deepEqual([await cupLabels(other), await other.title()], [jugs, title]);
});

pageTest("the forms keep what was typed, and only a link refills them", async (page) => {
  await page.goto("/#/jugs");
  await page.getByLabel("Unit").last().selectOption("pint");
  await fill(page, { "Fewest moves": "5", "Most moves": "9", "Jug sizes": "7, 2", Target: "1" });
  for (const step of [
    () => press(page, "Make a puzzle"),
    () => follow(page, "Hypercups").then(() => follow(page, "Jugs")),
    () => press(page, "Play it"),
    () => page.goBack(),
    () => page.reload(),
    async () => {
      await press(page, "Print");
      await follow(page, "Back to the puzzle");
    },
  ]) {
    await step();
    await hears(page, /pints?\. It takes/);
    assert.deepEqual(await typed(page), ["5", "9", "", "7, 2", "1"], String(step));
  }
  await page.goto("/#/jugs/make?min_moves=6&max_moves=6&code=harbour");
  await hears(page, "It takes 6 moves");
  assert.deepEqual(await typed(page), ["6", "6", "harbour", "7, 2", "1"]);
});
