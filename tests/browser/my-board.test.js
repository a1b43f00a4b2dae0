// "Solve my board": from a picture, text or taps to the last pour.

import assert from "node:assert/strict";

import {
  drawn,
  followSteps,
  isHidden,
  JUICES,
  LEVEL,
  nextWords,
  paint,
  paints,
  screenshot,
} from "./my-board-support.js";
import {
  ANIMATED,
  button,
  cupLabels,
  focusedName,
  follow,
  hears,
  pageTest,
  PHONE,
  press,
  store,
} from "./support.js";

pageTest(
  "a picture leads to a finished level, through a restart and a reload",
  PHONE,
  async (page) => {
    await page.goto("/");
    await follow(page, "Solve");
    const picture = await screenshot(page);
    const chooser = page.waitForEvent("filechooser");
    await press(page, "Choose a screenshot");
    await (await chooser).setFiles(picture);
    await page.waitForFunction(() => document.querySelector(".source img")?.naturalWidth > 0);
    const seen = LEVEL.map((layers, cup) =>
      layers.map((name, at) => (isHidden(cup, at) ? "hidden" : name)).join("|"),
    );
    assert.deepEqual(await drawn(page), seen);
    assert.deepEqual((await paints(page)).slice(0, 3), [
      "red, lacks 1",
      "blue, lacks 2",
      "yellow, lacks 2",
    ]);

    await press(page, "Solve it");
    await hears(page, "These steps win");
    const asked = [];
    await followSteps(page, structuredClone(LEVEL), asked, () => asked.length === 3);
    const [words, cups] = [await nextWords(page), await cupLabels(page)];
    await follow(page, "Jugs");
    await follow(page, "Solve");
    await page.reload();
    assert.deepEqual([await nextWords(page), await cupLabels(page)], [words, cups]);

    await press(page, "Restart");
    await hears(page, "Step 1");
    await press(page, "Board");
    const remembered = await drawn(page);
    assert.equal(remembered.join().match(/hidden in the game/g).length, 3);
    await page.waitForFunction(() => document.querySelector(".source img")?.naturalWidth > 0);
    await page.locator("input[type=file]").setInputFiles(picture);
    await page.locator(".tools button:not([aria-disabled])", { hasText: "Undo" }).waitFor();
    assert.deepEqual(await drawn(page), remembered, "a new picture of the level forgets nothing");

    await press(page, "Solve it");
    const level = structuredClone(LEVEL);
    await followSteps(page, level, asked, (said) => said.startsWith("Sorted"));
    assert.deepEqual(
      level.map((layers) => layers.length * new Set(layers).size).sort(),
      [0, 0, 4, 4, 4, 4],
    );
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  },
);

pageTest("a pasted picture's doubts are marked, and each is settled with a tap", async (page) => {
  const [red, blue] = [JUICES.red, JUICES.blue];
  const json = {
    puzzle: { cups: [[red, blue, red], [blue, red, red], []], capacity: 3, rules: "ball" },
    boxes: [0, 1, 2].map((cup) => ({ x: 85 + 125 * cup, y: 200, width: 60, height: 200 })),
    sure: false,
    doubts: [{ cup: 1, layer: 2 }, { cup: 2 }],
  };
  await page.route("**/read", (route) => route.fulfill({ json }), { times: 1 });
  await page.goto("/#/stall/solve");
  await hears(page, "Give me a screenshot");
  const give = (kind, bytes) =>
    page.evaluate(
      ([kind, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], "level.png"));
        const paste = new ClipboardEvent(kind, { clipboardData: data });
        document.dispatchEvent(
          kind === "drop" ? new DragEvent(kind, { dataTransfer: data }) : paste,
        );
      },
      [kind, [...bytes]],
    );
  await give("paste", (await screenshot(page)).buffer);
  await hears(page, "2 places to check. Cup 2, layer 3: is it red?");
  assert.equal(await page.locator(".doubtful").count(), 2);
  assert.deepEqual((await paints(page)).slice(0, 2), ["red, has 1 too many", "blue, lacks 1"]);
  await paint(page, "blue");
  await hears(page, "Is cup 3 right");
  await press(page, "Yes, that’s right");
  assert.equal(await page.locator(".doubtful").count(), 0);

  await give("drop", [1, 2, 3]);
  await hears(page, /PNG/);
  await press(page, "Solve it");
  await hears(page, /It takes \d+ moves, no fewer. Step 1 of \d+: move 1 ball of/);
  assert.equal(await page.locator(".ball").count(), 6);
});

pageTest(
  "a board is painted and followed by keyboard, with a special cup",
  ANIMATED,
  async (page) => {
    await page.goto("/#/stall/solve");
    await button(page, "Cup 1, layer 1").focus();
    await page.keyboard.type("??brrbg");
    assert.equal(await focusedName(page), "Cup 2, layer 4: empty");
    await press(page, "Solve it");
    await hears(page, "cannot all fill their cups: red lacks 2, blue lacks 2 and green lacks 3");
    await button(page, "Cup 2, layer 4").focus();
    for (const key of ["Backspace", "b", "r", "ArrowRight", "ArrowLeft", "ArrowDown", "Enter"])
      await page.keyboard.press(key);
    await page.getByLabel("Locked until").selectOption("A colour is complete");
    await page.getByLabel("That colour").selectOption("blue");
    await page.keyboard.press("Escape");
    await page.locator(".number:focus").waitFor();
    assert.equal(await focusedName(page), "Set up cup 3; locked until a cup of blue is complete");
    assert.deepEqual((await drawn(page)).slice(0, 3), [
      "hidden|hidden|blue|red",
      "red|blue|blue|red",
      "",
    ]);

    await press(page, "Solve it");
    await hears(page, "Step 1");
    assert.match((await cupLabels(page))[2], /locked until a cup of blue/);
    while (!/What appeared/.test(await nextWords(page))) await page.keyboard.press("Enter");
    assert.equal(await focusedName(page), "red, lacks 1");
    await page.getByRole("radio", { name: "2" }).check();
    await paint(page, "red");
    await hears(page, "red has 5 layers and blue has 3");
    await press(page, "It wasn’t red");
    await paint(page, "blue");
    await hears(page, "Now I know every layer");
    assert.equal(await focusedName(page), "Next");
  },
);

pageTest("typed text is drawn as the service reads it, and can be flipped", async (page) => {
  await page.goto("/#/stall/solve");
  await press(page, "Text");
  const text = page.getByLabel("Cups, one a line");
  await text.fill("Light blue lime lilac\nlime light blue");
  await button(page, "lilac, lacks 3").waitFor();
  assert.deepEqual(await drawn(page), ["Light blue|lime|lilac", "lime|Light blue"]);

  const names = ["a", "A", "ab", "Ab", "aB", "a b", "1", "11", "kiwi", "#f01010", "#f01212", "red"];
  await text.fill(names.map((name) => `${name},${name}`).join("\n"));
  await page.locator(".paint [aria-label=🥝]").waitFor();
  const looks = await page
    .locator(".paint .swatch")
    .evaluateAll((all) => all.map((one) => [one.innerHTML, one.style.cssText]));
  for (const part of [0, 1])
    assert.equal(new Set(looks.map((look) => look[part])).size, names.length + 1);

  await text.fill("tubes = [['x', 'y', 'y'], ['y', 'x', 'x'], []]");
  await button(page, "x, 3 layers").waitFor();
  await press(page, "Flip");
  await page.reload();
  assert.deepEqual(await drawn(page), ["y|y|x", "x|x|y", ""]);
  await button(page, "Cup 1, layer 1").click();
  await press(page, "Erase");
  assert.equal(await text.inputValue(), "xy\nyxx\n-");
  await press(page, "Undo");
  await press(page, "Solve it");
  await hears(page, "It takes 3 pours, no fewer");
});

pageTest(
  "text that is no board is explained, and the board before it is not solved",
  async (page) => {
    await page.goto("/#/stall/solve");
    await press(page, "Text");
    const text = page.getByLabel("Cups, one a line");
    await text.fill("[A,B,A,B]\n[B,A");
    await hears(page, "On line 2, “[B,A” has a bracket that is not closed.");
    await text.fill("ABAB\nBABA\n-\n-");
    await hears(page, "4 cups");
    await text.fill("A-AB\nABAB\n-");
    await hears(page, "Cup 1 has an empty slot under liquid.");
    await press(page, "Solve it");
    await page.reload();
    await press(page, "Solve it");
    await hears(page, "Cup 1 has an empty slot under liquid.");
  },
);

pageTest("Solve it waits until the latest text has been read", async (page) => {
  await page.route("**/parse?*", (route) => setTimeout(() => route.continue(), 300));
  await page.goto("/#/stall/solve");
  await press(page, "Text");
  await page.getByLabel("Cups, one a line").fill("ABAB\nBABA\n-\n-");
  await press(page, "Solve it");
  await hears(page, "It takes 7 pours");
});

pageTest("an address opens its board, keeps its step, and counts cups from 1", async (page) => {
  await store(page, { "pourhouse/v1/solve/own": '{"draft": {"cups": [null]}, "walk": 7}' });
  await page.goto("/#/stall/solve");
  await hears(page, "Give me a screenshot");
  await page.goto(
    "/#/stall/solve?layout=red+kiwi+kiwi%0Akiwi+red+red%0A-&order=top_first&capacity=3",
  );
  await hears(page, "It takes 3 pours, no fewer");
  assert.equal((await cupLabels(page))[0], "Cup 1, from the top: red, kiwi, kiwi; full");
  await press(page, "Next");
  await page.reload();
  await hears(page, "Step 2 of 3");

  for (const [query, words] of [
    [
      "AAAB/BBAA/-",
      "A has 5 layers and B has 3. One A is probably meant to be B: look in cups 1 and 2.",
    ],
    ["ABAB/BABAA/-&capacity=4", "Cup 2 has 5 layers, but holds only 4."],
    ["ABAB/BABA", /In text, write - for each\.$/],
    ["ABAB/BABA/..", /Set each cup's height/],
    ["ABAB/BABA/-%0AABCA/BCAB/CABC/-", /several boards/],
    ["ABAB/BABA/-&rules=sand", "water or balls"],
    ["PPLP/MPLL/MMML/-&order=top_first", "cannot be solved"],
  ]) {
    await page.goto(`/#/stall/solve?layout=${query}`);
    await hears(page, words);
  }
  await press(page, "Flip it");
  assert.match(page.url(), /#\/stall\/solve$/);
  await press(page, "Solve it");
  await hears(page, "It takes 6 pours");
});

pageTest("a lost try asks for a restart, and the next knows more", async (page) => {
  await page.goto("/#/stall/solve?layout=???A/???B/???C/???D/???E/-");
  let words;
  while (!/lost/.test((words = await nextWords(page)))) {
    if (/Step/.test(words)) await page.keyboard.press("ArrowRight");
    else await page.locator(".paint:has(i:not(.whole))").last().click();
  }
  assert.match(words, /This try is lost\. I remember \d hidden layer/);
  await press(page, /^Restart$/);
  await hears(page, /Step 1|cannot be solved/);
});

pageTest("a win is shown as sure if it is proved, and otherwise as a chance", async (page) => {
  await page.goto("/#/stall/solve?layout=???A/???B/???A/-/-");
  await hears(page, /These steps win, whatever is hidden\./);
  await page.getByText("Sure to win").waitFor();
  await page.goto("/#/stall/solve?layout=???A/???B/???C/???D/-");
  await hears(page, /About \d+% to win/);
});
