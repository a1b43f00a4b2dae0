// Bad addresses, and slow or failed requests.

import assert from "node:assert/strict";

import {
  api,
  button,
  cup,
  cupLabels,
  hears,
  holdBack,
  openOrder,
  pageTest,
  PHONE,
  pour,
  press,
  sees,
  speech,
} from "./support.js";

const HOSTILE = `<img/src=x/onerror=alert(1)>'"$(false)`;

pageTest("back, forward and the tabs return to the game as it was left", async (page) => {
  await pour(page, (await openOrder(page, 7)).moves[0]);
  const left = await cupLabels(page);
  await page.getByRole("link", { name: "Jugs" }).click();
  await sees(page, "Measure 4 litres");
  await page.goBack();
  await hears(page, "juices, please");
  assert.deepEqual(await cupLabels(page), left);
  await page.goForward();
  await sees(page, "Measure 4 litres");
  await page.getByRole("link", { name: "Stall" }).click();
  await hears(page, "juices, please");
  assert.deepEqual(await cupLabels(page), left);
});

pageTest("a level that arrives after the player has moved on is dropped", async (page) => {
  const release = await holdBack(page, "**/levels/50");
  await page.goto("/#/stall/50");
  await hears(page, "One moment");
  await openOrder(page, 1);
  const shown = await cupLabels(page);
  await release();
  assert.deepEqual(await cupLabels(page), shown);
  assert.equal(await page.title(), "Order 1 · Pourhouse");
});

pageTest("a hint for an earlier position is dropped", async (page) => {
  const { moves } = await openOrder(page, 1);
  const release = await holdBack(page, "**/hint");
  await press(page, "Hint");
  await pour(page, moves[0]);
  await release();
  assert.equal(await page.locator("[data-mark]").count(), 0);
  assert.match(await speech(page).textContent(), /^Fill each cup/);
});

pageTest("each kind of failed request gets a plain message and a retry", async (page) => {
  const once = (pattern, handle) => page.route(pattern, handle, { times: 1 });
  await once("**/levels/1", (route) => route.abort());
  await page.goto("/");
  await hears(page, "could not reach the service");
  await press(page, "Try again");
  await cup(page, 0).waitFor();

  await once("**/hint", (route) => route.fulfill({ status: 502, body: "<h1>Bad gateway</h1>" }));
  await press(page, "Hint");
  await hears(page, "could not answer (error 502)");
  await press(page, "Try again");
  await hears(page, "You can finish");

  await once("**/score?*", (route) => route.fulfill({ status: 503, json: { code: "overloaded" } }));
  await pour(page, ...(await api("water-sort/levels/1?solution=true")).moves);
  await press(page, "Review my pours");
  await hears(page, "too busy");
  await press(page, "Try again");
  await sees(page, "8 of 8 pours could not be bettered");
});

pageTest("a bad address gets a message, and its text stays text", PHONE, async (page) => {
  const text = encodeURIComponent(HOSTILE);
  for (const [address, message] of [
    [`stall/${text}`, "not on my menu"],
    ["stall/daily/2027-02-30", /date/i],
    ["stall/1000001", "not on my menu"],
    [`jugs?capacities=${text}&target=4`, /Jug sizes/],
    [`jugs/make?code=${text}`, "Fill, empty and pour"],
    [`hypercups?cups=${text.repeat(50)}&flips=1`, "Check “Cups”"],
    [
      `stall/solve?layout=${encodeURIComponent("<b>,<i>,<b>,<i>/<i>,<b>,<i>,<b>/-/-")}`,
      /layer of <[bi]>/,
    ],
    ["%E0%A4%A/__proto__?%", "After #/ comes stall"],
  ]) {
    await page.goto(`/#/${address}`);
    await hears(page, message);
    assert.equal(await page.locator("main :is(img, i), .bubble b").count(), 0, address);
    assert.equal(await button(page, "Try again").count(), 0, address);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, address);
  }
});
