// How a `#rrggbb` looks, and what people would call it.

/** Each hue's name, after the angle at which it starts. */
const HUES = /** @type {const} */ ([
  [0, "red"],
  [14, "orange"],
  [43, "yellow"],
  [66, "green"],
  [160, "teal"],
  [190, "blue"],
  [255, "purple"],
  [305, "pink"],
  [345, "red"],
]);

/** Brightness and two axes of colour, from 0 to about 255. @param {string} hex */
function measure(hex) {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));
  const light = 0.3 * red + 0.55 * green + 0.15 * blue;
  return { light, x: red - (green + blue) / 2, y: 0.866 * (green - blue) };
}

/**
 * @param {string} one
 * @param {string} other
 */
export function distance(one, other) {
  const [a, b] = [measure(one), measure(other)];
  return Math.hypot(a.light - b.light, (a.x - b.x) / 2, (a.y - b.y) / 2);
}

/** @param {string} hex */
function familyOf(hex) {
  const { light, x, y } = measure(hex);
  if (Math.hypot(x, y) < 28) return light < 50 ? "black" : light > 215 ? "white" : "grey";
  const angle = ((Math.atan2(y, x) * 180) / Math.PI + 360) % 360;
  const hue = HUES.findLast(([start]) => start <= angle)?.[1] ?? "red";
  if (hue === "red" && light > 130) return "pink";
  if (hue === "orange" && light < 120) return "brown";
  return hue === "yellow" && light < 140 ? "olive" : hue;
}

/**
 * "Green" or, for the lightest or the darkest of several greens, "light green" or "dark green".
 * @param {string} hex
 * @param {string[]} hexes All of a board's colours.
 */
export function nameAmong(hex, hexes) {
  const family = familyOf(hex);
  const lights = hexes.filter((one) => familyOf(one) === family).map((one) => measure(one).light);
  const [light, darkest, lightest] = [measure(hex).light, Math.min(...lights), Math.max(...lights)];
  if (darkest === lightest) return family;
  // Of two, the one nearer to the usual shade keeps the plain name.
  const arePale = darkest + lightest > (/red|blue|purple/.test(family) ? 170 : 260);
  if (light === lightest && (arePale || lights.length > 2)) return `light ${family}`;
  return light === darkest && (!arePale || lights.length > 2) ? `dark ${family}` : family;
}
