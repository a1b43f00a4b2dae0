// Starts Chromium for a test file, and plays the page as a visitor would.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { chromium } from "playwright-core";

import { api, origin } from "./service.js";

export { api };

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 553 } };
export const SMALL_PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 667, height: 320 } };
/** Most tests run with reduced motion, which is quicker. */
export const ANIMATED = { reducedMotion: "no-preference" };

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu"],
});
after(() => browser.close());

/**
 * A test in a fresh browser profile. It also fails on any error but one that matches the option
 * `expectedError`, and on any request outside `baseURL` and `otherSites`.
 */
export function pageTest(name, ...optionsAndBody) {
  const body = optionsAndBody.pop();
  const {
    otherSites = [],
    expectedError,
    ...options
  } = Object.assign({ baseURL: `${origin}/`, reducedMotion: "reduce" }, ...optionsAndBody);
  test(name, { timeout: 90_000 }, async () => {
    const context = await browser.newContext(options);
    const faults = [];
    context.setDefaultTimeout(20_000);
    context.on("weberror", (fault) => faults.push(fault.error().stack));
    context.on("console", (message) => {
      const isAboutStatus = message.text().startsWith("Failed to load resource");
      const isExpected = isAboutStatus || expectedError?.test(message.text());
      if (message.type() === "error" && !isExpected) faults.push(message.text());
    });
    context.on("request", (request) => {
      const known = ["data:", "blob:", options.baseURL, ...otherSites];
      if (!known.some((start) => request.url().startsWith(start))) {
        faults.push(`fetched ${request.url()}`);
      }
    });
    try {
      await body(await context.newPage());
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}

export const button = (page, name) => page.getByRole("button", { name });
export const press = (page, name) => button(page, name).last().click();
/** Taps a button, late enough not to be the second half of a double tap. */
export async function tap(page, name) {
  await page.waitForTimeout(420);
  await button(page, name).last().tap();
}
export const offers = (page) => page.locator(".bubble .offers button").allTextContents();
export const cup = (page, index) => page.locator("main :is(button.slot, .hypercup)").nth(index);
export const speech = (page) => page.locator(".bubble [role=status]");
export const hears = (page, text) => speech(page).filter({ hasText: text }).waitFor();
export const sees = (page, text) => page.getByText(text).first().waitFor();
/** A message in the page's language, once it has one. */
export async function words(page, id, values) {
  await page.locator("h1, #status:not(:has(noscript))").first().waitFor({ state: "attached" });
  const format = async (parts) => (await import(new URL("page/ui/words.js", location))).t(...parts);
  return page.evaluate(format, [id, values ?? {}]);
}
export const says = async (page, id) => hears(page, await words(page, id));
export const focusedName = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
export const labelsOf = (locator) => locator.evaluateAll((all) => all.map((one) => one.ariaLabel));
export const cupLabels = (page) => labelsOf(page.locator("main .slot[aria-label]"));

/** Opens an order, and gives its level with a shortest solution. */
export async function openOrder(page, number) {
  await page.goto(`./#/stall/${number}`);
  await heading(page, `Order ${number}`);
  await cup(page, 0).waitFor();
  return api(`water-sort/levels/${number}?solution=true`);
}

/** Makes each pour with the mouse, so its cups must be in view and uncovered. */
export async function pourByMouse(page, ...pours) {
  await cup(page, 0).waitFor();
  for (const { from, to } of pours) {
    // Plain script finds both cups in one round trip, where a locator takes several for each.
    const middles = await page.evaluate(
      (indices) => {
        const cups = document.querySelectorAll("main button.slot");
        const boxes = indices.map((index) => cups[index].getBoundingClientRect());
        return boxes.map(({ x, y, width, height }) => [x + width / 2, y + height / 2]);
      },
      [from, to],
    );
    for (const middle of middles) await page.mouse.click(...middle);
  }
}

/** Clicks all but the last pour from a script, which spares the browser a frame for each. */
export async function pour(page, ...pours) {
  if (pours.length > 1) {
    await cup(page, 0).waitFor();
    await page.evaluate(
      async (earlier) => {
        for (const index of earlier.flatMap(({ from, to }) => [from, to])) {
          document.querySelectorAll("main button.slot")[index].click();
          // Lets the page's own promises run, as they would between two taps.
          await new Promise((resolve) =>
            scheduler.postTask(resolve, { priority: "user-blocking" }),
          );
        }
      },
      pours.slice(0, -1),
    );
  }
  await pourByMouse(page, ...pours.slice(-1));
}

/** Taps out moves of any kind, on the page or in a frame. */
export async function tapOut(page, kind, moves) {
  const jugs = page.locator(".jugs .slot:not(.fitting)");
  for (const { from, to, cups } of moves) {
    if (kind === "jugs") {
      await (from === undefined ? page.locator(".tap-slot") : jugs.nth(from)).click();
      await (to === undefined ? page.locator(".drain-slot") : jugs.nth(to)).click();
    } else {
      for (const index of cups ?? [from, to]) await cup(page, index).click();
    }
  }
}

export const amounts = async (page) =>
  (await cupLabels(page)).map((label) => Number(/holds (\d+)/.exec(label)[1]));

export const asQuery = (puzzle) => `puzzle=${encodeURIComponent(JSON.stringify(puzzle))}`;

/** Pours without a plan until the service says that nothing more can be gained. */
export async function playIntoDeadEnd(page, { puzzle }) {
  const [cups, moves] = [structuredClone(puzzle.cups), []];
  const runs = (layers) => layers.filter((color, place) => color !== layers[place - 1]).length;
  for (;;) {
    const options = cups.flatMap((source, from) =>
      cups.flatMap((target, to) => {
        const run = source.length - 1 - source.findLastIndex((color) => color !== source.at(-1));
        const joins = target.at(-1) === source.at(-1) && target.length + run <= puzzle.capacity;
        const helps = target.length === 0 ? runs(source) > 1 : joins;
        return from !== to && helps ? [{ from, to, run }] : [];
      }),
    );
    if (options.length === 0) break;
    const { from, to, run } = options.find(({ to }) => cups[to].length === 0) ?? options[0];
    cups[to].push(...cups[from].splice(-run));
    moves.push({ from, to });
  }
  await pour(page, ...moves);
  return api("water-sort/hint", { puzzle, moves });
}

export async function fill(page, values) {
  for (const [label, value] of Object.entries(values)) {
    await page.locator("label", { hasText: label }).fill(value);
  }
}

export const tally = (page) => page.locator(".move-counter").textContent();
export const heading = (page, name) => page.getByRole("heading", { name, exact: true }).waitFor();
export const follow = (page, name) => page.getByRole("link", { name }).click();
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

export async function store(page, entries) {
  await page.goto("healthz");
  await page.evaluate((all) => Object.assign(localStorage, all), entries);
}

/** Plays an order by its shortest solution, and closes the result. */
export async function finish(page, number) {
  await pour(page, ...(await openOrder(page, number)).moves);
  await starsAwarded(page);
  await press(page, "Close");
}

/** The link that a Share button hands out, without the query that is for its preview. */
export const sharedLink = async (page) => (await wholeSharedLink(page)).replace(/\?card=[^#]*/, "");

export async function wholeSharedLink(page) {
  await press(page, "Share");
  const link = await page.locator(".link").textContent();
  await press(page, "Close");
  return link;
}

/** The stars in the dialog that ends an order. */
export const starsAwarded = (page) =>
  page.locator("dialog.result .stars").getAttribute("aria-label");

/** What the menu says of these orders. */
export async function menuEntries(page, ...numbers) {
  await press(page, "Orders");
  const names = new RegExp(`^Order (${numbers.join("|")}),`);
  const entries = await labelsOf(page.getByRole("link", { name: names }));
  await press(page, "Close");
  return entries;
}

/** Holds back requests to a route until the function that this gives is called. */
export async function holdBack(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return async () => {
    release();
    await page.unrouteAll({ behavior: "wait" });
    // Nothing shows that a late answer was ignored, so give it time to do harm.
    await page.waitForTimeout(400);
  };
}

export const boxesOf = (locator) =>
  locator.evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

export async function assertInView(page, selector) {
  const [boxes, { width, height }] = [await boxesOf(page.locator(selector)), page.viewportSize()];
  assert.ok(boxes.length > 0, `there is no ${selector}`);
  for (const { top, bottom, left, right } of boxes) {
    assert.ok(top >= -1 && bottom <= height + 1, `${selector} reaches from ${top} to ${bottom}`);
    assert.ok(left >= -1 && right <= width + 1, `${selector} spans from ${left} to ${right}`);
  }
}
