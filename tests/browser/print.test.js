// Worksheets, from the Print button to the paper.

import assert from "node:assert/strict";

import { origin } from "./service.js";
import { api, fill, pageTest, press, sees } from "./support.js";

/** For each pupil, each puzzle's task and position in words. */
const puzzlesOn = (page) =>
  page
    .locator("#paper section:not(.key)")
    .evaluateAll((sections) =>
      sections.map((section) =>
        [...section.querySelectorAll("article")].map((one) =>
          [one.querySelector("h2").lastChild, one.querySelector("desc")]
            .map((part) => part.textContent.trim())
            .join(" "),
        ),
      ),
    );

async function pagesOfPaper(page, format) {
  const pdf = await page.pdf({ format, displayHeaderFooter: true });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
}

for (const [kind, address, route] of [
  ["jugs", "jugs/make?code=secret&unit=pint", "generate?code=secret&unit=pint"],
  ["hypercups", "hypercups/daily/2027-03-01?code=secret", "daily/2027-03-01?code=secret"],
  ["water-sort", "stall/25?code=secret", "levels/25?code=secret"],
]) {
  pageTest(`each pupil gets a page of ${kind}, with the puzzle on screen first`, async (page) => {
    await page.addInitScript(
      () =>
        (window.print = () =>
          (window.printed = document.querySelectorAll("#paper section").length)),
    );
    const { puzzle } = await api(`${kind}/${route}`);
    const post = { method: "POST", body: JSON.stringify({ puzzles: [puzzle] }) };
    const alone = await (await fetch(`${origin}/v1/${kind}/sheet`, post)).text();

    await page.goto(`/#/${address}`);
    await press(page, "Print");
    await sees(page, "for one pupil");
    await fill(page, { Pupils: "5" });
    await press(page, "Print");
    await page.waitForFunction(() => window.printed === 6);
    const code = await page.getByLabel("Sheet code").inputValue();
    const key = page.locator("#paper section").last();
    assert.equal(await key.getAttribute("class"), "key");
    assert.ok((await key.textContent()).includes(`Sheet code: ${code}`));

    await page.getByLabel("Answer key").uncheck();
    await sees(page, /each of 5 pupils.*For the key later/);
    const pupils = await puzzlesOn(page);
    assert.equal(new Set(pupils.flat()).size, 5 * pupils[0].length);
    assert.ok(pupils[0].length > 1);
    assert.ok(alone.includes(await page.locator("#paper desc").first().innerHTML()));
    assert.equal(await pagesOfPaper(page, kind === "jugs" ? "Letter" : "A4"), 5);
    assert.deepEqual([page.url(), await page.title()], [`${origin}/print`, "Worksheet"]);
    assert.doesNotMatch(
      await page.locator("#paper").innerHTML(),
      new RegExp(`secret|${code}|v1/|href`),
    );
  });
}

pageTest("a whole class is served, and what cannot be printed says why", async (page) => {
  await page.goto("/#/jugs?capacities=1000,999&target=500");
  await press(page, "Print");
  await sees(page, "too long to print");
  await page.getByLabel("My puzzle first").uncheck();
  await fill(page, { "Puzzles each": "20", Pupils: "30" });
  await sees(page, "up to 400 puzzles");
  await fill(page, { "Puzzles each": "4" });
  await sees(page, "4 puzzles for each of 30 pupils");
  assert.equal(new Set((await puzzlesOn(page)).flat()).size, 120);

  const pupil = await page.context().newPage();
  await pupil.goto(page.url());
  await sees(pupil, "Open a puzzle, and press Print there");
});

pageTest("where puzzles of one length take too long to make, any length will do", async (page) => {
  const stages = [];
  await page.route("**/pack", (route) => {
    const [{ min_moves }] = route.request().postDataJSON().stages;
    stages.push(min_moves);
    return min_moves
      ? route.fulfill({ status: 503, json: { code: "out_of_time" } })
      : route.continue();
  });
  await page.goto("/#/jugs");
  await press(page, "Print");
  await sees(page, "4 puzzles for one pupil");
  assert.deepEqual(stages, [6, undefined]);
});

pageTest("a sheet comes again after a reload, on a second visit, and by its code", async (page) => {
  const shown = () => sees(page, /2 pupils.*For the key later/).then(() => puzzlesOn(page));
  await page.goto("/#/jugs");
  await press(page, "Print");
  await fill(page, { Pupils: "2" });
  await page.getByLabel("Answer key").uncheck();
  const [sheet, code] = [await shown(), await page.getByLabel("Sheet code").inputValue()];
  await page.reload();
  assert.deepEqual(await shown(), sheet);
  await page.goto("/#/jugs");
  await press(page, "Print");
  assert.deepEqual(await shown(), sheet);
  await press(page, "New code");
  assert.notDeepEqual(await shown(), sheet);
  await fill(page, { "Sheet code": code.toUpperCase() });
  assert.deepEqual(await shown(), sheet);
});
