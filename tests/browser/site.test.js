// The worked site of docs/sites.md, taken from that page, and the whole games that it has scored.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";

import { api, startService, startSite } from "./service.js";
import { cup, hears, pageTest, press, tapOut, words } from "./support.js";

const service = await startService(`--daily-secret=${"0123456789abcdef".repeat(4)}`);
const SERIES = "code=my-site&sealed=true";

async function startWorkedSite() {
  const manual = readFileSync(new URL("../../docs/sites.md", import.meta.url), "utf8");
  const worked = manual.split("## A worked site")[1].replaceAll("http://localhost:8080", service);
  const cwd = mkdtempSync(path.join(tmpdir(), "pourhouse-site-"));
  writeFileSync(path.join(cwd, "index.html"), /```html\n(.*?)```/s.exec(worked)[1]);
  writeFileSync(path.join(cwd, "server.mjs"), /```js\n(.*?)```/s.exec(worked)[1]);
  const env = { PORT: "0" };
  const stdio = ["ignore", "pipe", "inherit"];
  const server = spawn(process.execPath, ["server.mjs"], { cwd, env, stdio });
  after(() => {
    server.kill();
    rmSync(cwd, { recursive: true });
  });
  return (await once(createInterface(server.stdout), "line"))[0];
}

const [worked, recorder] = [await startWorkedSite(), await startSite("localhost")];
const ON_SITES = { baseURL: `${service}/`, otherSites: [worked, recorder.origin] };

const dayIn = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

async function sealedLevel(kind, date) {
  const { puzzle } = await (await fetch(`${service}/v1/${kind}/daily/${date}?${SERIES}`)).json();
  return { puzzle, moves: (await api(`${kind}/solve`, puzzle)).moves };
}

async function embed(page, address) {
  const src = `${service}/embed#/${address}`;
  await page.goto(recorder.pageWith(`<iframe src="${src}" width="400" height="600"></iframe>`));
  return page.frames()[1];
}

async function finishOf(page) {
  const find = () => window.messages.find(({ type }) => type === "pourhouse:finish");
  return (await page.waitForFunction(find)).jsonValue();
}

pageTest(
  "readers play the sealed puzzle in German, and the one with fewer undos leads",
  ON_SITES,
  { locale: "de-DE", timezoneId: "UTC" },
  async (page) => {
    const date = dayIn(0);
    await page.clock.setFixedTime(`${date}T12:00:00Z`);
    const { puzzle, moves } = await sealedLevel("water-sort", date);
    assert.notDeepEqual(puzzle, (await api(`water-sort/daily/${date}?code=my-site`)).puzzle);

    for (const [name, undos] of [
      ["<b>Ada", 2],
      ["Bo", 0],
    ]) {
      await page.goto(worked);
      await page.getByLabel("Your name").fill(name);
      const frame = page.frames()[1];
      await frame.getByRole("heading", { name: "Saft des Tages" }).waitFor();
      await press(frame, "Tipp");
      await hears(frame, "Du kannst in");
      for (let undo = 0; undo < undos; undo++) {
        await tapOut(frame, "water-sort", moves.slice(0, 1));
        await press(frame, await words(frame, "tool-undo"));
      }
      // A Sunday's puzzle takes some forty pours, which a script makes far sooner than the mouse.
      await frame.evaluate((pours) => {
        for (const index of pours.flatMap(({ from, to }) => [from, to])) {
          document.querySelectorAll("main button.slot")[index].click();
        }
      }, moves);
      await page.waitForURL("**/results/*");
    }
    const ranks = await page.locator("li").allTextContents();
    assert.deepEqual(ranks, [
      `Bo ★★★ moves: ${moves.length}, undos: 0`,
      `<b>Ada ★★★ moves: ${moves.length}, undos: 2`,
    ]);

    const card = page.locator("img");
    const preview = await page.locator("[property='og:image']").getAttribute("content");
    assert.equal(await card.getAttribute("src"), preview);
    const size = await card.evaluate((image) => [image.naturalWidth, image.naturalHeight]);
    assert.deepEqual(size, [1200, 630]);

    for (const [entry, refusal] of [
      [{ date, history: moves.slice(0, 1) }, /do not finish/],
      [{ date: dayIn(-2), history: moves }, /is over/],
      [{ date: dayIn(2), history: moves }, new RegExp(dayIn(2))],
    ]) {
      const body = JSON.stringify({ name: "Cy", ...entry });
      const response = await fetch(`${worked}/results`, { method: "POST", body });
      assert.equal(response.status, 400);
      assert.match(await response.text(), refusal);
    }
  },
);

for (const kind of ["jugs", "hypercups"]) {
  pageTest(`sealed ${kind} keep their undos and restarts over a reload`, ON_SITES, async (page) => {
    const address = `${kind}/daily/${dayIn(-1)}?${SERIES}`;
    const { puzzle, moves } = await sealedLevel(kind, dayIn(-1));
    const frame = await embed(page, `${address}&lang=en`);
    await tapOut(frame, kind, moves.slice(0, 1));
    await press(frame, "Undo");
    await frame.evaluate(() => location.reload());
    await press(frame, "Hint");
    await hears(frame, "You can finish");
    await tapOut(frame, kind, moves.slice(0, 1));
    await press(frame, "Restart");
    await press(frame, "Undo");
    await tapOut(frame, kind, moves.slice(1));

    const finish = await finishOf(page);
    assert.deepEqual(
      [finish.address, finish.puzzle, finish.moves.length, finish.hints],
      [`#/${address}`, puzzle, moves.length, 1],
    );
    const score = await api(`${kind}/score`, { puzzle, moves: finish.history });
    assert.deepEqual(
      [score.finished, score.stars, score.move_count, score.undos, score.restarts],
      [true, 3, moves.length, 1, 1],
    );
  });
}

const way = (text) => ({ from: Number(text[0]), to: Number(text[1]) });

for (const [name, steps, expected] of [
  ["is never used", "Extra 02 10 12", [3, 0, 0]],
  ["is used", "Extra 03 10 13", [2, 0, 0]],
  ["is used and put away", "Extra 03 Undo Undo 02 10 12", [3, 1, 1]],
  ["comes back with its attempt", "Extra 03 Restart Undo 10 Undo 10 13", [2, 1, 1]],
]) {
  pageTest(`a whole game has its stars if the extra cup ${name}`, ON_SITES, async (page) => {
    const frame = await embed(page, "water-sort/custom?layout=AB/BA/-");
    for (const step of steps.split(" ")) {
      await (/\d/.test(step) ? tapOut(frame, "water-sort", [way(step)]) : press(frame, step));
    }
    const { puzzle, history, stars } = await finishOf(page);
    const score = await api("water-sort/score", { puzzle, moves: history });
    assert.deepEqual([score.stars, score.undos, score.restarts], expected);
    assert.deepEqual([score.finished, score.move_count, score.stars], [true, 3, stars]);
  });
}

pageTest("a daily address says what is wrong with its day", ON_SITES, async (page) => {
  for (const [address, message] of [
    [`water-sort/daily/${dayIn(3)}?sealed=true`, "not out yet"],
    ["jugs/daily?sealed=maybe", "“sealed” must be true or false"],
    ["hypercups/daily?time_zone=Mars/Olympus", "“time_zone” must be a name"],
    ["water-sort/5?sealed=true", "“sealed” is not one of"],
  ]) {
    await page.goto(`embed#/${address}`);
    await hears(page, message);
    assert.equal(await cup(page, 0).count(), 0);
  }
});

pageTest("today is that of the address's time zone", { timezoneId: "UTC" }, async (page) => {
  await page.clock.setFixedTime("2027-03-01T20:00:00Z");
  for (const [address, date] of [
    ["water-sort/daily/today", "2027-03-01"],
    ["water-sort/daily?time_zone=Asia/Tokyo", "2027-03-02"],
    ["jugs/daily/today?time_zone=Asia/Tokyo", "2027-03-02"],
    ["jugs/daily", "2027-03-01"],
  ]) {
    await page.goto("about:blank");
    await page.goto(`embed#/${address}`);
    await cup(page, 0).waitFor();
    assert.match(await page.locator(".sign").textContent(), new RegExp(date), address);
  }
});
