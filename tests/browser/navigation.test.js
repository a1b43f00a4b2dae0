// Bookmarks, tabs, Back, the menu and the keys.

import assert from "node:assert/strict";

import {
  button,
  cup,
  fill,
  finish,
  follow,
  heading,
  hears,
  openOrder,
  pageTest,
  PHONE,
  pour,
  press,
  sees,
  sharedLink,
  starsAwarded,
  tally,
} from "./support.js";
import { api, origin } from "./service.js";

const historyLength = (page) => page.evaluate(() => history.length);
const noDialog = (page) => page.waitForFunction(() => !document.querySelector("dialog"));

pageTest("a bookmark of the page moves on with the player, but Back does not", async (page) => {
  await page.goto("/");
  await cup(page, 0).waitFor();
  await pour(page, ...(await api("water-sort/levels/1?solution=true")).moves);
  assert.equal(page.url(), `${origin}/`);
  await press(page, "Next order");
  await heading(page, "Order 2");
  await page.goBack();
  await hears(page, "You have served this order");
  await page.reload();
  await heading(page, "Order 2");
});

pageTest("a game that was set aside for another order no longer opens the page", async (page) => {
  await pour(page, (await openOrder(page, 7)).moves[0]);
  await finish(page, 1);
  await page.goto("/");
  await heading(page, "Order 2");
  await openOrder(page, 7);
  await hears(page, "Welcome back");
});

pageTest("a bookmark of the daily order moves on, but not in mid-game", async (page) => {
  await page.clock.setFixedTime(new Date("2027-03-01T12:00:00"));
  await page.goto("/#/stall/daily");
  await cup(page, 0).waitFor();
  assert.equal(await sharedLink(page), `${origin}/#/stall/daily/2027-03-01`);
  await pour(page, (await api("water-sort/daily/2027-03-01?solution=true")).moves[0]);
  const bookmark = page.url();

  await page.clock.setFixedTime(new Date("2027-03-02T12:00:00"));
  await page.reload();
  await hears(page, "Welcome back");
  const later = await page.context().newPage();
  await later.goto(bookmark);
  await sees(later, "2027-03-02");
});

pageTest("the Stall tab keeps to the order and adds no history", async (page) => {
  await openOrder(page, 37);
  const length = await historyLength(page);
  await follow(page, "Stall");
  await follow(page, "Stall");
  await heading(page, "Order 37");
  assert.equal(await historyLength(page), length);
  await follow(page, "Jugs");
  await page.reload();
  await follow(page, "Stall");
  await heading(page, "Order 37");
});

pageTest("Back closes a dialog, and a closed one costs no press of Back", async (page) => {
  await openOrder(page, 2);
  await openOrder(page, 3);
  await press(page, "Orders");
  await page.goBack();
  await noDialog(page);
  await heading(page, "Order 3");

  await press(page, "Orders");
  await follow(page, "Order 4,");
  await heading(page, "Order 4");
  await page.goBack();
  await heading(page, "Order 3");

  // A dialog is removed on its `close` event, which a busy browser may send after Back.
  await page.evaluate(() => addEventListener("close", (event) => event.stopPropagation(), true));
  await press(page, "Orders");
  await press(page, "Close");
  await page.goBack();
  await heading(page, "Order 2");
});

pageTest("the menu reaches every night order", async (page) => {
  await page.route("**/levels/{131,61,1000000}", (route) => route.abort());
  await page.goto("/#/stall/131");
  await press(page, "Orders");
  await press(page, "Earlier");
  assert.ok(await button(page, "Earlier").isDisabled());
  await page.getByRole("link", { name: "Order 120," }).waitFor();
  await follow(page, "Order 61,");
  await heading(page, "Order 61");

  await press(page, "Orders");
  await fill(page, { "Order number": "1000000" });
  await page.keyboard.press("Enter");
  await heading(page, "Order 1000000");
  await press(page, "Orders");
  assert.ok(await button(page, "Later").isDisabled());
});

pageTest("a double tap on Orders opens only the menu", PHONE, async (page) => {
  await openOrder(page, 2);
  const { x, y, width, height } = await button(page, "Orders").boundingBox();
  // The clock stands still, so that a busy machine cannot part the taps.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x + width / 2, y + height - 5);
  assert.equal(await page.locator("dialog.menu").count(), 1);
  assert.match(page.url(), /stall\/2$/);
});

pageTest("the keys are named, and work wherever the focus is but in a dialog", async (page) => {
  const { moves } = await openOrder(page, 2);
  await sees(page, /Esc\s+put down\s+U\s+undo\s+H\s+hint/);
  await pour(page, moves[0], moves[1]);
  await cup(page, moves[2].from).click();
  await page.getByRole("link", { name: "API docs" }).focus();
  await page.keyboard.press("Escape");
  assert.equal(await page.locator("main [aria-pressed=true]").count(), 0);
  await page.keyboard.press("u");
  await page.keyboard.press("h");
  await hears(page, `finish in ${moves.length - 1} pours`);
  await press(page, "Orders");
  await page.keyboard.press("u");
  assert.match(await tally(page), /^1 of/);
});

pageTest("Enter held on the last pour does not skip the result", async (page) => {
  const { moves } = await openOrder(page, 1);
  await pour(page, ...moves.slice(0, -1));
  await cup(page, moves.at(-1).from).click();
  await cup(page, moves.at(-1).to).focus();
  await page.keyboard.down("Enter");
  await starsAwarded(page);
  await page.keyboard.down("Enter");
  assert.equal(await page.locator("dialog.result[open]").count(), 1);
  assert.match(page.url(), /stall\/1$/);
});

pageTest("a newcomer is told how to play, whichever order a link opens", async (page) => {
  await openOrder(page, 22);
  await hears(page, "Tap a cup");
  await finish(page, 1);
  await openOrder(page, 22);
  await hears(page, "It can be done in");
});
