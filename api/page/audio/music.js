// A calypso of eight bars, round and round.

import { audio, note } from "./effects.js";

const BEAT_SECONDS = 0.27;
const LOOK_AHEAD_SECONDS = 0.3;
/** Eight beats a bar, with 0 for a rest. */
const BARS = [
  { bass: 48, tune: [76, 0, 0, 79, 0, 76, 72, 0] },
  { bass: 53, tune: [77, 0, 0, 81, 0, 77, 72, 0] },
  { bass: 55, tune: [74, 0, 79, 0, 77, 74, 0, 71] },
  { bass: 48, tune: [72, 0, 76, 0, 67, 0, 0, 0] },
  { bass: 48, tune: [79, 79, 0, 76, 0, 79, 84, 0] },
  { bass: 53, tune: [81, 81, 0, 77, 0, 72, 77, 0] },
  { bass: 55, tune: [79, 0, 77, 74, 0, 71, 74, 0] },
  { bass: 48, tune: [72, 0, 0, 72, 0, 0, 0, 0] },
];
const BASS_STEPS = [0, undefined, undefined, 4, undefined, undefined, 7, undefined];
const BEATS = BARS.flatMap(({ bass, tune }) =>
  tune.map((pitch, beat) => {
    const step = BASS_STEPS[beat];
    return { pitch, bass: step === undefined ? 0 : bass + step };
  }),
);

/** @type {number | undefined} */
let timer;

export const isMusicOn = () => timer !== undefined;

/** @param {boolean} on */
export function setMusic(on) {
  clearInterval(timer);
  timer = undefined;
  if (!on) return;

  let [played, due] = [0, 0];
  timer = setInterval(() => {
    const now = audio()?.currentTime;
    if (now === undefined || document.hidden) return;
    for (due = Math.max(due, now); due < now + LOOK_AHEAD_SECONDS; due += BEAT_SECONDS) {
      const beat = BEATS[played++ % BEATS.length];
      if (beat?.pitch) note(beat.pitch, { at: due - now, length: 0.45, volume: 0.045 });
      if (beat?.bass) note(beat.bass, { at: due - now, length: 0.55, volume: 0.08 });
    }
  }, 100);
}
