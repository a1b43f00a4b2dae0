// The npm package, as it is installed from its tarball.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import path from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { chromium } from "playwright-core";

import { SCRIPT, endlessBoard, library, outside, run } from "./support.js";

const SCRIPTS = ["index.js", "load.js", "modules.js", "runtime.js"];
const installed = (name) => readFileSync(path.join(path.dirname(SCRIPT), name));
const PLAY = JSON.stringify({ puzzle: { layout: "ABAB/BABA/-/-" }, moves: [{ from: 0, to: 2 }] });

test("it is under 1 MB gzipped", () => {
  const scripts = Buffer.concat(SCRIPTS.map(installed));
  for (const { length } of [readFileSync(outside("pourhouse.tgz")), gzipSync(scripts)]) {
    assert(length < 1_000_000, `${length} bytes`);
  }
});

test("the typed client plays a level over its fetch", () => {
  const { stdout, stderr } = run("node", ["client.js"], { encoding: "utf8" });
  assert.deepEqual([stdout, stderr], ["3 stars\n", ""]);
});

test("a search ends at its time limit", { timeout: 60_000 }, async () => {
  const init = { method: "POST", body: endlessBoard() };
  const answer = await (await library.fetch("/v1/water-sort/solve?time_limit_ms=50", init)).json();
  assert(answer.fewest_moves === null && answer.lower_bound > 0, JSON.stringify(answer));
});

test("each level without a code gets a new one", async () => {
  const level = async () => (await library.fetch("https://a.example/api/v1/jugs/generate")).json();
  assert.notEqual((await level()).code, (await level()).code);
});

test("today is the host's date in the time zone", async (context) => {
  context.mock.timers.enable({ apis: ["Date"], now: Date.parse("2027-03-01T10:30:00Z") });
  const daily = async (query) => (await library.fetch(`/v1/jugs/daily/today?${query}`)).json();
  assert.equal((await daily("")).date, "2027-03-01");
  assert.equal((await daily("time_zone=pacific/kiritimati")).date, "2027-03-02");
  assert.equal((await daily("time_zone=Etc/GMT+11")).date, "2027-02-28");
  for (const zone of ["Mars/Olympus", "-05:00"]) {
    assert.equal((await daily(`time_zone=${zone}`)).field, "time_zone");
  }
  assert.equal((await daily("sealed=true")).field, "sealed");
});

test("a wrong route is a problem, and a wrong argument a TypeError", async () => {
  assert.equal((await library.fetch("/v1/jugs/solves")).status, 404);
  assert.equal((await library.fetch("/v1/jugs/solve")).status, 405);
  assert.equal((await library.call("POST", "/v1/jugs/solve", " ".repeat(2 ** 21))).status, 413);
  await assert.rejects(library.call("POST", "/v1/jugs/solve", { target: 4 }), TypeError);
});

test("reading a screenshot says that it is left out", async () => {
  const response = await library.fetch("/v1/water-sort/read", { method: "POST", body: "PNG" });
  assert.equal(response.status, 404);
  assert.match((await response.json()).detail, /left out/);
});

test("a card says that it is left out", async () => {
  const problem = await (await library.fetch("/v1/jugs/daily/2027-03-01?format=png")).json();
  assert.deepEqual([problem.status, problem.field], [422, "format"]);
  assert.match(problem.detail, /left out/);
});

/** Opens a page of a site that has the package, and a worker that answers with it. */
async function openSite(context, policy) {
  const worker = `import { fetch } from "./index.js";
    onmessage = async ({ data }) => postMessage(await (await fetch(...data)).json());
    postMessage("ready");`;
  const files = { "/": "<!doctype html>", "/worker.js": worker };
  for (const name of SCRIPTS) files[`/${name}`] = installed(name);
  const site = createServer(({ url }, response) => {
    response.setHeader("Content-Type", url === "/" ? "text/html" : "text/javascript");
    response.setHeader("Content-Security-Policy", policy);
    response.end(files[url]);
  }).listen(0, "127.0.0.1");
  await once(site, "listening");
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  context.after(() => Promise.all([browser.close(), site.close()]));

  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${site.address().port}/`);
  return { site, page };
}

test("a page whose policy forbids WebAssembly is told what to allow", async (context) => {
  const { page } = await openSite(context, "script-src 'self'");
  const [name, message] = await page.evaluate(async () => {
    const { fetch } = await import("/index.js");
    return fetch("/v1/jugs/generate").catch(({ name, message }) => [name, message]);
  });
  assert.equal(name, "NotSupportedError");
  assert.match(message, /Add 'wasm-unsafe-eval' to its script-src/);
});

test("a page and its worker give hints with the network cut", async (context) => {
  const { site, page } = await openSite(context, "script-src 'self' 'wasm-unsafe-eval'");
  await page.evaluate(async () => {
    window.pourhouse = await import("/index.js");
    window.worker = new Worker("/worker.js", { type: "module" });
    await new Promise((resolve) => (window.worker.onmessage = resolve));
  });
  site.close().closeAllConnections();
  await page.context().setOffline(true);
  const hints = await page.evaluate(async (body) => {
    const request = ["/v1/water-sort/hint?time_limit_ms=5000", { method: "POST", body }];
    window.worker.postMessage(request);
    const { data } = await new Promise((resolve) => (window.worker.onmessage = resolve));
    return [data, await (await window.pourhouse.fetch(...request)).json()];
  }, PLAY);
  assert.deepEqual([hints[0].moves_left, hints[1]], [6, hints[0]]);
});
