import assert from "node:assert/strict";

import {
  api,
  finish,
  hears,
  labelsOf,
  menuEntries,
  openOrder,
  pageTest,
  pour,
  press,
  sees,
  store,
  stored,
} from "./support.js";

pageTest(
  "stars are saved in the documented form, and a worse result does not lower them",
  async (page) => {
    await finish(page, 1);
    assert.deepEqual(await stored(page), {
      "pourhouse/v1/bookmarks": "order/1",
      "pourhouse/v1/stars/order/1/3": "",
    });
    await press(page, "Restart");
    await press(page, "Extra cup");
    const [first, ...rest] = (await api("water-sort/levels/1?solution=true")).moves;
    await pour(page, { ...first, to: 5 }, { ...first, from: 5 }, ...rest);
    await press(page, "Close");
    assert.ok("pourhouse/v1/stars/order/1/2" in (await stored(page)));
    assert.deepEqual(await menuEntries(page, 1), ["Order 1, 3 stars"]);
  },
);

pageTest("damaged and newer entries neither stop play nor are touched", async (page) => {
  const found = {
    "pourhouse/v1/sound": "{",
    "pourhouse/v1/stars": "[null",
    "pourhouse/v1/stars/order/1/3": "from a later release",
    "pourhouse/v1/stars/order/2/9": "",
    "pourhouse/v1/stars/order/x/1": "",
    "pourhouse/v2/stars/order/2/3": "{}",
  };
  await store(page, found);
  await finish(page, 1);
  assert.deepEqual(await menuEntries(page, 1, 2), ["Order 1, 3 stars", "Order 2, not served yet"]);
  assert.deepEqual(await stored(page), found);
});

for (const [name, sabotage] of Object.entries({
  forbidden: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("", "SecurityError");
      },
    }),
  full: () =>
    (Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    }),
})) {
  pageTest(
    `with storage ${name}, the player is told and stars last for the visit`,
    async (page) => {
      await page.addInitScript(sabotage);
      const [first, ...rest] = (await openOrder(page, 1)).moves;
      await pour(page, first);
      await hears(page, "will not save your game");
      await pour(page, ...rest);
      await sees(page, "will not save your stars");
      await press(page, "Next order");
      assert.deepEqual(await menuEntries(page, 1), ["Order 1, 3 stars"]);
    },
  );
}

pageTest("two tabs keep each other's stars", async (page) => {
  const other = await page.context().newPage();
  await openOrder(other, 2);
  await finish(page, 1);
  await finish(other, 2);
  for (const tab of [other, page]) {
    assert.deepEqual(await menuEntries(tab, 1, 2), ["Order 1, 3 stars", "Order 2, 3 stars"]);
  }
});

pageTest("the last order of a shift earns its sticker", async (page) => {
  const others = Array.from({ length: 19 }, (_, at) => [
    `pourhouse/v1/stars/order/${at + 2}/1`,
    "",
  ]);
  await store(page, Object.fromEntries(others));
  await pour(page, ...(await openOrder(page, 1)).moves);
  await sees(page, "A new sticker");
  await press(page, "Close");
  await press(page, "Orders");
  await press(page, "Sticker book");
  const [morning, lunch] = await labelsOf(page.locator(".book .sticker"));
  assert.deepEqual(
    [morning, lunch],
    ["Early bird sticker, earned", "Big splash sticker, not earned yet"],
  );
});

pageTest("the first star asks the browser for lasting storage", async (page) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await finish(page, 1);
  assert.equal(await page.evaluate(() => window.asked), true);
});

const CARRIED = ["order/1/3", "order/2/1", "order/3/2", "order/1000000/1"]
  .concat("daily/2028-02-28/2", "daily/2028-02-29/3", "daily/2028-03-01/1")
  .map((result) => [`pourhouse/v1/stars/${result}`, ""]);

pageTest("stars go to another device as a link or a file, and lower none there", async (page) => {
  await store(page, Object.fromEntries(CARRIED));
  await page.goto("/");
  await press(page, "Orders");
  await press(page, "Keep my stars");
  const link = await page.locator(".link").textContent();
  assert.equal(
    new URL(link).hash,
    "#/stall/stars?total=13&orders=1_312,1000000_1&daily=2028-02-28_231",
  );
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Save them as a file" }).click(),
  ]);

  async function openFile() {
    await page.goto("/");
    await press(page, "Orders");
    await press(page, "Keep my stars");
    const [chooser] = await Promise.all([
      page.waitForEvent("filechooser"),
      press(page, "Open a file"),
    ]);
    await chooser.setFiles(await download.path());
  }
  for (const open of [() => page.goto(link), openFile]) {
    const own = { "pourhouse/v1/stars/order/2/3": "" };
    await page.evaluate(() => localStorage.clear());
    await store(page, own);
    await open();
    await hears(page, "13 stars from 7 orders");
    assert.deepEqual(await stored(page), own);
    await press(page, "Add them");
    await hears(page, "You now have 15 stars");
    assert.deepEqual(await stored(page), {
      ...Object.fromEntries(CARRIED.toSpliced(1, 1)),
      ...own,
    });
  }
});

pageTest("a link of stars that is cut short or damaged is refused", async (page) => {
  for (const query of [
    "",
    "total=9&orders=1_33",
    "total=4&orders=1_4",
    "total=3&orders=0_3",
    "total=6&orders=1000000_33",
    "total=3&daily=2027-02-30_3",
    "total=3&daily=x_3",
  ]) {
    await page.goto(`/#/stall/stars?${query}`);
    await hears(page, "cut short");
  }
});
