// The footer's commands, shared links and the docs, all behind a proxy that strips a path prefix.
// A test fails on any request that leaves the prefix.

import assert from "node:assert/strict";
import { exec } from "node:child_process";
import { promisify } from "node:util";

import { startProxy } from "./service.js";
import {
  cup,
  follow,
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
      ...["advise", "daily/2027-03-01", "generate", "hint", "levels/1", "score"].map(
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
  assert.equal(page.url(), `${baseURL}print`);
});

pageTest("the docs load, draw an example and lead back", { baseURL }, async (page) => {
  await page.goto("./");
  await follow(page, "API docs");
  await page.locator('.opblock-post [data-path="/v1/jugs/draw"]').click();
  await isDrawn(page, ".model-example .drawing");
  assert.equal(await page.getByText("cannot be generated").count(), 0);
  await follow(page, "Play the puzzles");
  await heading(page, "Order 1");
});

pageTest(
  "Try it out solves a puzzle, and shows a drawing as a picture",
  { baseURL },
  async (page) => {
    await page.goto("docs/");
    for (const route of ["solve", "draw"]) {
      await page.locator(`.opblock-post [data-path="/v1/jugs/${route}"]`).click();
      const operation = page.locator(".opblock-post", {
        has: page.locator(`[data-path="/v1/jugs/${route}"]`),
      });
      await press(operation, "Try it out");
      await press(operation, "Execute");
    }
    await page.locator(".live-responses-table", { hasText: '"fewest_moves": 6' }).waitFor();
    await isDrawn(page, ".live-responses-table .drawing");
  },
);
