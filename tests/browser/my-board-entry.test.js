// "Solve my board": text as people type it, painting, pictures of any sort, and a small screen.

import assert from "node:assert/strict";

import {
  advisedPuzzle,
  drawn,
  givePicture,
  JUICES,
  paint,
  paste,
  screenshot,
} from "./my-board-support.js";
import {
  assertInView,
  boxesOf,
  button,
  hears,
  labelsOf,
  pageTest,
  sees,
  SMALL_PHONE,
  SMALL_PHONE_ON_ITS_SIDE,
  speech,
  tap,
} from "./support.js";

const LETTERS = [..."ABCDEFGHIJKL"];
const TWELVE = LETTERS.map((_, at) => [0, 1, 2, 3].map((up) => LETTERS[(at + up) % 12]).join(""));

/** Replaces the text, and waits until the service has read it. */
async function type(page, text) {
  const read = page.waitForResponse((one) =>
    one.request().postData()?.includes(JSON.stringify(text)),
  );
  await page.getByLabel("Cups, one a line").fill(text);
  await (await read).finished();
  await page.waitForTimeout(100);
}

async function openText(page) {
  await page.goto("/#/stall/solve");
  await tap(page, "Text");
}

async function setUp(page, name, choices) {
  await tap(page, name);
  for (const [label, option] of Object.entries(choices)) {
    await page.locator("dialog").getByLabel(label).selectOption({ label: option });
  }
  await tap(page, "Done");
}

const cupRules = (page) => labelsOf(page.locator(".editable-board .number"));

pageTest("a layer too many is blamed on its cup, and can be mended", SMALL_PHONE, async (page) => {
  const lines = [...TWELVE, "-", "-"];
  const slip = lines.with(4, `${lines[4]}A`).join("\n");
  await openText(page);
  const byErasing = async () => {
    await button(page, "Cup 5, layer 5").tap();
    await tap(page, "Erase");
  };
  for (const mend of [() => type(page, lines.join("\n")), byErasing]) {
    await type(page, slip);
    await hears(page, "Cup 5 has one layer too many");
    assert.deepEqual(await page.locator(".paint i.off").allTextContents(), ["+1"]);
    assert.equal(await page.locator(".layer").count(), 14 * 4 + 1);
    await page.reload();
    await mend();
    await hears(page, "14 cups");
  }
  assert.equal((await advisedPuzzle(page, () => tap(page, "Solve it"))).capacity, 4);
});

pageTest("empty slots show which way up a text is", SMALL_PHONE, async (page) => {
  await openText(page);
  await page
    .getByLabel("Cups, one a line")
    .pressSequentially("--AB / ABAB / --BA / ----", { delay: 120 });
  await hears(page, "4 cups");
  await sees(page, "read top first");
  const { cups } = await advisedPuzzle(page, () => tap(page, "Solve it"));
  assert.deepEqual(cups, [[..."BA"], [..."BABA"], [..."AB"], []]);
  await hears(page, "Step 1");
  await tap(page, "Board");
  await tap(page, "Flip");
  await sees(page, "read bottom first");
  assert.deepEqual(await drawn(page), ["A|B", "A|B|A|B", "B|A", ""]);
});

pageTest("numbers, words and dashes for an empty cup are no colours", SMALL_PHONE, async (page) => {
  await openText(page);
  await type(page, "1. red blue");
  assert.deepEqual(await drawn(page), ["red|blue"]);
  await type(page, "1. red blue red blue\n2. Blue red blue red\n3. empty\n4. —");
  assert.deepEqual(await drawn(page), ["red|blue|red|blue", "blue|red|blue|red", "", ""]);
});

pageTest("painting past the last cup paints over nothing", SMALL_PHONE, async (page) => {
  await page.goto("/#/stall/solve");
  for (let layer = 0; layer < 24; layer++) await paint(page, "red");
  await tap(page, "Add cup");
  for (let layer = 0; layer < 5; layer++) await paint(page, "blue");
  assert.deepEqual((await drawn(page)).slice(5), [
    "red|red|red|red",
    "blue|blue|blue|blue",
    "blue",
  ]);
  await button(page, "Cup 1, layer 1").tap();
  await tap(page, "Add cup");
  await paint(page, "green");
  assert.deepEqual([(await drawn(page))[0], (await drawn(page))[8]], ["red|red|red|red", "green"]);
});

pageTest(
  "cups keep their rules while lines come and go, and a paste keeps balls",
  SMALL_PHONE,
  async (page) => {
    await openText(page);
    await type(page, "ABAB\nBABA\n-\n-");
    await setUp(page, /^Set up$/, { "The game has": "Balls" });
    await setUp(page, "Set up cup 2", { "Locked until": "Enough pours are made" });
    await setUp(page, "Set up cup 4", { "Layers it holds": "2" });
    for (const text of ["ABAB\n-\n-", "C\nABAB\nBAB\n-\n-", "CCCA\nABAB\nDDDD\nBABC\n-\n-"]) {
      await type(page, text);
    }
    const { capacities, special_cups } = await advisedPuzzle(page, () => tap(page, "Solve it"));
    assert.deepEqual(capacities, [4, 4, 4, 4, 4, 2]);
    assert.deepEqual(special_cups.map(Object.keys), [
      ["cup", "lock"],
      ["cup", "spare"],
    ]);
    assert.equal(special_cups[0].cup, 3);

    await tap(page, "Board");
    await paste(page, "XYXY/YXYX/-/-");
    await hears(page, "4 cups");
    const pasted = await advisedPuzzle(page, () => tap(page, "Solve it"));
    assert.deepEqual([pasted.rules, pasted.special_cups], ["ball", undefined]);
  },
);

pageTest(
  "a cup that is made shorter is a spare, unless the player says not",
  SMALL_PHONE,
  async (page) => {
    await openText(page);
    await type(page, "ABAB\nBABA\n-\n-");
    const spare = "Set up cup 4; must end empty";
    for (const [height, rules] of [
      ["2", spare],
      ["4", "Set up cup 4"],
      ["3", spare],
    ]) {
      await setUp(page, "Set up cup 4", { "Layers it holds": height });
      assert.equal((await cupRules(page))[3], rules);
    }
    await tap(page, "Set up cup 4");
    await page.getByRole("checkbox", { name: "Must end empty" }).uncheck();
    await page.getByLabel("Layers it holds").selectOption("2");
    assert.equal((await cupRules(page))[3], "Set up cup 4");
  },
);

pageTest("Solve it asks about open doubts first", SMALL_PHONE, async (page) => {
  const { red, blue } = JUICES;
  const json = {
    puzzle: {
      cups: [[red, blue, red, blue], [blue, red, blue, red], [], []],
      capacities: [4, 4, 4, 2],
    },
    boxes: [0, 1, 2, 3].map((cup) => ({ x: 20 + 110 * cup, y: 200, width: 60, height: 200 })),
    sure: false,
    doubts: [{ cup: 1, layer: 2 }],
  };
  await page.route("**/read", (route) => route.fulfill({ json }));
  await page.goto("/#/stall/solve");
  await givePicture(page, await screenshot(page));
  await button(page, "Cup 1, layer 1: red").tap();
  await tap(page, "Solve it");
  await hears(page, "Before I solve it: Cup 2, layer 3: is it blue?");
  await tap(page, "Yes, that’s right");
  const { special_cups } = await advisedPuzzle(page, () => tap(page, "Solve it"));
  assert.deepEqual(special_cups, [{ cup: 3, spare: true }], "a picture's short cup is a spare");
});

pageTest("a picture with no board offers painting beside it", SMALL_PHONE, async (page) => {
  await page.goto("/#/stall/solve");
  await paint(page, "red");
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="700"><circle r="300" fill="teal"/></svg>';
  await givePicture(page, { name: "sea.svg", mimeType: "image/svg+xml", buffer: Buffer.from(svg) });
  await hears(page, "You can paint them");
  assert.equal((await drawn(page))[0], "red");
  await tap(page, "Paint them");
  await paint(page, "blue");
  assert.equal((await drawn(page))[0], "blue");
  await button(page, "Enlarge your screenshot").waitFor();
});

pageTest("a picture beyond the service's limits is shrunk and read", SMALL_PHONE, async (page) => {
  await page.goto("/#/stall/solve");
  const small = await screenshot(page);
  const base64 = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = Object.assign(document.createElement("canvas"), { width: 3840, height: 6880 });
      canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
      return canvas.toDataURL("image/jpeg").split(",")[1];
    },
    [...small.buffer],
  );
  // 26 megapixels, and over 8 MiB with what follows the picture.
  const buffer = Buffer.concat([Buffer.from(base64, "base64"), Buffer.alloc(9 << 20)]);
  await givePicture(page, { name: "photo.jpg", mimeType: "image/jpeg", buffer });
  await hears(page, "6 cups");
  assert.equal((await drawn(page))[3], "yellow|blue|red|yellow");
});

for (const phone of [SMALL_PHONE, SMALL_PHONE_ON_ITS_SIDE]) {
  const size = `${phone.viewport.width} by ${phone.viewport.height}`;

  pageTest(
    `at ${size}, Solve it stays in view, and the picture can be enlarged`,
    phone,
    async (page) => {
      await page.goto("/");
      await page.getByRole("link", { name: "Solve", exact: true }).tap();
      await givePicture(page, await screenshot(page));
      await hears(page, "6 cups");
      await page.evaluate(() => scrollTo(0, 0));
      await assertInView(page, ".tools button, .paint, .bubble");
      await tap(page, "Enlarge your screenshot");
      await tap(page, "Zoom in");
      const [picture] = await boxesOf(page.locator(".zoomable img"));
      assert.ok(picture.width > 260, `it is ${picture.width} wide`);
    },
  );

  pageTest(`at ${size}, a question and its cup are in view together`, phone, async (page) => {
    await page.goto(`/#/stall/solve?layout=${LETTERS.map((top) => `???${top}`).join("/")}/-/-`);
    for (let question = 0; question < 2; question++) {
      await hears(page, "Step");
      await assertInView(page, ".slot, .figure, .tools");
      while (/Step/.test(await speech(page).textContent())) await tap(page, "Next");
      await assertInView(page, ".slot[data-mark], .asking, .bubble, .tools");
      const [[marked], [counter]] = [
        await boxesOf(page.locator(".slot[data-mark]")),
        await boxesOf(page.locator(".counter-front")),
      ];
      assert.ok(marked.bottom <= counter.top + 1 || marked.right <= counter.left, "it is covered");
      await page.locator(".paint").nth(question).tap();
    }
  });
}
