// Formats Fluent messages, as the service has parsed them: see api/src/site/languages.rs.

/** @typedef {{ variable: string } | { message: string } | Choice} Placeable */
/** @typedef {{ select: string, variants: Record<string, Pattern>, otherwise: Pattern }} Choice */
/** @typedef {(string | Placeable)[]} Pattern */

/**
 * @typedef {string | number | (string | number)[]} Value A number is written with the language's
 *   separators, unless it is given as text. A list is joined with "and".
 */
/** @typedef {Record<string, Value>} Values */

/** One language's messages, with its plurals and its ways to write numbers and lists. */
export class Bundle {
  #messages;
  #plurals;

  /** @param {Record<string, Pattern>} messages */
  constructor(messages) {
    const locale = this.#fill(messages["language-locale"] ?? [], {});
    this.#messages = messages;
    this.#plurals = new Intl.PluralRules(locale);
    this.numbers = new Intl.NumberFormat(locale);
    this.percentages = new Intl.NumberFormat(locale, { style: "percent" });
    this.lists = new Intl.ListFormat(locale);
    this.choices = new Intl.ListFormat(locale, { type: "disjunction" });
  }

  /**
   * @param {string} id
   * @param {Values} values
   * @returns {string}
   */
  format(id, values) {
    const pattern = this.#messages[id];
    if (!pattern) throw new Error(`There is no message "${id}"`);
    return this.#fill(pattern, values);
  }

  /** The keys that a message has a variant for. @param {string} id */
  keysOf(id) {
    return (this.#messages[id] ?? []).flatMap((part) =>
      typeof part === "object" && "select" in part ? Object.keys(part.variants) : [],
    );
  }

  /**
   * @param {Pattern} pattern
   * @param {Values} values
   * @returns {string}
   */
  #fill(pattern, values) {
    const texts = pattern.map((part) => {
      if (typeof part === "string") return part;
      if ("message" in part) return this.format(part.message, values);
      if ("variable" in part) return this.#write(valueOf(part.variable, values));
      return this.#fill(this.#choose(part, valueOf(part.select, values)), values);
    });
    return texts.join("");
  }

  /** @param {Value} value */
  #write(value) {
    if (Array.isArray(value)) return this.lists.format(value.map(String));
    return typeof value === "number" ? this.numbers.format(value) : value;
  }

  /**
   * The variant for the value itself, or else for its plural category. A list counts as its length.
   * @param {Choice} choice
   * @param {Value} value
   */
  #choose({ variants, otherwise }, value) {
    const key = Array.isArray(value) ? value.length : value;
    if (Object.hasOwn(variants, key)) return variants[key] ?? otherwise;
    return variants[this.#plurals.select(Number(key))] ?? otherwise;
  }
}

/**
 * @param {string} name
 * @param {Values} values
 */
function valueOf(name, values) {
  const value = values[name];
  if (value === undefined) throw new Error(`A message was given no $${name}`);
  return value;
}
