// A puzzle and a picture on another site, from a service behind a path prefix.

import assert from "node:assert/strict";

import { api, origin, startProxy, startService, startSite } from "./service.js";
import { asQuery, button, cup, hears, pageTest, press, tapOut } from "./support.js";

const { baseURL } = await startProxy("/puzzles");
const [site, stranger] = [await startSite("localhost"), await startSite("127.0.0.1")];
const guarded = await startService(`--frame-ancestors=${site.origin}`);
const ON_SITE = { baseURL, otherSites: [site.origin], viewport: { width: 400, height: 900 } };

const iframe = (src, more = "") =>
  `<iframe src="${src}" width="280" style="border: 0" ${more}></iframe>`;

async function embed(page, address, more) {
  await page.goto(site.pageWith(iframe(`${baseURL}embed#/${address}`, more)));
  const frame = page.frames()[1];
  await cup(frame, 0).waitFor();
  return frame;
}

const finishOf = async (page) =>
  (
    await page.waitForFunction(() =>
      window.messages.find(({ type }) => type === "pourhouse:finish"),
    )
  ).jsonValue();

const heightsTold = (page) =>
  page.evaluate(() => window.messages.flatMap(({ height }) => height ?? []));

/** Waits until the frame has taken the height that it asked for, and gives it. */
async function settledHeight(frame) {
  const height = await frame.waitForFunction(() => {
    const main = document.querySelector("main");
    main.classList.add("unstretched");
    const wanted = Math.ceil(main.getBoundingClientRect().height);
    main.classList.remove("unstretched");
    const { scrollHeight, scrollWidth } = document.documentElement;
    return innerHeight === wanted && scrollHeight === wanted && scrollWidth === 280 && wanted;
  });
  return height.jsonValue();
}

for (const [kind, puzzle, address] of [
  ["water-sort", { layout: "AB/BA/-" }, "water-sort/custom?layout=AB/BA/-&extra_cups=2"],
  ["jugs", { capacities: [5, 3], target: 7, target_in: "total" }],
  ["hypercups", { flips: 2, each: [{ start: 1, goal: 0 }, { sides: 3, goal: 2 }, {}] }],
]) {
  pageTest(
    `${kind} in a narrow sandbox ends in moves that the site has scored`,
    ON_SITE,
    async (page) => {
      const sandbox = 'sandbox="allow-scripts"';
      const frame = await embed(page, address ?? `${kind}/custom?${asQuery(puzzle)}`, sandbox);
      await assert.rejects(
        frame.evaluate(() => localStorage.length),
        /SecurityError/,
      );
      const height = await settledHeight(frame);
      assert.deepEqual(await heightsTold(page), [height]);
      const stage = () => frame.locator(".stage").evaluate((one) => one.offsetHeight);
      const stageAtFirst = await stage();
      assert.equal(await frame.locator("a, header, footer").count(), 0);
      assert.equal(await button(frame, /Share|Print|Watch|Graph|Orders/).count(), 0);

      const { moves } = await api(`${kind}/solve`, puzzle);
      await tapOut(frame, kind, moves.slice(0, 1));
      await press(frame, "Undo");
      for (let times = 0; times < 2; times++) await press(frame, "Hint");
      await hears(frame, "You can finish");
      await settledHeight(frame);
      assert.equal(await stage(), stageAtFirst);
      await tapOut(frame, kind, moves);
      const finish = await finishOf(page);
      assert.deepEqual(
        [finish.kind, finish.puzzle, finish.date, finish.hints, finish.stars],
        [kind, puzzle, null, 1, 3],
      );
      assert.ok(finish.address.startsWith(`#/${kind}/custom`), finish.address);
      assert.ok(finish.scoreUrl.startsWith(`${baseURL}v1/${kind}/score`));
      const score = await page.evaluate(async ({ scoreUrl, puzzle, moves }) => {
        const body = JSON.stringify({ puzzle, moves });
        return (await fetch(scoreUrl, { method: "POST", body })).json();
      }, finish);
      assert.deepEqual([score.finished, score.move_count, score.stars], [true, moves.length, 3]);
      await hears(frame, "3 stars");
      const heights = await heightsTold(page);
      assert.deepEqual(
        heights,
        heights.toSorted((a, b) => a - b),
      );
    },
  );
}

pageTest(
  "a smaller puzzle asks for less height, and hints outlast a reload",
  ON_SITE,
  async (page) => {
    const frame = await embed(page, "stall/70?code=my-site");
    const tall = await settledHeight(frame);
    await page
      .locator("iframe")
      .evaluate((element, src) => (element.src = src), `${baseURL}embed#/hypercups?cups=1&flips=1`);
    await press(frame, "Hint");
    await hears(frame, "Turn cup 1");
    assert.ok((await settledHeight(frame)) < tall);

    await frame.evaluate(() => location.reload());
    await hears(frame, "Get every cup");
    await cup(frame, 0).click();
    const { hints, address, origin } = await finishOf(page);
    assert.deepEqual(
      [hints, address, origin],
      [1, "#/hypercups?cups=1&flips=1", new URL(baseURL).origin],
    );
  },
);

pageTest(
  "a daily puzzle's finish has its date, and a mistake its parameter",
  ON_SITE,
  async (page) => {
    const frame = await embed(page, "jugs");
    const open = (address) => frame.evaluate((hash) => (location.hash = hash), `#/${address}`);
    for (const kind of ["water-sort", "jugs"]) {
      const address = `${kind}/daily/2027-03-01`;
      await page.evaluate(() => (window.messages = []));
      await open(address);
      await hears(frame, kind === "jugs" ? "It takes" : "please");
      for (const { from, to } of (await api(`${address}?solution=true`)).moves) {
        await frame.evaluate(
          ({ from, to }) => {
            const slots = document.querySelectorAll("main button.slot:not(.fitting)");
            (slots[from] ?? document.querySelector(".tap-slot")).click();
            (slots[to] ?? document.querySelector(".drain-slot")).click();
          },
          { from, to },
        );
      }
      const finish = await finishOf(page);
      assert.deepEqual([finish.address, finish.date], [`#/${address}`, "2027-03-01"]);
    }
    for (const [address, message] of [
      ["jugs/make?min_moves=99", "“min_moves”"],
      ["hypercups?cups=5", "“flips” is missing"],
      ["jugs?capacities=5,3", "“target” is missing"],
      ["water-sort/0", "After “water-sort/”"],
      ["jugs?capacities=8,5,3&start=8,0,0&target=4", /“start”.*jugs\/custom\?puzzle=/],
    ]) {
      await open(address);
      await hears(frame, message);
    }
  },
);

pageTest("an embed takes no focus, scrolling or history from its site", ON_SITE, async (page) => {
  const far = iframe(`${baseURL}embed#/stall/carnival/1`, 'sandbox="allow-scripts"');
  await page.goto(site.pageWith(`<input autofocus><p style="height: 2000px"></p>${far}`));
  const frame = page.frames()[1];
  await cup(frame, 0).waitFor({ state: "attached" });
  await page.waitForFunction(() => document.querySelector("iframe").height > 300);
  const seen = () => page.evaluate(() => [document.activeElement.tagName, scrollY, history.length]);
  const before = await seen();
  assert.deepEqual(before.slice(0, 2), ["INPUT", 0]);

  // A real tap would bring the frame into view, where no scrolling could show.
  for (const { from, to } of (await api("water-sort/levels/1?generator=2&solution=true")).moves) {
    for (const index of [from, to]) await cup(frame, index).dispatchEvent("click");
  }
  await hears(frame, "3 stars");
  assert.deepEqual(await seen(), before);
  await press(frame, "Review");
  await press(frame, "Close");
  assert.equal((await seen())[2], before[2]);
});

pageTest("a picture of each kind shows on another site", ON_SITE, async (page) => {
  const pictures = [
    "water-sort/draw?layout=ABAB/BABA/-/-",
    "water-sort/levels/7?format=svg",
    `jugs/draw?${asQuery({ capacities: [5, 3], target: 4 })}`,
    "jugs/generate?code=harbour&format=svg",
    "hypercups/daily/2027-03-01?code=my-site&format=svg",
  ];
  await page.goto(site.pageWith(pictures.map((one) => `<img src="${baseURL}v1/${one}">`).join("")));
  const areDrawn = await page
    .locator("img")
    .evaluateAll((all) => all.map((one) => one.naturalWidth > 50));
  assert.deepEqual(
    areDrawn,
    pictures.map(() => true),
  );
});

pageTest(
  "only the embed may be framed, and only by the sites that the flag names",
  { otherSites: [site.origin, stranger.origin, guarded], expectedError: /frame-ancestors/ },
  async (page) => {
    for (const [parent, src, isShown] of [
      [site, `${guarded}/embed`, true],
      [stranger, `${guarded}/embed`, false],
      [stranger, `${origin}/`, false],
    ]) {
      await page.goto(parent.pageWith(iframe(src)));
      assert.equal(await page.frames()[1].locator("main#section").count(), Number(isShown), src);
    }
  },
);
