// Hints and reviews that know no more of hidden layers than the player does.

import assert from "node:assert/strict";

import {
  api,
  asQuery,
  button,
  cup,
  hears,
  labelsOf,
  offers,
  pageTest,
  pour,
  press,
  sees,
  SMALL_PHONE,
  speech,
  starsAwarded,
  tap,
} from "./support.js";

/** Only the top layers show. */
const hiding = (layout) => ({
  layout,
  special_cups: layout
    .split("/")
    .flatMap((layers, cup) =>
      layers.length > 1 ? [{ cup, hidden: [...Array(layers.length - 1).keys()] }] : [],
    ),
});

async function open(page, puzzle, document = "/") {
  await page.goto(`${document}#/water-sort/custom?${asQuery(puzzle)}`);
  await hears(page, "please");
}

/** Asks for a hint, and gives the request with its answer. */
async function askForHint(page) {
  const answered = page.waitForResponse("**/hint*");
  await button(page, "Hint").tap();
  const response = await answered;
  assert.equal(response.status(), 200);
  const hint = await response.json();
  if (hint.move) await page.locator("[data-mark=to]").waitFor();
  return { url: response.url(), moves: response.request().postDataJSON().moves, hint };
}

for (const document of ["/", "/embed"]) {
  pageTest(
    `at ${document}, boards that look alike get the same hint`,
    SMALL_PHONE,
    async (page) => {
      const said = new Set();
      for (const layout of ["BBBA/CCCB/AAAC/-/-", "CBCA/ACAB/BABC/-/-", "ACBA/BACB/CBAC/-/-"]) {
        await page.goto("healthz");
        await open(page, hiding(layout), document);
        assert.match((await askForHint(page)).url, /blind=true/);
        said.add(await speech(page).textContent());
      }
      assert.equal(said.size, 1);
      assert.match([...said][0], /^Pour .*\. You can win whatever is hidden\.$/);
    },
  );
}

pageTest("a guess is called one, and a hidden loss is not announced", SMALL_PHONE, async (page) => {
  const [puzzle, fatal] = [hiding("CCCB/AABA/BACB/-"), { from: 1, to: 3 }];
  assert.equal((await api("water-sort/hint", { puzzle, moves: [fatal] })).status, "stuck");
  await open(page, puzzle);
  await askForHint(page);
  await hears(page, /I see no sure way\. My best guess: pour .* About \d+% to win\./);
  await pour(page, fatal);
  assert.equal((await askForHint(page)).hint.status, "uncertain");
  assert.deepEqual(await offers(page), []);
});

pageTest("a dead end in plain sight has its ways out", SMALL_PHONE, async (page) => {
  await open(page, hiding("CCCB/AABA/BACB/-"));
  await pour(page, { from: 1, to: 3 }, { from: 0, to: 1 });
  await button(page, "Start over").waitFor();
  assert.ok((await offers(page)).includes("Add a cup"));
});

pageTest(
  "what was seen outlasts undos, restarts, an extra cup and a reload",
  SMALL_PHONE,
  async (page) => {
    const puzzle = {
      layout: "ABAB/BABA/-/-",
      special_cups: [
        { cup: 0, hidden: [1, 2] },
        { cup: 1, hidden: [2] },
      ],
    };
    const [undo, restart] = [{ action: "undo" }, { action: "restart" }];
    const [first, second, third] = [
      { from: 0, to: 2 },
      { from: 0, to: 3 },
      { from: 1, to: 4 },
    ];
    await open(page, puzzle);
    assert.equal((await askForHint(page)).hint.moves_left, null);
    await pour(page, first, second);
    await tap(page, "Restart");
    await tap(page, "Undo");
    assert.deepEqual((await askForHint(page)).moves, [first, second]);
    await tap(page, "Restart");
    await tap(page, "Extra cup");
    await pour(page, third);
    await tap(page, "Undo");
    await tap(page, "Undo");
    await page.reload();
    await cup(page, 0).waitFor();
    const { moves } = await askForHint(page);
    assert.deepEqual(moves, [first, second, undo, undo, { action: "add_cup" }, third, restart]);
    await hears(page, /You can finish in \d+ pours/);
  },
);

pageTest(
  "the review calls bad luck by its name, and still names a mistake",
  SMALL_PHONE,
  async (page) => {
    const puzzle = hiding("BCAA/AACB/BCCB/-/-");
    async function finishByHints(moves) {
      for (let hint; (hint = await api("water-sort/hint?blind=true", { puzzle, moves })).move;) {
        moves.push({ from: hint.move.from, to: hint.move.to });
      }
      await pour(page, ...moves);
      await starsAwarded(page);
      await sees(page, "Knowing every layer, it takes");
      await tap(page, "Review my pours");
      await page.locator(".chip").first().waitFor();
      return labelsOf(page.locator(".chip"));
    }
    await open(page, puzzle);
    const followed = await finishByHints([]);
    assert.match(followed.join(), /Bad luck/);
    assert.doesNotMatch(followed.join(), /cost|Better|dead end/);
    await sees(page, "just bad luck");

    await page.reload();
    const careless = await finishByHints([
      { from: 1, to: 3 },
      { from: 3, to: 4 },
    ]);
    assert.match(careless[1], /It cost 1 extra pour/);
  },
);

pageTest("a board that hides nothing is asked about as it stands", SMALL_PHONE, async (page) => {
  await open(page, { layout: "ABAB/BABA/-/-" });
  await pour(page, { from: 0, to: 2 });
  await press(page, "Undo");
  const { url, moves } = await askForHint(page);
  assert.deepEqual([new URL(url).search, moves], ["", []]);
});
