// The built-in flavours and colours have English names on a board. The reader sees their own.

import { bundle } from "../ui/language.js";
import { t } from "../ui/words.js";

/** A name, and the number that tells several of that name apart, as in "green 2". */
const NUMBERED = /^(.*?)( \d+)?$/s;

/** What the reader calls a label. @param {string} label */
export function colorName(label) {
  const [, base = "", number = ""] = NUMBERED.exec(label) ?? [];
  const name = /^[a-z ]+$/.test(base) ? base.replaceAll(" ", "-") : "";
  return t("color-name", { name, label: base }) + number;
}

/** The built-in names that the reader has other words for, by those words in lower case. */
function namesByWord() {
  const names = bundle.keysOf("color-name").map((key) => key.replaceAll("-", " "));
  const translated = names.filter((name) => colorName(name) !== name);
  return new Map(translated.map((name) => [colorName(name).toLowerCase(), name]));
}

/**
 * A text with the built-in name in place of each of the reader's words for a colour.
 * @param {string} text
 */
export function withBuiltInNames(text) {
  const names = namesByWord();
  const words = [...names.keys()].sort((a, b) => b.length - a.length);
  if (words.length === 0) return text;
  const anyWord = new RegExp(`(?<!\\p{L})(?:${words.join("|")})(?!\\p{L})`, "giu");
  return text.normalize().replace(anyWord, (word) => names.get(word.toLowerCase()) ?? word);
}
