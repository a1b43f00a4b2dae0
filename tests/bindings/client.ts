// A client that was written for the server, with only its `fetch` changed.

import createClient from "openapi-fetch";
import { fetch, type components, type paths } from "pourhouse";

const client = createClient<paths>({ baseUrl: "http://localhost", fetch });

const level = await client.GET("/v1/water-sort/levels/{number}", {
  params: { path: { number: 30 } },
});
if (!level.data) throw new Error(level.error?.detail);
const { puzzle } = level.data;

const moves: components["schemas"]["WaterSortMove"][] = [];
for (;;) {
  const { data } = await client.POST("/v1/water-sort/hint", { body: { puzzle, moves } });
  if (!data?.move) break;
  moves.push(data.move);
}
const score = await client.POST("/v1/water-sort/score", { body: { puzzle, moves } });
console.log(`${score.data?.stars} stars`);

// @ts-expect-error A score needs the moves.
await client.POST("/v1/water-sort/score", { body: { puzzle } });
