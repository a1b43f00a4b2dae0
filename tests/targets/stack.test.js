// The heaviest requests fit the stack of a phone's thread, and leave room for the app that calls.

import assert from "node:assert/strict";
import { test } from "node:test";

import { pictures } from "./pictures.js";
import { PROCESSORS, call } from "./support.js";

/** What the header promises, of the 512 KiB in call.c. */
const MOST_KIB = 384;
/** For work that ends by itself, and for searches that only their time limit ends. */
const [NO_HURRY, BRIEFLY] = ["time_limit_ms=600000", "time_limit_ms=1500"];

const list = (length, item) => Array.from({ length }, (_, index) => item(index));

/** A cup for each colour, well mixed. Neither size may be a multiple of 5 or 7. */
function board(colors, capacity, empty_cups) {
  const layer = (slot) => Math.floor(((slot * 175) % (colors * capacity)) / capacity);
  const cups = list(colors, (cup) => list(capacity, (place) => layer(cup * capacity + place)));
  return { cups, empty_cups };
}

function hidden(puzzle) {
  const below = list(puzzle.cups[0].length - 1, (place) => place);
  return { ...puzzle, special_cups: puzzle.cups.map((_, cup) => ({ cup, hidden: below })) };
}

function unknown(puzzle) {
  const cups = puzzle.cups.map((cup) => [...cup.slice(1).fill("?"), cup.at(-1)]);
  return { ...puzzle, cups };
}

function waterSort() {
  const [largest, tall, wide] = [board(48, 24, 16), board(18, 24, 13), board(48, 4, 4)];
  // Nothing tells the cups of a ring apart, so the search for its standard order goes deepest.
  const rings = { cups: list(48, (cup) => [cup, cup ^ 1]), empty_cups: 2 };
  const special_cups = [
    { cup: 0, lock: { color: 9 } },
    { cup: 48, gives: false },
    { cup: 49, only: 3 },
    { cup: 50, spare: true },
  ];
  const rules = [{}, { rules: "ball" }, { rules: "whole_run" }, { goal: "unmixed" }];
  const boards = [
    ...rules.map((rule) => ({ ...largest, ...rule })),
    ...[wide, rings, { ...wide, special_cups }],
    // The two searches for luck go deepest of all. Whole runs take one inside the other.
    ...[tall, wide, board(27, 8, 4), { ...board(24, 6, 7), rules: "whole_run" }].map(hidden),
  ];
  return [
    ...boards.map((puzzle) => [`analyze?${BRIEFLY}`, puzzle]),
    [`solve?states=true&${BRIEFLY}`, wide],
    [`hint?shuffle=true&${BRIEFLY}`, { puzzle: board(48, 6, 1) }],
    [`hint?blind=true&${BRIEFLY}`, { puzzle: hidden(wide) }],
    [`score?review=true&${BRIEFLY}`, { puzzle: wide, moves: [{ from: 0, to: 48 }] }],
    [`advise?${BRIEFLY}`, unknown(wide)],
    ["draw?format=png&lang=ja", { puzzle: largest }],
    [`generate?colors=20&capacity=8&generator=2&code=a&${NO_HURRY}`],
    [`generate?colors=9&hidden_layers=9&needs_luck=false&code=a&${NO_HURRY}`],
    [`sheet?copies=4&solution=true&code=a&${NO_HURRY}`],
    [`daily/today?time_zone=Asia/Tokyo&format=png&${NO_HURRY}`],
  ].map(([address, body]) => [`water-sort/${address}`, body]);
}

const eightJugs = { capacities: list(8, (jug) => 999_983 - 1009 * jug * jug), target: 1 };
const manyCups = { each: list(1000, (cup) => ({ sides: 2 + (cup % 11), goal: 1 })), flips: 7 };
const answered = [
  ...waterSort(),
  [`jugs/analyze?${BRIEFLY}`, eightJugs],
  [`jugs/graph?format=svg&${NO_HURRY}`, { capacities: [9, 7], target: 1 }],
  [`hypercups/solve?${BRIEFLY}`, manyCups],
].map(([address, body]) => [address, JSON.stringify(body), 200]);

const nested = (depth) => `${"[".repeat(depth)}${"]".repeat(depth)}`;
const requests = [
  ...answered,
  ...Object.values(pictures).map((file) => [`water-sort/read?${NO_HURRY}`, file, 200]),
  // The first is nearly as deep as JSON may be.
  ["water-sort/solve", `{"cups": ${nested(125)}}`, 422],
  ["water-sort/solve", nested(100_000), 400],
  ["water-sort/parse", JSON.stringify({ layout: nested(30_000) }), 422],
];

for (const processor of Object.keys(PROCESSORS)) {
  test(processor, async (context) => {
    let most = 0;
    for (const [address, body, expected] of requests) {
      await context.test(address, (request) => {
        const { status, text, stack } = call(processor, `/v1/${address}`, body);
        const kib = Math.ceil(stack / 1024);
        most = Math.max(most, kib);
        request.diagnostic(`${kib} KiB`);
        assert.equal(status, expected, text);
        assert(kib <= MOST_KIB, `${kib} KiB of stack`);
      });
    }
    context.diagnostic(`The most stack that a call used on ${processor} is ${most} KiB.`);
  });
}
