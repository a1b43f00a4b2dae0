// Sound effects, synthesised from plain oscillators.

import { browserStore } from "../storage/stores.js";

/** @type {AudioContext | undefined} */
let context;
let muted = browserStore.load("sound") === "off";

export const isMuted = () => muted;

/** @param {boolean} mute */
export function setMuted(mute) {
  muted = mute;
  browserStore.save("sound", mute ? "off" : "on");
}

/**
 * The audio context is made at the first sound, since browsers allow none before a tap or a key.
 */
export function audio() {
  if (muted || typeof AudioContext === "undefined") return undefined;
  context ??= new AudioContext();
  if (context.state !== "running") context.resume().catch(() => {});
  return context;
}

/**
 * One struck note. Pitches are MIDI numbers, in which 60 is middle C; times are seconds from now.
 * @param {number} pitch
 * @param {{ at?: number, length?: number, volume?: number, bend?: number }} [shape]
 */
export function note(pitch, { at = 0, length = 0.3, volume = 0.12, bend = 0 } = {}) {
  const output = audio();
  if (!output) return;
  const hertz = (/** @type {number} */ midi) => 440 * 2 ** ((midi - 69) / 12);
  const start = output.currentTime + at;
  const [tone, envelope] = [output.createOscillator(), output.createGain()];
  tone.type = bend ? "sine" : "triangle";
  tone.frequency.setValueAtTime(hertz(pitch), start);
  tone.frequency.exponentialRampToValueAtTime(hertz(pitch + bend), start + length);
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + 0.008);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
  tone.connect(envelope).connect(output.destination);
  tone.start(start);
  tone.stop(start + length);
}

/** @param {number[]} pitches */
const run = (pitches) =>
  pitches.forEach((pitch, place) => note(pitch, { at: place * 0.1, length: 0.5 }));

export const sounds = {
  lift: () => note(76, { length: 0.1, bend: 5 }),
  putDown: () => note(69, { length: 0.1, bend: -5 }),
  refuse: () => [0, 0.11].forEach((at) => note(48, { at, length: 0.12, volume: 0.2 })),
  reveal: () => note(79, { length: 0.25, bend: 12 }),
  unlock: () => run([67, 74, 79]),
  serve: () => run([84, 91]),
  win: () => run([72, 76, 79, 84, 79, 84, 88]),

  /** Bubbles, which rise in pitch as a real cup's do. @param {number} fullness From 0 to 1. */
  pour(fullness) {
    for (let bubble = 0; bubble < 7; bubble++) {
      const pitch = 56 + 12 * fullness + bubble + 3 * Math.random();
      note(pitch, { at: bubble * 0.055, length: 0.09, bend: 9 });
    }
  },
};
