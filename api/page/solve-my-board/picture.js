// A screenshot: has the service read it, and keeps the part with the cups to show beside the board.

import { call } from "../service/api.js";
import { Failure } from "../service/failures.js";
import { html } from "../ui/dom.js";
import { draftCup, draftOf, PLAIN_WATER, WHOLE_CUP } from "./draft.js";

/** @import { Schemas } from "../service/api.js" */
/** @import { Draft } from "./draft.js" */
/** @typedef {Schemas["CupBox"]} Box */

const MOST_BYTES = 8 << 20;
/** The longer side of what is kept, in pixels. */
const KEPT_SIZE = 900;
const JPEG = "data:image/jpeg;base64,";

/**
 * @param {Blob} file
 * @param {AbortSignal} signal
 * @returns {Promise<{ draft: Draft, picture: string }>}
 */
export async function readPicture(file, signal) {
  // The service may hang up on a larger one before the browser has heard why.
  if (file.size > MOST_BYTES)
    throw new Failure("That picture is over 8 MB. Crop it to the cups.", false);
  const { puzzle, boxes, doubts } = await call("WaterSortReading", "water-sort/read", {
    file,
    signal,
  });
  const rows = rowsIn(boxes);
  const cups = (puzzle.cups ?? []).map((layers, index) => ({
    ...draftCup(puzzle.capacities?.[index] ?? puzzle.capacity ?? 4, layers),
    doubts: doubts.filter(({ cup }) => cup === index).map(({ layer }) => layer ?? WHOLE_CUP),
    row: rows[index],
  }));
  const draft = draftOf(cups, { ...PLAIN_WATER, movesBalls: puzzle.rules === "ball" }, []);
  return { draft, picture: await cropped(file, boxes).catch(() => "") };
}

/** A new row starts wherever reading goes back to the left, or down. @param {Box[]} boxes */
function rowsIn(boxes) {
  let row = 0;
  return boxes.map(({ x, y }, index) => {
    const last = boxes[index - 1];
    return last && (x <= last.x || y >= last.y + last.height) ? ++row : row;
  });
}

/**
 * The cups, each with its number, as text that can be saved. The margin is wide enough to show a
 * cup that the reader has missed.
 * @param {Blob} file
 * @param {Box[]} boxes
 */
async function cropped(file, boxes) {
  const image = await createImageBitmap(file);
  const unit = Math.max(...boxes.map((box) => box.width));
  const left = Math.max(0, Math.min(...boxes.map(({ x }) => x)) - 2 * unit);
  const top = Math.max(0, Math.min(...boxes.map(({ y }) => y)) - unit / 2);
  const right = Math.min(
    image.width,
    Math.max(...boxes.map((box) => box.x + box.width)) + 2 * unit,
  );
  const bottom = Math.min(image.height, Math.max(...boxes.map((box) => box.y + box.height)) + unit);
  const scale = KEPT_SIZE / Math.max(right - left, bottom - top);
  const [width, height] = [right - left, bottom - top].map((side) => Math.ceil(side * scale));
  const canvas = html("canvas", { width, height });
  const pen = canvas.getContext("2d");
  if (!pen) return "";
  pen.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
  pen.drawImage(image, 0, 0);
  image.close();
  const radius = Math.min(0.42 * unit, 34 / scale);
  pen.font = `600 ${1.3 * radius}px Fredoka, sans-serif`;
  [pen.textAlign, pen.textBaseline] = ["center", "middle"];
  boxes.forEach((box, index) => {
    const [x, y] = [box.x + box.width / 2, Math.min(box.y + box.height + radius, bottom - radius)];
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fillStyle = "#fff6e3";
    pen.fill();
    pen.fillStyle = "#40241c";
    pen.fillText(String(index + 1), x, y);
  });
  return canvas.toDataURL("image/jpeg", 0.85);
}

/**
 * Shows what `readPicture` kept. The page's policy allows no `data:` address.
 * @param {string} picture
 */
export function pictureElement(picture) {
  const image = html("img", { alt: "Your screenshot, with its cups numbered" });
  const bytes = Uint8Array.from(atob(picture.slice(JPEG.length)), (byte) => byte.charCodeAt(0));
  image.src = URL.createObjectURL(new Blob([bytes], { type: "image/jpeg" }));
  image.addEventListener("load", () => URL.revokeObjectURL(image.src));
  return image;
}

/** @param {string | null} text */
export const isPicture = (text) =>
  Boolean(
    text?.startsWith(JPEG) && /^([\w+/]{4})*([\w+/]{2}[\w+/=]=)?$/.test(text.slice(JPEG.length)),
  );
