// `run` has built call.c for each processor, in one folder.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import path from "node:path";

const program = (name) => path.join(process.env.PROGRAMS, name);

export const PROCESSORS = {
  "x86-64": [program("x86-64")],
  ARM: ["qemu-aarch64", program("arm")],
};

/** A program's output. It must succeed. */
export function run([command, ...words], input) {
  const result = spawnSync(command, words, { input, maxBuffer: 1 << 28 });
  if (result.error) throw result.error;
  const failure = `${[command, ...words].join(" ")}: ${result.stderr}`;
  assert.equal(result.signal ?? result.status, 0, failure);
  return result.stdout;
}

/** The status, the body with a character for each byte, and the bytes of stack that were used. */
export function call(processor, address, body) {
  const words = [...PROCESSORS[processor], body ? "POST" : "GET", address];
  const [, status, stack, text] = /^(\d+) (\d+)\n(.*)$/s.exec(run(words, body).toString("latin1"));
  return { status: Number(status), stack: Number(stack), text };
}
