// Plays each kind of puzzle through the generated TypeScript types. Takes the server's address.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import createClient from "openapi-fetch";
import type { paths } from "./generated/pourhouse.js";

const client = createClient<paths>({ baseUrl: process.argv[2] });
const params = { query: { code: "harbour" } };

function answer<T>(result: { data?: T; error?: unknown }): T {
  assert(result.data !== undefined, JSON.stringify(result.error));
  return result.data;
}

const document: { paths: Record<string, Record<string, { operationId: string }>> } = await (
  await fetch(`${process.argv[2]}/openapi.json`)
).json();
const generated = readFileSync("generated/pourhouse.d.ts", "utf8");
const operations = Object.values(document.paths).flatMap((item) => Object.values(item));
for (const { operationId } of operations) {
  assert(generated.includes(`operations["${operationId}"]`), `${operationId} was dropped`);
}

{
  const level = answer(await client.GET("/v1/water-sort/generate", { params }));
  const { puzzle } = level;
  const board: string[][] | undefined = puzzle.cups;
  assert.equal(board?.length, 7);
  const { moves = [] } = answer(await client.POST("/v1/water-sort/solve", { body: puzzle }));
  const score = answer(await client.POST("/v1/water-sort/score", { body: { puzzle, moves } }));
  assert.deepEqual([score.stars, score.move_count], [3, level.fewest_moves]);
  const svg = answer(await client.POST("/v1/water-sort/draw", { body: { puzzle }, parseAs: "text" }));
  assert(svg.startsWith("<svg"));
}

{
  const { puzzle, fewest_moves } = answer(await client.GET("/v1/jugs/generate", { params }));
  const { moves = [] } = answer(await client.POST("/v1/jugs/solve", { body: puzzle }));
  const score = answer(await client.POST("/v1/jugs/score", { body: { puzzle, moves } }));
  assert.deepEqual([score.stars, score.move_count], [3, fewest_moves]);
}

{
  const { puzzle, fewest_moves } = answer(await client.GET("/v1/hypercups/generate", { params }));
  const { moves = [] } = answer(await client.POST("/v1/hypercups/solve", { body: puzzle }));
  const score = answer(await client.POST("/v1/hypercups/score", { body: { puzzle, moves } }));
  assert.deepEqual([score.stars, score.move_count], [3, fewest_moves]);
}

// @ts-expect-error The types refuse a flat board, as the service does.
const { error } = await client.POST("/v1/water-sort/solve", { body: { cups: [1, 2] } });
assert.deepEqual([error?.code, error?.field], ["invalid_input", "cups[0]"]);

console.log(`TypeScript: ${operations.length} operations, and three stars in each kind`);
