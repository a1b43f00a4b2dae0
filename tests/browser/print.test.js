// Worksheets, from the Print button to the paper.

import assert from "node:assert/strict";

import { origin } from "./service.js";
import { fill, follow, pageTest, press, sees, sharedLink, store } from "./support.js";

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

const shown = (page, words) => sees(page, words).then(() => puzzlesOn(page));
const stubPrinter = (page) => page.addInitScript(() => (window.print = () => (window.printed = 1)));

for (const [kind, address] of [
  ["jugs", "jugs/make?code=secret&unit=pint"],
  ["hypercups", "hypercups/daily/2027-03-01?code=secret"],
  ["water-sort", "stall/25?code=secret"],
]) {
  pageTest(`each pupil gets a page of ${kind} from the service's own sheet`, async (page) => {
    await page.goto(`/#/${address}`);
    await press(page, "Print");
    await sees(page, "for one pupil");
    await fill(page, { Pupils: "5" });
    const pupils = await shown(page, /each of 5 pupils.*The key comes last/);
    assert.equal(new Set(pupils.flat()).size, 5 * pupils[0].length);
    assert.ok(pupils[0].length > 1);
    const sides = await page.locator("#paper .side").count();
    assert.equal(await pagesOfPaper(page, "Letter"), sides);

    const alone = await page.context().newPage();
    await alone.goto(origin + (await page.locator("#paper .source a").textContent()));
    const words = (where) => where.locator("section").allTextContents();
    assert.deepEqual(await words(alone), await words(page));

    const code = await page.getByLabel("Sheet code").inputValue();
    await page.getByLabel("Answer key").uncheck();
    assert.deepEqual(await shown(page, "For the key later"), pupils);
    assert.equal(await pagesOfPaper(page, kind === "jugs" ? "Letter" : "A4"), 5);
    assert.doesNotMatch(await page.locator("#paper").innerHTML(), new RegExp(`${code}|v1/|href`));
    const whilePrinting = await page.evaluate(() => {
      window.dispatchEvent(new Event("beforeprint"));
      return [location.href, document.title];
    });
    assert.deepEqual(whilePrinting, [`${origin}/print`, "Worksheet"]);
  });
}

pageTest("a made puzzle and its link give a class the same sheets", async (page) => {
  const printed = async (where) => {
    await press(where, "Print");
    await sees(where, "for one pupil");
    await fill(where, { "Sheet code": "7b", Pupils: "30" });
    return shown(where, "each of 30 pupils");
  };
  await page.goto("/#/jugs/make?min_moves=8&max_capacity=15&code=a");
  await page.getByRole("button", { name: "Share" }).waitFor();
  const link = await sharedLink(page);
  const first = await printed(page);
  const address = page.url();
  const lengths = await page.locator("#paper .key h2 small").allTextContents();
  assert.equal(new Set(lengths).size, 1);

  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  assert.deepEqual(await printed(page), first);
  await page.goto("healthz");
  await page.evaluate(() => localStorage.clear());
  await page.goto(address);
  assert.deepEqual(await shown(page, "each of 30 pupils"), first);
});

pageTest("a whole class is served, and what cannot be printed says why", async (page) => {
  await page.goto("/#/jugs?capacities=1000,999&target=500");
  await press(page, "Print");
  await page.getByLabel("Only my puzzle").check();
  await sees(page, "too long to print");
  await page.getByLabel("Only my puzzle").uncheck();
  await fill(page, { "Puzzles each": "20", Pupils: "30" });
  await sees(page, "up to 400 puzzles");
  await fill(page, { "Puzzles each": "4" });
  assert.equal(new Set((await shown(page, "4 puzzles for each of 30 pupils")).flat()).size, 120);
});

pageTest("a long answer and its blanks keep to the sides that they are given", async (page) => {
  await page.goto("/#/jugs?capacities=200,199&target=100");
  await press(page, "Print");
  await page.getByLabel("Only my puzzle").check();
  await sees(page, /Your puzzle alone.*run over one page/);
  assert.equal(await pagesOfPaper(page, "Letter"), await page.locator("#paper .side").count());
});

pageTest("a time-out changes no sheet", async (page) => {
  let isSlow = true;
  await page.route("**/sheet?*", (route) =>
    isSlow ? route.fulfill({ status: 503, json: { code: "out_of_time" } }) : route.continue(),
  );
  await stubPrinter(page);
  await page.goto("/#/jugs");
  await press(page, "Print");
  await sees(page, "ran out of time");
  isSlow = false;
  await press(page, "Print");
  await sees(page, "4 puzzles for one pupil. Each takes 6 moves");
});

pageTest(
  "a sheet comes again after a reload, on a second visit, and from the list",
  async (page) => {
    const keyless = () => shown(page, /2 pupils.*For the key later/);
    await stubPrinter(page);
    await page.goto("/#/jugs");
    await press(page, "Print");
    await fill(page, { Pupils: "2" });
    await page.getByLabel("Answer key").uncheck();
    const [sheet, code] = [await keyless(), await page.getByLabel("Sheet code").inputValue()];
    await press(page, "Print");
    await page.waitForFunction(() => window.printed);
    await page.reload();
    assert.deepEqual(await keyless(), sheet);
    await page.goto("/#/jugs");
    await press(page, "Print");
    assert.deepEqual(await keyless(), sheet);
    await press(page, "New code");
    assert.notDeepEqual(await keyless(), sheet);

    await page.goto("/print");
    await sees(page, "Open a puzzle, and press Print there");
    await page.getByText("Printed before", { exact: true }).click();
    await follow(page, `jugs, code ${code}, 2 pupils`);
    assert.deepEqual(await shown(page, "The key comes last"), sheet);
  },
);

pageTest("a code whose sheets cannot be made again gives no other key", async (page) => {
  await store(page, { 'pourhouse/v1/sheet/{"kind":"jugs","puzzle":{}}': '{"code":"7B"}' });
  await page.goto("/#/jugs");
  await press(page, "Print");
  for (const code of ["7b", "K7M2-q9xd"]) {
    await press(page, "New code");
    await sees(page, "for one pupil");
    await fill(page, { "Sheet code": code });
    await sees(page, "cannot make again");
    assert.equal(await page.locator("#paper section").count(), 0);
  }
});
