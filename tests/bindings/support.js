// `run` has installed the program, the package and the libraries in one folder.

import { spawnSync } from "node:child_process";
import path from "node:path";
import { pathToFileURL } from "node:url";

export const outside = (name) => path.join(process.env.OUTSIDE, name);
export const SCRIPT = outside("node_modules/pourhouse/dist/index.js");
export const library = await import(pathToFileURL(SCRIPT));

export function run(program, words, options) {
  const result = spawnSync(program, words, { cwd: outside(""), maxBuffer: 1 << 28, ...options });
  if (result.error) throw result.error;
  return result;
}

/** A board whose fewest moves no search will prove. */
export function endlessBoard() {
  const layers = Array.from({ length: 288 }, (_, slot) => Math.floor(((slot * 175) % 288) / 6));
  const cups = Array.from({ length: 48 }, (_, cup) => layers.slice(6 * cup, 6 * cup + 6));
  return JSON.stringify({ cups, empty_cups: 4, rules: "ball" });
}
