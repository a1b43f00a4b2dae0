// The footer's commands, shared links and the docs, all behind a proxy that strips a path prefix.
// A test fails on any request that leaves the prefix.

import assert from "node:assert/strict";
import { exec } from "node:child_process";
import { promisify } from "node:util";

import { startProxy } from "./service.js";
import {
  cup,
  heading,
  hears,
  openOrder,
  pageTest,
  pour,
  press,
  sees,
  sharedLink,
} from "./support.js";

const { baseURL } = await startProxy("/puzzles");

const isDrawn = (page, selector) =>
  page.waitForFunction((image) => document.querySelector(image)?.naturalWidth > 0, selector);

pageTest(
  "each command in the footer gives the answer that the page got",
  { baseURL },
  async (page) => {
    const answers = new Map();
    await page.route("**/v1/**", async (route) => {
      const response = await route.fetch();
      const { pathname, searchParams } = new URL(response.url());
      answers.set(`${pathname}?${searchParams}`, await response.text());
      await route.fulfill({ response });
    });
    const routes = new Set();
    async function runCommands() {
      const env = { ...process.env, no_proxy: "127.0.0.1" };
      await page.locator("footer details").evaluate((details) => (details.open = true));
      await page.locator("footer pre").first().waitFor();
      for (const command of await page.locator("footer pre").allTextContents()) {
        const url = new URL(/^curl '(.*?)'/.exec(command)[1]);
        assert.ok(url.href.startsWith(baseURL), command);
        const { stdout } = await promisify(exec)(command, { env });
        assert.equal(stdout, answers.get(`${url.pathname}?${url.searchParams}`), command);
        routes.add(url.pathname.replace("/puzzles/v1/", ""));
      }
    }

    const { moves } = await openOrder(page, 1);
    await press(page, "Hint");
    await hears(page, "You can finish");
    await pour(page, ...moves);
    await press(page, "Review my pours");
    await sees(page, "could not be bettered");
    await runCommands();

    const layout = "it's,$(false),it's,$(false)/$(false),it's,$(false),it's/-/-";
    for (const [address, remark] of [
      ["stall/daily/2027-03-01", "juices, please"],
      [`stall/solve?layout=${encodeURIComponent(layout)}`, "It takes"],
      [`jugs/make?code=${encodeURIComponent(`'"$(false)`)}`, "Fill, empty and pour"],
      ["jugs", "It takes 6 moves"],
    ]) {
      await page.goto(`./#/${address}`);
      await hears(page, remark);
      await runCommands();
    }
    await page.getByLabel("Code").clear();
    await press(page, "Make a puzzle");
    await hears(page, "It takes");
    await runCommands();

    await page.goto("./#/stall/solve?layout=BBCA/CCBA/AAB/C&capacity=4");
    await hears(page, "cannot be solved");
    await runCommands();

    await page.goto("./#/hypercups?cups=2&flips=2");
    await press(page, "Hint");
    await hears(page, "You can finish");
    for (const index of [0, 1]) await cup(page, index).click();
    await hears(page, "All turned");
    await press(page, "Watch");
    await hears(page, "the shortest way");
    await runCommands();

    assert.deepEqual([...routes].sort(), [
      ...["analyze", "check", "hint", "solve"].map((route) => `hypercups/${route}`),
      ...["analyze", "generate"].map((route) => `jugs/${route}`),
      ...["advise", "daily/2027-03-01", "flavours", "hint", "levels/1", "parse", "score"].map(
        (route) => `water-sort/${route}`,
      ),
    ]);
  },
);

pageTest("shared links and sheets keep the prefix", { baseURL }, async (page) => {
  await openOrder(page, 7);
  assert.equal(await sharedLink(page), `${baseURL}#/stall/7`);
  await press(page, "Print");
  await sees(page, "for one pupil");
  assert.ok(page.url().startsWith(`${baseURL}print#/water-sort?`));
});

pageTest(
  "the docs draw an example, try two routes out and lead back",
  { baseURL },
  async (page) => {
    // With the slash, the address leads on to the one that the page links to.
    await page.goto("docs/");
    const docs = page.url();
    for (const route of ["draw", "solve"]) {
      const path = `[data-path="/v1/jugs/${route}"]`;
      const operation = page.locator(`.opblock-post:has(${path})`);
      await operation.locator(path).click();
      if (route === "draw") await isDrawn(page, ".model-example .drawing");
      await operation.locator("button", { hasText: "Try it out" }).click();
      await operation.locator("button", { hasText: "Execute" }).click();
    }
    await page.locator(".live-responses-table", { hasText: '"fewest_moves": 6' }).waitFor();
    await isDrawn(page, ".live-responses-table .drawing");
    assert.equal(await page.getByText("cannot be generated").count(), 0);

    await page.locator("a", { hasText: "Play the puzzles" }).click();
    await heading(page, "Order 1");
    assert.equal(await page.getByRole("link", { name: "API docs" }).evaluate((a) => a.href), docs);
  },
);

pageTest(
  "choosing a picture's media type in the docs gives the picture",
  { baseURL },
  async (page) => {
    await page.goto("docs/");
    const path = '[data-path="/v1/jugs/daily/{date}"]';
    const operation = page.locator(`.opblock-get:has(${path})`);
    await operation.locator(path).click();
    await operation.locator("button", { hasText: "Try it out" }).click();
    for (const [mediaType, format] of [
      ["image/svg+xml", "svg"],
      ["image/png", "png"],
    ]) {
      await operation.locator('tr[data-code="200"] select.content-type').selectOption(mediaType);
      await isDrawn(page, ".model-example .drawing");
      await operation.locator("button", { hasText: "Execute" }).click();
      await operation.locator(".request-url", { hasText: `&format=${format}` }).waitFor();
      await operation.locator(".live-responses-table", { hasText: mediaType }).waitFor();
      await isDrawn(page, ".live-responses-table img");
    }
  },
);
