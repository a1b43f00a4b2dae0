// Builds elements. Strings only ever become text nodes or attribute values, never markup.

/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */
/** @typedef {Node | string} Child */

/**
 * Sets attributes. `false` and `undefined` remove one, and a name such as `--size` sets a CSS
 * variable, since the Content-Security-Policy allows no `style` attribute.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (value === false || value === undefined) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  element.append(...children);
  return set(element, attributes);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  element.append(...children);
  return set(element, attributes);
}

/** @param {string} name An id in `art/sprites.svg`. */
export const sprite = (name) => svg("use", { href: `#${name}` });

/** @param {string} name */
export const icon = (name) =>
  svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, sprite(name));

/**
 * @param {Attributes} attributes
 * @param {Child[]} children
 * @param {() => void} press
 */
export function button(attributes, children, press) {
  const element = html("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", () => {
    if (isEnabled(element)) press();
  });
  return element;
}

/**
 * A button with a picture and a word.
 * @param {string} picture
 * @param {string} label
 * @param {() => void} press
 */
export const tool = (picture, label, press) =>
  button({ class: "tool" }, [icon(picture), label], press);

/** A small tool, for the end of the counter. @type {typeof tool} */
export const counterTool = (...parts) => set(tool(...parts), { class: "tool sharing" });

/**
 * Enables or disables a control. Unlike `disabled`, this leaves the focus where it is.
 * @param {HTMLElement} control
 * @param {boolean} enabled
 */
export const enable = (control, enabled) => set(control, { "aria-disabled": !enabled });

/** @param {Element} control */
export const isEnabled = (control) => !control.hasAttribute("aria-disabled");

/**
 * Replaces an element's children. If one had the focus, its successor gets it.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 * @param {string} [successor] A selector; by default, for what has the same `data-key`.
 */
export function refill(parent, children, successor) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  parent.replaceChildren(...children);
  if (!focused) return;
  const key = CSS.escape(focused.getAttribute("data-key") ?? "");
  const next = parent.querySelector(successor ?? `[data-key="${key}"]`);
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}
