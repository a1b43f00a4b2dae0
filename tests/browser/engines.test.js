// One order, one screenshot and one embed in Firefox and in WebKit, as Debian builds them. Playwright drives only
// its own builds of these, so Firefox is driven over WebDriver BiDi and WebKit over WebDriver.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";

import { startFirefox, startWebKit } from "./engines.js";
import { api, origin, startSite } from "./service.js";

const PICTURE = readFileSync(
  new URL("../../reader/tests/pictures/plain.png", import.meta.url),
  "base64",
);
const site = await startSite("127.0.0.1");

async function waitFor(browser, expression) {
  for (let tries = 0; tries < 300; tries++) {
    const value = await browser.evaluate(expression);
    if (value) return value;
    await pause(100);
  }
  assert.fail(`never true: ${expression}`);
}

for (const [name, start] of Object.entries({ Firefox: startFirefox, WebKit: startWebKit })) {
  test(
    `in ${name}, an order is played through a reload, a picture read, and a cup turned in a sandbox`,
    { timeout: 120_000 },
    async (context) => {
      const browser = await start(context);
      const shows = (text) => waitFor(browser, `document.body.innerText.includes("${text}")`);
      async function pour(pours) {
        for (const index of pours.flatMap(({ from, to }) => [from, to])) {
          const box = `document.querySelectorAll(".slot")[${index}].getBoundingClientRect()`;
          const { x, y, width, height } = JSON.parse(
            await browser.evaluate(`JSON.stringify(${box})`),
          );
          await browser.click(Math.round(x + width / 2), Math.round(y + height / 2));
        }
      }
      const { moves } = await api("water-sort/levels/1?solution=true");

      await browser.open(`${origin}/#/stall/1`);
      await shows("0 of 10 pours");
      await waitFor(browser, `document.querySelector(".mascot use").getBBox().width > 0`);
      await pour(moves.slice(0, 4));
      await shows("4 of 10 pours");
      await browser.reload();
      await shows("Welcome back");
      await pour(moves.slice(4));
      await shows("3 stars for 8 pours");
      await browser.reload();
      await shows("You have served this order, for 3 stars");
      const keys = await browser.evaluate("Object.keys(localStorage).sort().join()");
      assert.equal(keys, "pourhouse/v1/bookmarks,pourhouse/v1/stars/order/1/3");

      // Each engine decodes and shrinks a screenshot in its own way.
      await browser.open(`${origin}/#/stall/solve`);
      await shows("Give me a screenshot");
      await browser.evaluate(`(() => {
        const bytes = Uint8Array.from(atob("${PICTURE}"), (byte) => byte.charCodeAt(0));
        const [chooser, data] = [document.querySelector("input[type=file]"), new DataTransfer()];
        data.items.add(new File([bytes], "level.png", { type: "image/png" }));
        chooser.files = data.files;
        return chooser.dispatchEvent(new Event("change"));
      })()`);
      await shows("cups. Tap any layer");

      const src = `${origin}/embed#/hypercups?cups=1&flips=1`;
      await browser.open(site.pageWith(`<iframe sandbox="allow-scripts" src="${src}"></iframe>`));
      // Nothing outside can see into the frame, so this taps where the one cup will be.
      for (let tries = 0; tries < 100; tries++) {
        await browser.click(160, 180);
        if (await browser.evaluate("messages.some((one) => one.stars)")) break;
        await pause(200);
      }
      const told = await browser.evaluate(
        "JSON.stringify(messages.find((one) => one.stars)?.moves)",
      );
      assert.equal(told, '[{"cups":[0]}]');
    },
  );
}
