// Requests whose answers are the same bytes everywhere.

import { readFileSync } from "node:fs";

const document = JSON.parse(readFileSync(new URL("../../openapi/openapi.json", import.meta.url)));

/** Each operation's example, as "Try it out" sends it. A picture has none. */
export function examples() {
  const paths = Object.entries(document.paths).filter(
    ([path]) => path.startsWith("/v1/") && !path.endsWith("/read"),
  );
  return paths.flatMap(([pattern, item]) =>
    Object.values(item).map(({ parameters = [], requestBody }) => {
      const given = parameters.filter((one) => "example" in one);
      const query = given.filter((one) => one.in === "query").map((one) => [one.name, one.example]);
      const path = pattern.replace(/\{.*\}/, given.find((one) => one.in === "path")?.example);
      const example = requestBody?.content["application/json"].example;
      return [`${path}?${new URLSearchParams(query)}`, example && JSON.stringify(example)];
    }),
  );
}

/** The settings of the levels that the library's tests pin. */
function goldenLevels() {
  const range = (min, max) => `min_moves=${min}&max_moves=${max}`;
  const single = [
    ...["", "colors=3", `colors=7&${range(10, 10)}`].map((one) => `water-sort/generate?${one}`),
    ...["", range(4, 8), `max_cups=50&max_sides=12&${range(20, 99)}`].map(
      (one) => `hypercups/generate?${one}`,
    ),
    ...[
      "",
      `jugs=3&${range(4, 8)}`,
      `jugs=3&min_capacity=5&max_capacity=15&${range(4, 8)}`,
      `jugs=3&needs_every_jug=true&${range(4, 8)}`,
      `max_capacity=100&${range(10, 50)}`,
      `jugs=3&max_capacity=100&${range(4, 8)}`,
      `jugs=3&min_capacity=20&max_capacity=90&needs_every_jug=true&${range(25, 30)}`,
    ].map((one) => `jugs/generate?${one}`),
  ];
  const shapes = Array.from({ length: 19 }, (_, index) => index + 2).map(
    (n) =>
      `colors=${n}&capacity=${3 + (n % 6)}&empty_cups=${1 + (n % 4)}&rules=${n % 3 ? "water" : "ball"}`,
  );
  const grades = ["easy", "medium", "hard", "expert"].map(
    (grade) => `colors=9&difficulty=${grade}&${range(20, 30)}`,
  );
  const packs = [...shapes, ...grades, "colors=7&min_moves=25", "colors=20&max_moves=30"];
  return [
    ...single.map((address) => `${address}&code=harbour`),
    ...packs.map((settings) => `water-sort/pack?${settings}&count=2&code=Gr%C3%B6%C3%9Fe`),
    ...["jugs/pack?", "hypercups/pack?", "water-sort/levels?count=32"].map(
      (address) => `${address}&generator=2&code=a`,
    ),
    "water-sort/pack?colors=9&min_score=20&hidden_layers=6&locked_cups=1&count=4&code=a",
    ...["levels?count=60", "levels?from=61&count=60", "levels/1000000?", "daily/2027-03-01?"].map(
      (address) => `water-sort/${address}`,
    ),
    ...Array.from({ length: 14 }, (_, day) => `water-sort/daily/2028-02-${10 + day}?code=mine`),
  ].map((address) => [`/v1/${address}&solution=true&time_limit_ms=600000`]);
}

export const refusals = [
  ["/v1/water-sort/solve", '{"layout": "ABAB/BABB/-/-"}'],
  ["/v1/jugs/solve", "{"],
  ["/v1/water-sort/generate?colors=21"],
  ["/v1/water-sort/daily/2027-02-30"],
  ["/v1/stars?moves=3"],
];

export const requests = [...examples(), ...goldenLevels(), ...refusals].map(([address, body]) => ({
  method: body ? "POST" : "GET",
  address,
  body,
}));
