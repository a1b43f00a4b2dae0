// A shared link, as a chat's crawler and then its reader meet it.

import assert from "node:assert/strict";

import { api, origin } from "./service.js";
import { cupLabels, pageTest, pour, press, starsAwarded, wholeSharedLink } from "./support.js";

const textAt = async (address) => (await fetch(address)).text();

/** The address of the card that a crawler finds. It is sent nothing after the `#`. */
async function cardOf(link) {
  const [, image] = /property="og:image" content="([^"]*)"/.exec(await textAt(link));
  return image.replaceAll("&amp;", "&");
}

pageTest("a shared link has its puzzle's card, and opens that puzzle", async (page) => {
  const jugs = encodeURIComponent('{"capacities":[8,5,3],"start":[8,0,0],"goal":[4,4,0]}');
  for (const [address, route] of [
    ["stall/carnival/6?code=a%26b", "water-sort/levels/6?generator=2&code=a%26b"],
    ["stall/custom?layout=ABAB/BABA/-/-", "water-sort/draw?layout=ABAB/BABA/-/-"],
    ["jugs/daily/2027-03-02?code=a", "jugs/daily/2027-03-02?code=a"],
    [`jugs/custom?puzzle=${jugs}`, `jugs/draw?puzzle=${jugs}`],
  ]) {
    await page.goto("about:blank");
    await page.goto(`/#/${address}`);
    const [link, cups] = [await wholeSharedLink(page), await cupLabels(page)];
    // The same address as a drawing, which a debug build makes far sooner.
    const drawing = await textAt((await cardOf(link)).replace("format=png", "format=svg"));
    assert.match(drawing, /^<svg/);
    assert.equal(drawing, await textAt(`${origin}/v1/${route}&format=svg`));
    for (const passedOn of [link, link.split("#")[0]]) {
      await page.goto("about:blank");
      await page.goto(passedOn);
      assert.equal(await wholeSharedLink(page), link);
      assert.deepEqual([await cupLabels(page), new URL(page.url()).search], [cups, ""]);
    }
  }
});

pageTest("the card of a served order has its stars", async (page) => {
  await page.goto("/#/stall/1");
  await pour(page, ...(await api("water-sort/levels/1?solution=true")).moves);
  await starsAwarded(page);
  await press(page, "Close");
  const card = await cardOf(await wholeSharedLink(page));
  assert.equal(card, `${origin}/v1/water-sort/levels/1?format=png&stars=3`);
});

pageTest("a flavour's mark is drawn, and needs no emoji font", async (page) => {
  await page.goto("/#/stall/custom?layout=🍓A🍓A/A🍓A🍓/-/-");
  await page.locator(".slot .fruit").first().waitFor();
  assert.equal(await page.locator(".slot .drawn-fruit").count(), 4);
  assert.deepEqual(await page.locator(".slot .fruit text").allTextContents(), Array(4).fill("A"));
});
