// The static C library.

import assert from "node:assert/strict";
import { test } from "node:test";

import { run } from "./support.js";

test("from several threads with small stacks, valgrind finds no fault and no leak", () => {
  // The solver's tables are built once and kept, so memory that is still pointed to is no leak.
  const checks = ["--quiet", "--error-exitcode=9", "--leak-check=full"];
  const leaks = [
    "--show-leak-kinds=definite,indirect",
    "--errors-for-leak-kinds=definite,indirect",
  ];
  const result = run("valgrind", [...checks, ...leaks, "./threads"], { encoding: "utf8" });
  assert.deepEqual([result.status, result.stdout, result.stderr], [0, "4 threads agree\n", ""]);
});
