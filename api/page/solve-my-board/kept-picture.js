// The part of a screenshot that is kept to compare the board with, as text that can be saved.

import { openDialog } from "../ui/dialog.js";
import { html } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { zoomable } from "../ui/zoom.js";

/** @import { Schemas } from "../service/api.js" */

/** The longer side, at most, in pixels. */
const KEPT_SIZE = 1200;
const JPEG = "data:image/jpeg;base64,";

/**
 * The cups, each with its number, or the whole picture if there are none. The margin is wide enough
 * to show a cup that the reader has missed.
 * @param {HTMLCanvasElement} image
 * @param {Schemas["CupBox"][]} boxes
 */
export function keptPart(image, boxes) {
  const unit = Math.max(0, ...boxes.map((box) => box.width));
  const parts =
    boxes.length > 0 ? boxes : [{ x: 0, y: 0, width: image.width, height: image.height }];
  const left = Math.max(0, Math.min(...parts.map(({ x }) => x)) - 2 * unit);
  const top = Math.max(0, Math.min(...parts.map(({ y }) => y)) - unit / 2);
  const right = Math.min(
    image.width,
    Math.max(...parts.map((box) => box.x + box.width)) + 2 * unit,
  );
  const bottom = Math.min(image.height, Math.max(...parts.map((box) => box.y + box.height)) + unit);
  const scale = KEPT_SIZE / Math.max(right - left, bottom - top);
  const [width, height] = [right - left, bottom - top].map((side) => Math.ceil(side * scale));
  const canvas = html("canvas", { width, height });
  const pen = canvas.getContext("2d");
  if (!pen) return undefined;
  pen.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
  pen.drawImage(image, 0, 0);
  const radius = Math.min(0.42 * unit, 45 / scale);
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
 * Shows what `keptPart` gave. The page's policy allows no `data:` address.
 * @param {string} picture
 */
export function pictureElement(picture) {
  const image = html("img", { alt: t("picture-title") });
  const bytes = Uint8Array.from(atob(picture.slice(JPEG.length)), (byte) => byte.charCodeAt(0));
  image.src = URL.createObjectURL(new Blob([bytes], { type: "image/jpeg" }));
  image.addEventListener("load", () => URL.revokeObjectURL(image.src));
  return image;
}

/**
 * @param {string} picture
 * @param {AbortSignal} signal
 */
export function openPicture(picture, signal) {
  const title = t("picture-title");
  const { frame, toggle } = zoomable(pictureElement(picture), title);
  openDialog({ title, kind: "picture", signal }, frame, html("div", { class: "offers" }, toggle));
}

/** @param {string | null} text */
export const isPicture = (text) =>
  Boolean(
    text?.startsWith(JPEG) &&
    (text.length - JPEG.length) % 4 === 0 &&
    /^[A-Za-z\d+/]*={0,2}$/.test(text.slice(JPEG.length)),
  );
