// An address opens the puzzle that it names, or says why not.

import assert from "node:assert/strict";

import { origin } from "./service.js";
import {
  api,
  asQuery,
  cup,
  heading,
  hears,
  menuEntries,
  pageTest,
  pour,
  press,
  sees,
  sharedLink,
  starsAwarded,
  stored,
  tally,
  tapOut,
} from "./support.js";

const DAY = "2027-03-01";

pageTest("each address asks the service for the puzzle that it names", async (page) => {
  await page.clock.setFixedTime(new Date(`${DAY}T12:00:00`));
  for (const [address, route] of [
    ["stall/daily?code=My-Site", `water-sort/daily/${DAY}?code=my-site`],
    [
      "water-sort/daily/2027-03-02?generator=2&code=a",
      "water-sort/daily/2027-03-02?code=a&generator=2",
    ],
    ["stall/3?code=a", "water-sort/levels/3?code=a"],
    ["water-sort/levels/4?generator=2", "water-sort/levels/4?generator=2"],
    ["stall/carnival?code=a", "water-sort/levels/1?generator=2&code=a"],
    ["stall?code=a", "water-sort/levels/1?code=a"],
    ["stall/make?code=a&colors=3&generator=2", "water-sort/generate?colors=3&generator=2&code=a"],
    ["jugs/daily?code=a&unit=pint", `jugs/daily/${DAY}?code=a&unit=pint`],
    ["jugs/make?code=a&unit=cup&generator=2", "jugs/generate?unit=cup&generator=2&code=a"],
    ["jugs?code=b", "jugs/generate?code=b"],
    ["hypercups/daily/2027-03-07", "hypercups/daily/2027-03-07"],
    ["hypercups/generate?code=a&max_cups=5", "hypercups/generate?max_cups=5&code=a"],
  ]) {
    const answer = page.waitForResponse("**/v1/**");
    await page.goto(`/#/${address}`);
    assert.equal((await answer).url(), `${origin}/v1/${route}`);
    await cup(page, 0).waitFor();
  }

  // No setting of the service is missing from the page's lists.
  const settings = await page.evaluate(
    async () => (await import("/page/routing/parameters.js")).SETTINGS,
  );
  const { paths } = await (await fetch(`${origin}/openapi.json`)).json();
  const ofNoPuzzle =
    /^(code|generator|lang|solution|format|stars|moves_made|time_limit_ms|\w+_stars_\w+)$/;
  for (const kind of ["water-sort", "jugs", "hypercups"]) {
    const names = paths[`/v1/${kind}/generate`].get.parameters.map(({ name }) => name);
    assert.deepEqual(settings[kind].sort(), names.filter((name) => !ofNoPuzzle.test(name)).sort());
  }
});

pageTest("what is not understood is refused, and no other puzzle opens", async (page) => {
  for (const [address, message] of [
    ["#/stall/daily?kode=a", "“kode” is not one of: code, generator"],
    ["#/stall/3?code=a&code=b", "gives “code” twice"],
    ["#/stall/carnival/3?generator=1", "must be 2 for the carnival"],
    ["#/stall/custom?layout=AB/BA/-&code=a", "“code” is not one of"],
    ["#/stall/solve?code=a", "“code” is not one of"],
    ["#/jugs?capacities=5,3&target=4&code=a", "“code” is not one of"],
    ["#/jugs/7", "After “jugs/” comes daily"],
    ["#/jugs/daily?generator=1", /generator 2/i],
    ["#/jugs/custom?puzzle={", "cut short"],
    [`#/hypercups/custom?${asQuery({ cups: 3 })}`, /link has a mistake.*flips/],
    ["#/hypercups/make?jugs=3", "“jugs” is not one of"],
    ["?code=a#/stall/daily", "“code” belongs at its end"],
  ]) {
    await page.goto(`/${address}`);
    await hears(page, message);
    assert.equal(await cup(page, 0).count(), 0, address);
  }
});

pageTest("a coded series has stars and games of its own", async (page) => {
  const { moves } = await api("water-sort/levels/1?code=my-site&solution=true");
  await page.goto("/#/stall/1?code=My-Site");
  await pour(page, ...moves);
  await starsAwarded(page);
  await press(page, "Next order");
  await heading(page, "Order 2");
  await pour(page, (await api("water-sort/levels/2?code=my-site&solution=true")).moves[0]);
  assert.equal(await sharedLink(page), `${origin}/#/stall/2?code=my-site`);
  assert.deepEqual(await menuEntries(page, 1), ["Order 1, 3 stars"]);
  assert.deepEqual(Object.keys(await stored(page)).sort(), [
    "pourhouse/v1/play/order/2?code=my-site",
    "pourhouse/v1/stars/order/1?code=my-site/3",
  ]);
  await page.goto("/#/stall?code=classic");
  await heading(page, "Order 1");
  assert.deepEqual(await menuEntries(page, 1), ["Order 1, not served yet"]);
});

pageTest("the daily jugs move on with the calendar, but not in mid-game", async (page) => {
  const [first, ...rest] = (await api(`jugs/daily/${DAY}?solution=true`)).moves;
  await page.clock.setFixedTime(new Date(`${DAY}T12:00:00`));
  await page.goto("/#/jugs");
  await press(page, "Daily");
  await sees(page, DAY);
  assert.equal(await sharedLink(page), `${origin}/#/jugs/daily/${DAY}`);
  await tapOut(page, "jugs", [first]);

  await page.clock.setFixedTime(new Date("2027-03-02T12:00:00"));
  await page.reload();
  await hears(page, "Welcome back");
  await tapOut(page, "jugs", rest);
  await hears(page, "3 stars");
  assert.deepEqual(await stored(page), { [`pourhouse/v1/stars/jugs/daily/${DAY}/3`]: "" });
  await page.reload();
  await sees(page, "2027-03-02");
  assert.match(await tally(page), /^0 of/);
});
