// Starts the debug server for a test file.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import http from "node:http";
import path from "node:path";
import { createInterface } from "node:readline";
import { after } from "node:test";

const target = process.env.CARGO_TARGET_DIR ?? new URL("../../target", import.meta.url).pathname;

/** Gives its origin. */
export async function startService(...flags) {
  const server = spawn(
    path.join(target, "debug/pourhouse"),
    ["--host=127.0.0.1", "--port=0", "--log=error", ...flags],
    { stdio: ["ignore", "pipe", "inherit"] },
  );
  process.on("exit", () => server.kill());
  after(() => server.kill());
  const [firstLine] = await once(createInterface(server.stdout), "line");
  return `http://${/127\.0\.0\.1:\d+/.exec(firstLine)[0]}`;
}

export const origin = await startService();

export async function api(route, json, status = 200) {
  const post = json && { method: "POST", body: JSON.stringify(json) };
  const response = await fetch(`${origin}/v1/${route}`, post);
  assert.equal(response.status, status);
  return response.json();
}

/** Serves the service under a path, which it strips. Setting `isDown` makes it hang up instead. */
export async function startProxy(prefix) {
  const proxy = { isDown: false };
  const listener = http.createServer((request, response) => {
    const { url, method, headers } = request;
    if (proxy.isDown) return response.destroy();
    if (!url.startsWith(`${prefix}/`)) return response.writeHead(404).end();
    const onward = http.request(origin + url.slice(prefix.length), { method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(onward.on("error", () => response.destroy()));
  });
  await once(listener.listen(0, "127.0.0.1").unref(), "listening");
  proxy.baseURL = `http://127.0.0.1:${listener.address().port}${prefix}/`;
  return proxy;
}

/** Another site, which records the messages of its frames and gives each the height it asks for. */
export async function startSite(host) {
  const script = `
    window.messages = [];
    addEventListener("message", ({ data, origin }) => {
      messages.push({ ...data, origin });
      if (data.height) document.querySelector("iframe").height = data.height;
    });`;
  const listener = http.createServer((request, response) => {
    const body = new URL(request.url, "http://site").searchParams.get("body");
    response.writeHead(200, { "Content-Type": "text/html" });
    response.end(`<!doctype html><script>${script}</script>${body}`);
  });
  await once(listener.listen(0, "127.0.0.1").unref(), "listening");
  const origin = `http://${host}:${listener.address().port}`;
  return { origin, pageWith: (body) => `${origin}/?${new URLSearchParams({ body })}` };
}
