// Animation, which takes no time for a visitor who asks for reduced motion.

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const mayAnimate = () => !reducedMotion.matches;

/**
 * @param {number} from
 * @param {number} to
 * @param {number} progress From 0 to 1.
 */
export const between = (from, to, progress) => from + (to - from) * progress;

/**
 * Calls `draw` on each frame with an eased progress up to 1, and never after `signal` has ended.
 * @param {number} milliseconds
 * @param {AbortSignal} signal
 * @param {(progress: number) => void} draw
 */
export async function tween(milliseconds, signal, draw) {
  const start = performance.now();
  for (let time = 0; time < 1 && !signal.aborted;) {
    time = mayAnimate() ? Math.min(1, (performance.now() - start) / milliseconds) : 1;
    draw(time * time * (3 - 2 * time));
    if (time < 1) await new Promise(requestAnimationFrame);
  }
}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));

/** @param {Element} element */
export function shake(element) {
  if (mayAnimate()) element.animate({ rotate: ["0deg", "-5deg", "4deg", "-2deg", "0deg"] }, 300);
}
