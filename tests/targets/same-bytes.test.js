// The C library gives the same bytes on ARM as on x86-64.

import assert from "node:assert/strict";
import { test } from "node:test";

import { refusals, requests } from "../bindings/samples.js";
import { pictures } from "./pictures.js";
import { call } from "./support.js";

const NO_HURRY = "time_limit_ms=600000";
const KINDS = ["water-sort", "jugs", "hypercups"];

/** Returns the status. */
function assertSame(address, body) {
  const [expected, actual] = ["x86-64", "ARM"].map((processor) => call(processor, address, body));
  assert.deepEqual([actual.status, actual.text], [expected.status, expected.text], address);
  return actual.status;
}

test("every example, the pinned levels and some refusals", () => {
  const refused = requests.filter(({ address, body }) => assertSame(address, body) !== 200);
  assert.equal(refused.length, refusals.length);
});

for (const kind of KINDS) {
  test(`the dealing of a class's sheets of ${kind}`, () => {
    assert.equal(assertSame(`/v1/${kind}/sheet?copies=3&count=2&code=a&${NO_HURRY}`), 200);
  });

  test(`a card of ${kind}`, () => {
    assert.equal(assertSame(`/v1/${kind}/daily/2027-03-01?format=png&${NO_HURRY}`), 200);
  });
}

for (const [name, file] of Object.entries(pictures)) {
  test(`a screenshot: ${name}`, () => {
    assert.equal(assertSame(`/v1/water-sort/read?${NO_HURRY}`, file), 200);
  });
}
