// Has the service read a screenshot. The browser decodes and shrinks it first, which settles its
// format, its rotation and its colour profile, and keeps a large photo within the service's limits.

import { call } from "../service/api.js";
import { Failure, onlyRefusal, Refusal } from "../service/failures.js";
import { html } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { draftCup, draftOf, PLAIN_WATER, WHOLE_CUP, withShortCupsSpare } from "./draft.js";
import { keptPart } from "./kept-picture.js";
import { colourFault } from "./remarks.js";

/** @import { Schemas } from "../service/api.js" */
/** @import { Draft } from "./draft.js" */

/** The service scales a picture down further. */
const MOST_PIXELS = 3_200_000;
const MOST_SIDE = 8192;
/** Only a photo makes a larger PNG, and that loses nothing as a JPEG. */
const MOST_PNG_BYTES = 2 << 20;

/**
 * @param {Blob} file
 * @param {AbortSignal} signal
 * @returns {Promise<{ draft?: Draft, picture?: string }>} There is no draft if no board was found.
 */
export async function readPicture(file, signal) {
  const image = await shrunk(file);
  const options = { file: await encoded(image), signal };
  const reading = await call("WaterSortReading", "water-sort/read", options).catch(onlyRefusal);
  if (reading instanceof Refusal) {
    if (reading.problem.code !== "no_board") throw reading;
    return { picture: keptPart(image, []) };
  }
  const { puzzle, boxes, doubts } = reading;
  const rows = rowsIn(boxes);
  const cups = (puzzle.cups ?? []).map((layers, index) => ({
    ...draftCup(puzzle.capacities?.[index] ?? puzzle.capacity ?? 4, layers),
    doubts: doubts.filter(({ cup }) => cup === index).map(({ layer }) => layer ?? WHOLE_CUP),
    row: rows[index],
  }));
  const draft = draftOf(cups, { ...PLAIN_WATER, movesBalls: puzzle.rules === "ball" }, []);
  // In some games a short cup is the home of a colour with fewer layers.
  const spared = withShortCupsSpare(draft);
  const needsThem = colourFault(spared) && !colourFault(draft);
  return { draft: needsThem ? draft : spared, picture: keptPart(image, boxes) };
}

/** @param {Blob} file */
async function shrunk(file) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const { naturalWidth: across, naturalHeight: down } = image;
    const byArea = Math.sqrt(MOST_PIXELS / (across * down));
    const scale = Math.min(1, byArea, MOST_SIDE / Math.max(across, down));
    const [width = 1, height = 1] = [across, down].map((side) => Math.ceil(side * scale));
    const canvas = html("canvas", { width, height });
    const pen = Object.assign(canvas.getContext("2d") ?? {}, { imageSmoothingQuality: "high" });
    /** @type {CanvasRenderingContext2D} */ (pen).drawImage(image, 0, 0, width, height);
    return canvas;
  } catch {
    throw new Failure(t("picture-unreadable"), false);
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** @param {HTMLCanvasElement} canvas */
async function encoded(canvas) {
  /** @type {(type: string) => Promise<Blob | null>} */
  const as = (type) => new Promise((resolve) => canvas.toBlob(resolve, type, 0.95));
  const png = await as("image/png");
  const file = png && png.size <= MOST_PNG_BYTES ? png : await as("image/jpeg");
  if (!file) throw new Failure(t("picture-too-large"), false);
  return file;
}

/** A new row starts wherever reading goes back to the left, or down. @param {Schemas["CupBox"][]} boxes */
function rowsIn(boxes) {
  let row = 0;
  return boxes.map(({ x, y }, index) => {
    const last = boxes[index - 1];
    return last && (x <= last.x || y >= last.y + last.height) ? ++row : row;
  });
}
