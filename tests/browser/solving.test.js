// Jugs and hypercups.

import assert from "node:assert/strict";

import {
  amounts,
  ANIMATED,
  api,
  button,
  cup,
  cupLabels,
  fill,
  focusedName,
  hears,
  labelsOf,
  pageTest,
  press,
  sees,
} from "./support.js";

pageTest(
  "5 and 3 for 4 is stepped through, with the jugs drawn to scale",
  ANIMATED,
  async (page) => {
    await page.goto("/#/jugs?capacities=7,2&target=1");
    await fill(page, { "Jug sizes": "5, 3", Target: "4" });
    await press(page, "Play it");
    await hears(page, "holds 4 litres. It takes 6 moves");
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    await press(page, "Watch");
    await press(page, "Pause");
    await page.clock.resume();
    const seen = [];
    for (const which of ["first", "next", "next", "next", "next", "next"]) {
      await press(page, `Show the ${which} move`);
      seen.push((await amounts(page)).join());
    }
    assert.deepEqual(seen, ["5,0", "2,3", "2,0", "0,2", "5,2", "4,3"]);
    await hears(
      page,
      "Move 6 of 6: Pour the 5-litre jug into the 3-litre jug. That makes 4 litres!",
    );
    assert.equal(await focusedName(page), "Show the next move");

    await page.waitForFunction(() => !document.querySelector(".moving"));
    const [big, small] = await page
      .locator(".jugs polygon")
      .evaluateAll((waters) => waters.map((water) => water.getBoundingClientRect().height));
    assert.equal((big / small).toFixed(2), "1.33");
    await press(page, "Previous step");
    assert.deepEqual(await amounts(page), [5, 2]);
  },
);

pageTest("a refusal speaks of the form's fields, and a verdict says why", async (page) => {
  await page.goto("/#/jugs/make?min_moves=9&max_moves=3");
  await hears(page, "Check “Fewest moves”. The least, 9, is above the most, 3.");
  await page.goto("/#/jugs?capacities=5,0&target=4");
  await hears(page, "Check “Jug sizes”. 0 is out of range.");
  await page.goto("/#/jugs?capacities=6,4&target=3");
  await hears(page, /cannot be done.*multiple of 2/);
  // More than the table takes.
  await page.goto("/#/hypercups?cups=1000000000&flips=2&sides=2");
  await hears(page, "It can be done in 500,000,000 moves");
});

pageTest("a made puzzle keeps to the settings, and its address makes it again", async (page) => {
  await page.goto("/#/jugs");
  await page.getByRole("combobox", { name: "Jugs" }).selectOption("Three");
  await fill(page, { "Fewest moves": "7", "Most moves": "7" });
  await press(page, "Make a puzzle");
  await hears(page, "It takes 7 moves");
  const jugs = await cupLabels(page);
  assert.equal(jugs.length, 3);
  assert.match(page.url(), /code=./);
  await page.reload();
  await hears(page, "It takes 7 moves");
  assert.deepEqual(await cupLabels(page), jugs);
});

pageTest("hypercups are chosen, judged, and tried with a hint", async (page) => {
  await page.goto("/#/hypercups");
  await fill(page, { Cups: "3", "Flips a move": "2", Sides: "2" });
  await press(page, "Can it be done?");
  await sees(page, "It cannot be done");
  await sees(page, "3 cups need an odd total. But moves of 2 turns always give an even total.");
  assert.ok(await button(page, "Watch").isDisabled());

  await page.goto("/#/hypercups?cups=4&flips=3&sides=3");
  await sees(page, (await api("hypercups/check?cups=4&flips=3&sides=3")).reason.text);

  await page.goto("/#/hypercups?cups=4&flips=3&sides=2");
  await sees(page, "It can be done in 4 moves");
  for (const index of [0, 0, 1, 2, 3]) await cup(page, index).click();
  await hears(page, "you turned cups 2, 3 and 4");
  for (let left = 3; left > 0; left--) {
    await press(page, "Hint");
    await hears(page, `finish in ${left} move`);
    for (let picks = 0; picks < 3; picks++) {
      await page.locator("[data-mark][aria-pressed=false]").first().click();
    }
  }
  await hears(page, "in 4 moves! Nobody can do it in fewer");
  await page.locator(".stamp").getByRole("img", { name: "3 stars" }).waitFor();
});

pageTest("the shortest way plays by itself", async (page) => {
  await page.goto("/#/hypercups?cups=4&flips=2&sides=3");
  await press(page, "Watch");
  await hears(page, /Move 2 of 2.*All turned!/);
  const labels = await labelsOf(page.locator(".hypercup"));
  assert.deepEqual(
    labels,
    [1, 2, 3, 4].map((number) => `Cup ${number}, on side 1`),
  );
  await press(page, "Try it myself");
  assert.equal(await focusedName(page), "Cup 1, on side 0");
});

pageTest("after a finished try, Watch shows the start before the first move", async (page) => {
  await page.goto("/#/hypercups?cups=4&flips=2");
  for (const index of [0, 1, 2, 3]) await cup(page, index).click();
  await hears(page, "All turned");
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await press(page, "Watch");
  await hears(page, "From the start");
  assert.equal(await page.locator(".hypercup[data-goal]").count(), 0);
  await page.clock.runFor(2000);
  await hears(page, "Move 1 of 2");
  assert.equal(await page.locator(".hypercup[data-goal][data-mark]").count(), 2);
});
