// A picture in a dialog. It is whole at first, and a tap enlarges it around that place.

import { button, html, set } from "./dom.js";
import { t } from "./words.js";

/** Even a picture that fits at its own size grows by this much. */
const LEAST_ZOOM = 2;

/**
 * The picture in its frame, and a button that zooms it.
 * @param {HTMLImageElement} image
 * @param {string} label
 * @param {() => number} [ownWidth] The least width at which its details can be read.
 */
export function zoomable(image, label, ownWidth = () => 0) {
  const frame = html("figure", { class: "zoomable", tabindex: 0, "aria-label": label }, image);
  const toggle = button({}, [t("zoom-in")], () => zoom(0.5, 0.5));

  /** The place to keep in the middle, in shares of the picture. @type {(x: number, y: number) => void} */
  function zoom(x, y) {
    set(frame, { "--zoomed": `${Math.max(ownWidth(), LEAST_ZOOM * image.width)}px` });
    const isZoomed = frame.classList.toggle("zoomed");
    toggle.textContent = isZoomed ? t("zoom-out") : t("zoom-in");
    frame.scrollTo(
      x * frame.scrollWidth - frame.clientWidth / 2,
      y * frame.scrollHeight - frame.clientHeight / 2,
    );
  }
  image.addEventListener("click", ({ offsetX, offsetY }) =>
    zoom(offsetX / image.width, offsetY / image.height),
  );
  return { frame, toggle };
}
