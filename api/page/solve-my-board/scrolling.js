/** The gap to leave above the counter, in pixels. */
const MARGIN = 8;

/**
 * Scrolls as little as will show an element. The counter stays at the foot of the screen, and may
 * cover the board.
 * @param {Element | null} element
 */
export function scrollAboveCounter(element) {
  const counter = element?.closest(".shell")?.querySelector(".counter-front");
  if (!element || !counter) return;
  element.scrollIntoView({ block: "nearest" });
  const [box, cover] = [element.getBoundingClientRect(), counter.getBoundingClientRect()];
  const covered = box.bottom + MARGIN - cover.top;
  if (box.right > cover.left && covered > 0) scrollBy(0, Math.min(covered, box.top));
}
