// Starts Firefox or WebKit for one test, with the few commands that it needs.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";

import WebSocket from "ws";

/** Firefox would otherwise call on its maker's services at the start. */
const FIREFOX_PREFERENCES = `
user_pref("network.proxy.type", 0);
user_pref("network.dns.disabled", true);
`;

const clickAt = (x, y) => [
  {
    type: "pointer",
    id: "mouse",
    actions: [
      { type: "pointerMove", x, y },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ],
  },
];

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs a program in a home of its own. It ends with the test, and so do its children. */
async function launch(test, program, argumentsFor) {
  const home = await mkdtemp(path.join(tmpdir(), "pourhouse-browser-"));
  const env = { PATH: process.env.PATH, HOME: home, TMPDIR: home };
  const child = spawn(program, await argumentsFor(home), { env, detached: true, stdio: "ignore" });
  await once(child, "spawn");
  const exited = once(child, "exit");
  test.after(async () => {
    process.kill(-child.pid);
    await exited;
    await rm(home, { recursive: true, force: true, maxRetries: 10 });
  });
}

/** Tries until the program that was just started listens. */
async function connect(attempt) {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === 300) throw error;
      await pause(200);
    }
  }
}

export async function startFirefox(test) {
  const port = await freePort();
  await launch(test, "firefox-esr", async (home) => {
    await writeFile(path.join(home, "user.js"), FIREFOX_PREFERENCES);
    return ["--headless", "--profile", home, `--remote-debugging-port=${port}`];
  });
  const socket = await connect(async () => {
    const opening = new WebSocket(`ws://127.0.0.1:${port}/session`);
    await once(opening, "open");
    return opening;
  });

  let id = 0;
  async function send(method, params) {
    socket.send(JSON.stringify({ id: ++id, method, params }));
    for await (const [text] of on(socket, "message")) {
      const answer = JSON.parse(text);
      if (answer.id !== id) continue;
      assert.equal(answer.type, "success", answer.message);
      return answer.result;
    }
  }
  await send("session.new", { capabilities: {} });
  const { context } = await send("browsingContext.create", { type: "tab" });
  return {
    open: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    reload: () => send("browsingContext.reload", { context, wait: "complete" }),
    click: (x, y) => send("input.performActions", { context, actions: clickAt(x, y) }),
    async evaluate(expression) {
      const options = { expression, target: { context }, awaitPromise: false };
      const { result, exceptionDetails } = await send("script.evaluate", options);
      assert.ok(result, exceptionDetails?.text);
      return result.value;
    },
  };
}

export async function startWebKit(test) {
  const port = await freePort();
  await launch(test, "xvfb-run", () => ["--auto-servernum", "WebKitWebDriver", `--port=${port}`]);
  await connect(() => fetch(`http://127.0.0.1:${port}/status`));

  async function send(route, body) {
    const post = { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/session${route}`, post);
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  }
  const { sessionId } = await send("", { capabilities: {} });
  return {
    open: (url) => send(`/${sessionId}/url`, { url }),
    reload: () => send(`/${sessionId}/refresh`, {}),
    click: (x, y) => send(`/${sessionId}/actions`, { actions: clickAt(x, y) }),
    evaluate: (expression) =>
      send(`/${sessionId}/execute/sync`, { script: `return ${expression}`, args: [] }),
  };
}
