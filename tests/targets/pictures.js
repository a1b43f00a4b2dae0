// Screenshots in every format that has a decoder.

import { readFileSync } from "node:fs";

import { run } from "./support.js";

const kept = (name) =>
  readFileSync(new URL(`../../reader/tests/pictures/${name}`, import.meta.url));
const names = ["plain.png", "hidden.png", "interlaced.png", "lossy.webp", "lossless.webp"];

function jpeg(scale, ...options) {
  const pixels = run(["pamscale", scale], run(["pngtopnm"], kept("plain.png")));
  return run(["pnmtojpeg", ...options], pixels);
}

// The JPEG decoder has vector code for each subsampling, and shrinks a large picture as it reads.
export const pictures = {
  ...Object.fromEntries(names.map((name) => [name, kept(name)])),
  "JPEG 4:2:0": jpeg("1", "-sample=2x2"),
  "JPEG 4:2:2": jpeg("1.7", "-sample=2x1"),
  "JPEG 4:4:0": jpeg("1", "-sample=1x2"),
  "JPEG 4:4:4": jpeg("1", "-sample=1x1", "-quality=95"),
  "progressive JPEG": jpeg("3", "-progressive"),
  "large JPEG": jpeg("8"),
};
