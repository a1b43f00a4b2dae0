// Plays "another game" beside "Solve my board".

import assert from "node:assert/strict";

import { hears, labelsOf, press, speech } from "./support.js";

export const JUICES = { red: "#e03030", blue: "#3058e0", green: "#38b048", yellow: "#f0d838" };
/** Bottom first. In its first three cups only the top layer shows, and no green does. */
export const LEVEL = [
  ["green", "green", "blue", "red"],
  ["yellow", "red", "green", "blue"],
  ["blue", "green", "yellow", "red"],
  ["yellow", "blue", "red", "yellow"],
  [],
  [],
];
export const isHidden = (cup, layer) => cup < 3 && layer < 3;

/** A phone's screenshot of a board, by default the level's start. */
export async function screenshot(page, board = LEVEL, hides = isHidden) {
  const cups = board.map((layers, cup) =>
    layers.map((name, layer) => (hides(cup, layer) ? null : JUICES[name])),
  );
  const address = await page.evaluate((cups) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 480, height: 860 });
    const pen = canvas.getContext("2d");
    const fill = (colour, ...box) => Object.assign(pen, { fillStyle: colour }).fillRect(...box);
    fill("#141a33", 0, 0, 480, 860);
    Object.assign(pen, { font: "bold 32px sans-serif", textAlign: "center", lineWidth: 4 });
    cups.forEach((layers, cup) => {
      const [x, foot] = [85 + 125 * (cup % 3), 400 + 290 * Math.floor(cup / 3)];
      layers.forEach((colour, layer) => {
        fill(colour ?? "#585860", x, foot - 48 * (layer + 1), 60, 48);
        if (!colour)
          Object.assign(pen, { fillStyle: "#fff" }).fillText("?", x + 30, foot - 48 * layer - 13);
      });
      Object.assign(pen, { strokeStyle: "#d8e0f0" }).strokeRect(x - 2, foot - 216, 64, 218);
    });
    return canvas.toDataURL();
  }, cups);
  return {
    name: "level.png",
    mimeType: "image/png",
    buffer: Buffer.from(address.split(",")[1], "base64"),
  };
}

/** The drawn board, bottom first. */
export async function drawn(page) {
  const slots = page.locator(".editable-board .slot");
  await slots.first().waitFor({ state: "attached" });
  return slots.evaluateAll((cups) =>
    cups.map((cup) => {
      const layers = [...cup.querySelectorAll(".layer")].map((one) => one.ariaLabel.split(": ")[1]);
      return layers.filter((name) => name !== "empty").join("|");
    }),
  );
}
export const paints = (page) => labelsOf(page.locator(".paint"));
export const paint = (page, name) => page.locator(`.paint[data-key="${name}"]`).click();
export const nextWords = async (page) => (
  await hears(page, /Step|What appeared|lost|Sorted|goal is met/),
  speech(page).textContent()
);

/** Plays the level in "another game" as the page says, until `isDone`. Notes what it was asked. */
export async function followSteps(page, cups, asked, isDone) {
  for (let words = await nextWords(page); !isDone(words); words = await nextWords(page)) {
    const question = /What appeared in cup (\d+)/.exec(words);
    if (question) {
      const layers = cups[question[1] - 1];
      const [name, place] = [layers.at(-1), `${question[1]}.${layers.length}`];
      assert.ok(!asked.includes(place), `it asks for ${place} again`);
      asked.push(place);
      if (await page.locator(`.paint[data-key="${name}"]`).count()) await paint(page, name);
      else await press(page, "Another colour").then(() => press(page, new RegExp(`^${name}$`)));
      continue;
    }
    const [, count, name, from, to] = /(\d) layers? of (\w+) from cup (\d) into cup (\d)/.exec(
      words,
    );
    const [poured, target] = [cups[from - 1].splice(-count), cups[to - 1]];
    assert.deepEqual(new Set([name, ...poured, ...target.slice(-1)]), new Set([name]), words);
    assert.ok(target.push(...poured) <= 4, words);
    await page.keyboard.press("ArrowRight");
  }
}

/** Gives the editor a picture, and waits until it has been read. */
export async function givePicture(page, file) {
  const read = page.waitForResponse("**/read");
  await page.locator("input[type=file]").setInputFiles(file);
  await (await read).finished();
}

export async function paste(page, text) {
  await speech(page).waitFor();
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, text);
}

/** The puzzle that the next request for advice holds. */
export async function advisedPuzzle(page, act) {
  const [request] = await Promise.all([page.waitForRequest("**/advise"), act()]);
  return request.postDataJSON();
}

/** Presses Next by keyboard until the advised pours run out, and gives Pip's last words. */
export async function stepToEnd(page) {
  let words;
  while (/Step/.test((words = await nextWords(page)))) await page.keyboard.press("ArrowRight");
  return words;
}
