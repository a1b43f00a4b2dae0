// Times the built package on a file of boards. `cargo bench --bench ways_in` runs it.

import { readFileSync } from "node:fs";

import { call } from "./dist/index.js";

/** @param {() => Promise<unknown>} work */
async function milliseconds(work) {
  const began = performance.now();
  await work();
  return Math.round(performance.now() - began);
}

const hint = () => call("POST", "/v1/water-sort/hint", '{"puzzle": {"layout": "ABAB/BABA/-/-"}}');
console.log(`JavaScript, loading and a first hint: ${await milliseconds(hint)} ms`);

const bodies = readFileSync(process.argv[2], "utf8").trim().split("\n");
async function solveAll() {
  for (const body of bodies) {
    const { status } = await call("POST", "/v1/water-sort/solve", body);
    if (status !== 200) throw new Error(`${status} for ${body}`);
  }
}
const passes = [];
for (let pass = 0; pass < 3; pass++) passes.push(await milliseconds(solveAll));
console.log(`JavaScript: first pass ${passes[0]} ms, best ${Math.min(...passes)} ms`);
