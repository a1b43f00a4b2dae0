// Every screen in German, whose words are long, and in Japanese, on the narrowest phone.

import assert from "node:assert/strict";

import { api, asQuery, cup, pageTest, PHONE, pour, says, words } from "./support.js";

const NARROW = { ...PHONE, viewport: { width: 280, height: 600 } };

/** What stays in Latin letters in Japanese. A colour's mark, a key or a cup's count is shorter. */
const NAMES = /Pourhouse|API|curl|Safari|Enter|Esc|English|Deutsch|Español|Português|http\S+/g;

const SPECIAL_CUPS = {
  layout: "lemon,kiwi/kiwi,lemon/grape,grape/-/-/-",
  rules: "whole_run",
  goal_colors: ["lemon", "kiwi"],
  special_cups: [
    { cup: 0, hidden: [0] },
    { cup: 2, receives: false, lock: { moves: 2 } },
    { cup: 3, gives: false, only: "kiwi" },
    { cup: 4, takes_any: true, target: true },
    { cup: 5, spare: true },
  ],
};
const SPECIAL_JUGS = {
  capacities: [8, 5, 5],
  start: [8, 0, 0],
  goal: [3, 5, null],
  avoid: [[3, 0, 5]],
  drain: false,
  unit: "gallon",
};

/** Runs in the page. Gives each text that leaves its box or the screen, or is broken in a word. */
function misfits() {
  const found = document.documentElement.scrollWidth > innerWidth ? ["the page is too wide"] : [];
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  for (const box of root.querySelectorAll(".shifts, .source, .counter, .tools")) {
    if (box.scrollWidth > box.clientWidth + 4) found.push(`.${box.className} is too wide`);
  }
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode());) {
    const parent = text.parentElement;
    if (parent.closest(".unseen, .confetti, .link, svg, select, #paper")) continue;
    const box = parent.closest("button, .button, a, label, .bubble, .stamp, .sign, dialog, body");
    const frame = (parent.closest(".tags") ? root : box).getBoundingClientRect();
    for (const { 0: word, index } of text.data.matchAll(/\p{sc=Latin}+|\S/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      const [first, second] = range.getClientRects();
      if (!first) continue;
      const isInside =
        first.left >= Math.max(0, frame.left) - 1 &&
        first.right <= Math.min(innerWidth, frame.right) + 1;
      if (second || !isInside) found.push(text.data);
    }
  }
  return [...new Set(found)];
}

/** Runs in the page. Gives all that can be read or heard. */
function everyText() {
  const labels = ["aria-label", "title", "placeholder", "alt"].flatMap((name) =>
    [...document.querySelectorAll(`[${name}]`)].map((one) => one.getAttribute(name)),
  );
  const parts = document.querySelectorAll("header, main:not(#paper), footer, dialog, form");
  return [document.title, ...labels, ...[...parts].map((one) => one.innerText)].join("\n");
}

function screensTest(name, tour) {
  for (const locale of ["de", "ja"]) {
    pageTest(`${name} at 280 pixels, in ${locale}`, NARROW, { locale }, async (page) => {
      const faults = [];
      async function look(message) {
        if (message) await says(page, message);
        await page.evaluate(() => document.fonts.ready);
        faults.push(...(await page.evaluate(misfits)));
        const text = (await page.evaluate(everyText)).replace(NAMES, "");
        if (locale === "ja") faults.push(...(text.match(/.*[a-z]{3}.*/g) ?? []));
      }
      async function press(id, values) {
        // A quicker tap could be taken for the second half of a double tap.
        await page.waitForTimeout(420);
        const name = new RegExp(`^${await words(page, id, values)}`);
        await page.getByRole("button", { name }).last().click();
      }
      await tour(page, look, press);
      assert.deepEqual([...new Set(faults)], []);
    });
  }
}

screensTest("an order and its menus", async (page, look, press) => {
  await page.goto("/#/stall/1");
  await look("greeting-hello");
  await press("tool-extra-cup");
  await press("tool-hint");
  await page.locator("[data-mark]").first().waitFor();
  await look();
  await pour(page, ...(await api("water-sort/levels/1?solution=true")).moves);
  await page.locator("dialog.result").waitFor();
  await look();
  await press("review-open");
  await page.locator("dialog.review").waitFor();
  await look();
  await press("dialog-close");
  await look();
  for (const id of ["menu-title", "campaign-carnival", "sticker-book"]) {
    await press(id);
    await look();
  }
  await press("dialog-close");
  await press("stars-keep");
  await look();
  await page.goto("/#/stall/stars?total=5&orders=2_32");
  await press("stars-add");
  await look();
});

screensTest("special orders", async (page, look, press) => {
  await page.goto(`/#/stall/custom?${asQuery(SPECIAL_CUPS)}`);
  await cup(page, 2).click();
  await look();
  await press("tool-rules");
  await look();
  await page.goto("/#/stall/carnival/200");
  await cup(page, 12).waitFor();
  const json = { status: "stuck", reason: { code: "lost" }, undo: 12, extra_cup_helps: true };
  await page.route("**/hint*", (route) => route.fulfill({ json }));
  await press("tool-hint");
  await look("stuck-lost");
  await page.goto("/#/stall/daily/2027-03-01");
  await press("tool-share");
  await look();
});

screensTest("jugs, hypercups and a worksheet", async (page, look, press) => {
  await page.goto("/#/jugs");
  await look("jugs-pour-rule");
  await press("tool-graph");
  await page.locator(".zoomable").waitFor();
  await look();
  await press("dialog-close");
  await press("tool-watch");
  await page.locator("[data-mark]").first().waitFor();
  await look();
  await page.goto(`/#/jugs/custom?${asQuery(SPECIAL_JUGS)}`);
  await look("jugs-pour-rule");
  await page.goto("/#/hypercups?cups=3&flips=2");
  await look("try-anyway");
  await page.goto("/#/hypercups/daily/2027-03-01");
  await cup(page, 0).waitFor();
  await look();
  await press("tool-print");
  await page.locator("#paper section").first().waitFor();
  await page.locator("#code").fill("1");
  await page.getByText(await words(page, "print-key-last")).waitFor();
  await look();
});

screensTest("Solve my board", async (page, look, press) => {
  await page.goto("/#/stall/solve");
  await look("editor-blank");
  await page.locator(".paint").first().click();
  for (const id of ["color-another", "editor-set-up"]) {
    await press(id);
    await look();
    await press("dialog-close");
  }
  await press("editor-set-up-cup", { cup: 1 });
  await page.getByLabel(await words(page, "lock-field")).selectOption("key");
  await look();
  await press("dialog-close");
  await press("editor-text");
  await look();
  await page.goto("/#/stall/solve?layout=?,?,red/?,?,blue/?,?,green/-/-");
  await page.locator(".figure").waitFor();
  await look();
  await press("step-next");
  await page.locator(".asking").waitFor();
  await look();
  await page.goto("/#/stall/solve?layout=red,blue,red/blue,red,blue/green,green/green");
  await page.locator(".figure, .offers button").first().waitFor();
  await look();
});

screensTest("embeds", async (page, look) => {
  for (const address of [
    "water-sort/daily/2027-03-01",
    `water-sort/custom?${asQuery(SPECIAL_CUPS)}`,
    "jugs/daily/2027-03-07",
    "hypercups/daily/2027-03-07",
  ]) {
    await page.goto("about:blank");
    await page.goto(`/embed#/${address}`);
    await cup(page, 0).waitFor();
    await look();
  }
  await page.goto("/embed#/jugs/make?min_moves=9&max_moves=2");
  await says(page, "link-mistake");
  assert.deepEqual(await page.evaluate(misfits), []);
});
