// What has to fit on a small screen.

import assert from "node:assert/strict";

import {
  assertInView,
  boxesOf,
  cup,
  hears,
  openOrder,
  pageTest,
  PHONE,
  pourByMouse,
  press,
  sees,
  SMALL_PHONE,
  SMALL_PHONE_ON_ITS_SIDE,
  tap,
} from "./support.js";

const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 640, height: 360 } };

pageTest(
  "thirty hypercups can be tapped on a phone, and their captions stay apart",
  PHONE,
  async (page) => {
    await page.goto("/#/hypercups?cups=30&flips=7&sides=12");
    await cup(page, 29).click();
    for (const { width, height } of await boxesOf(page.locator(".hypercup"))) {
      assert.ok(Math.min(width, height) >= 34, `a cup is ${width} by ${height}`);
    }
    const overflows = await page
      .locator(".hypercup .number")
      .evaluateAll((all) => all.some((one) => one.scrollWidth > one.clientWidth));
    assert.equal(overflows, false);
  },
);

pageTest(
  "a phone on its side shows the way out and the review whole",
  PHONE_ON_ITS_SIDE,
  async (page) => {
    const { moves } = await openOrder(page, 12);
    const json = { status: "stuck", reason: { code: "no_moves" }, undo: 12, extra_cup_helps: true };
    await page.route("**/hint", (route) => route.fulfill({ json }), { times: 1 });
    await press(page, "Hint");
    await hears(page, "Stuck!");
    await assertInView(page, "main button");

    await pourByMouse(page, ...moves);
    await press(page, "Review my pours");
    await press(page, "Show the first pour");
    await assertInView(page, ".review :is(h2, .slot, .tools)");
  },
);

for (const viewport of [
  { width: 320, height: 500 },
  { width: 375, height: 553 },
]) {
  const size = `${viewport.width} by ${viewport.height}`;
  pageTest(
    `at ${size}, tools, review and reasons are in view`,
    PHONE,
    { viewport },
    async (page) => {
      const { moves } = await openOrder(page, 41);
      await assertInView(page, "main button, nav a, #switches button");
      await pourByMouse(page, ...moves);
      await press(page, "Review my pours");
      await press(page, "Show the first pour");
      await assertInView(page, ".review :is(h2, .slot, .tools)");
      const arrowTops = await page
        .locator(".review [data-mark]")
        .evaluateAll((slots) =>
          slots.map((slot) => parseFloat(getComputedStyle(slot, "::before").top)),
        );
      assert.deepEqual(
        arrowTops.map((top) => top >= 0),
        [true, true],
        "an arrow leaves its own cup",
      );

      await page.goto("/#/hypercups?cups=3&flips=2");
      await sees(page, "odd total");
      await assertInView(page, ".verdict, .hypercup, .tools");
    },
  );
}

pageTest(
  "an embed of 280 by 400 has its tools in view",
  { viewport: { width: 280, height: 400 } },
  async (page) => {
    for (const [address, greeting] of [
      ["water-sort/3", "please"],
      ["jugs", "It takes"],
    ]) {
      await page.goto(`/embed#/${address}`);
      await hears(page, greeting);
      await assertInView(page, "main button");
    }
  },
);

pageTest("hypercups are drawn large on a desktop", async (page) => {
  await page.goto("/#/hypercups");
  await cup(page, 4).waitFor();
  for (const { width } of await boxesOf(page.locator(".saucer")))
    assert.ok(width >= 60, `${width}`);
});

pageTest("a phone's menu opens at the current order, with Close in view", PHONE, async (page) => {
  await openOrder(page, 55);
  await press(page, "Orders");
  await assertInView(page, ".orders [aria-current], .menu .close, .specials");
});

pageTest("the footer opens into view", async (page) => {
  await openOrder(page, 1);
  await page.getByText("as curl").click();
  await page.waitForFunction(() => scrollY > 0);
  await assertInView(page, ".request");
});

for (const phone of [SMALL_PHONE, SMALL_PHONE_ON_ITS_SIDE]) {
  const size = `${phone.viewport.width} by ${phone.viewport.height}`;

  pageTest(`at ${size}, late boards and the menus fit, with wide cups`, phone, async (page) => {
    for (const [order, title] of [
      ["300", "Order 300"],
      ["carnival/200", "Carnival order 200"],
    ]) {
      await page.goto(`/#/stall/${order}`);
      await sees(page, title);
      await cup(page, 12).waitFor();
      for (const { width } of await boxesOf(page.locator("main .slot .vessel"))) {
        assert.ok(width >= 36, `a cup of ${title} is ${width} wide`);
      }
      await assertInView(page, "main button, main .tags, nav a");
    }
    const json = { status: "stuck", reason: { code: "lost" }, undo: 12, extra_cup_helps: true };
    await page.route("**/hint*", (route) => route.fulfill({ json }));
    await tap(page, "Hint");
    await hears(page, "cannot be finished");
    await assertInView(page, "main :is(.slot, .offers, .tools)");

    await tap(page, "Orders");
    await assertInView(page, ".menu :is(.close, .specials, .campaigns, .orders [aria-current])");
    const [list] = await boxesOf(page.locator(".shifts"));
    assert.ok(list.height >= 250, `the list of orders is ${list.height} high`);
    await tap(page, "Sticker book");
    await assertInView(page, ".book :is(figure, .note)");
  });

  pageTest(`at ${size}, a graph is whole until it is enlarged`, phone, async (page) => {
    await page.goto("/#/hypercups?cups=3&flips=2&sides=3");
    await tap(page, "Graph");
    await page.waitForFunction(() => document.querySelector(".zoomable img")?.naturalWidth > 0);
    const overflow = () =>
      page
        .locator(".zoomable")
        .evaluate((one) => one.scrollWidth - one.clientWidth + one.scrollHeight - one.clientHeight);
    assert.equal(await overflow(), 0);
    await assertInView(page, "dialog :is(img, button, a)");
    await page.locator(".zoomable img").tap();
    assert.ok((await overflow()) > 100);
    await tap(page, "Show all");
    assert.equal(await overflow(), 0);
  });
}
