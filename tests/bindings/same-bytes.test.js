// The server, the command line, JavaScript and C give the same bytes.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test } from "node:test";

import { examples, refusals, requests } from "./samples.js";
import { library, outside, run } from "./support.js";

async function fromServer() {
  const flags = ["--port=0", "--log=error", "--cache-mib=0", "--max-time-limit-ms=600000"];
  const server = spawn(outside("pourhouse"), flags, { stdio: ["ignore", "pipe", "inherit"] });
  try {
    const [greeting] = await once(createInterface(server.stdout), "line");
    const answers = [];
    for (const { method, address, body } of requests) {
      const response = await fetch(greeting.split(" ").pop() + address, { method, body });
      const text = Buffer.from(await response.arrayBuffer()).toString("latin1");
      answers.push({ status: response.status, type: response.headers.get("content-type"), text });
    }
    return answers;
  } finally {
    server.kill("SIGINT");
  }
}

const expected = await fromServer();

test("the requests cover every operation, and only the refusals are refused", () => {
  assert(examples().length >= 27);
  const refused = requests.filter((_, index) => expected[index].status !== 200);
  assert.deepEqual(refused, requests.slice(-refusals.length));
});

test("the command line", () => {
  for (const [index, { address, body }] of requests.entries()) {
    const { pathname, searchParams } = new URL(address, "http://localhost");
    const flags = [...searchParams].map(
      ([name, value]) => `--${name.replaceAll("_", "-")}=${value}`,
    );
    const words = [...pathname.split("/").slice(2), ...flags, ...(body ? [body] : [])];
    const { status, stdout, stderr } = run(outside("pourhouse"), words, { encoding: "latin1" });
    const { text, status: http } = expected[index];
    assert.deepEqual([status, stdout, stderr], http === 200 ? [0, text, ""] : [2, "", `${text}\n`]);
  }
});

test("JavaScript", async () => {
  for (const [index, { method, address, body }] of requests.entries()) {
    const { status, mediaType: type, body: bytes } = await library.call(method, address, body);
    const text = Buffer.from(bytes).toString("latin1");
    assert.deepEqual({ status, type, text }, expected[index], address);
  }
});

test("C", () => {
  const words = requests.flatMap(({ method, address, body }) => [method, address, body ?? ""]);
  const fields = run(outside("requests"), words, { encoding: "latin1" }).stdout.split("\0");
  for (const [index, { address }] of requests.entries()) {
    const [status, type, text] = fields.slice(3 * index);
    assert.deepEqual({ status: Number(status), type, text }, expected[index], address);
  }
});
