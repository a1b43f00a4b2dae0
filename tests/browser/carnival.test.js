// The stall's second campaign.

import assert from "node:assert/strict";

import {
  api,
  follow,
  hears,
  heading,
  pageTest,
  PHONE,
  pour,
  press,
  starsAwarded,
  stored,
} from "./support.js";

const solution = async (number) =>
  (await api(`water-sort/levels/${number}?generator=2&solution=true`)).moves;

pageTest("the menu leads to the carnival, whose stars are its own", PHONE, async (page) => {
  await page.goto("/");
  await press(page, "Orders");
  await press(page, "Carnival");
  await page.getByRole("link", { name: "Carnival order 20, harder, not served yet" }).waitFor();
  await follow(page, "Carnival order 1, not served yet");
  await heading(page, "Carnival order 1");
  await hears(page, "Tap a cup");
  await pour(page, ...(await solution(1)));
  assert.equal(await starsAwarded(page), "3 stars");
  const keys = Object.keys(await stored(page)).filter((key) => key.includes("/stars/"));
  assert.deepEqual(keys, ["pourhouse/v1/stars/carnival/1/3"]);

  await press(page, "Next order");
  await heading(page, "Carnival order 2");
  await page.goto("/#/stall");
  await heading(page, "Carnival order 2");
  await page.goto("/#/stall/1");
  await heading(page, "Order 1");
  await page.goto("/#/stall/carnival");
  await heading(page, "Carnival order 2");
});

pageTest("each new mechanic is explained, and its order can be won", async (page) => {
  const lessons = { 6: "marked ?", 11: "spare", 16: "padlock", 21: "tag", 26: "in only" };
  for (const [number, words] of Object.entries(lessons)) {
    await page.goto(`/#/stall/carnival/${number}`);
    await hears(page, words);
    await pour(page, ...(await solution(number)));
    assert.equal(await starsAwarded(page), "3 stars");
  }
});

pageTest("carnival stars are carried in the link", async (page) => {
  await page.goto("/#/stall/stars?total=6&orders=1_1&carnival=4_32");
  await press(page, "Add them to mine");
  await hears(page, "6 stars");
  assert.ok("pourhouse/v1/stars/carnival/5/2" in (await stored(page)));
  await press(page, "Orders");
  await press(page, "Keep my stars");
  const link = await page.getByRole("link", { name: "Save them as a file" }).getAttribute("href");
  assert.match(decodeURIComponent(link), /total=6&orders=1_1&carnival=4_32$/m);
});
