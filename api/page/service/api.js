// Every request that the page makes. The types of the answers come from the OpenAPI document.

import { isEmbedded } from "../embed/messages.js";
import { queryText } from "../routing/address.js";
import { FALLBACK, language } from "../ui/language.js";
import { t } from "../ui/words.js";
import { Failure, OutOfTime, Refusal } from "./failures.js";

/** @typedef {import("#openapi").components["schemas"]} Schemas */
/** @typedef {Record<string, string | number | boolean>} Query */
/** @typedef {{ url: URL, body?: string | Blob }} SentRequest */
/** @typedef {{ json?: object, file?: Blob, signal?: AbortSignal }} Options */

const TIMEOUT_MS = 20_000;

/** @type {Set<(request: SentRequest) => void>} */
export const requestWatchers = new Set();

/**
 * @param {string} route
 * @param {Query} [query]
 */
export function urlOf(route, query = {}) {
  return new URL(`v1/${route}${queryText(query)}`, location.href);
}

/**
 * The same, for an answer in the reader's language.
 * @type {typeof urlOf}
 */
const urlInLanguage = (route, query) =>
  urlOf(route, { ...query, lang: language === FALLBACK ? "" : language });

/**
 * Sends a GET, or a POST if there is a body.
 * @template T
 * @param {URL} url
 * @param {Options} options
 * @param {(response: Response) => Promise<T>} read
 */
async function send(url, { json, file, signal }, read) {
  const body = file ?? (json && JSON.stringify(json));
  for (const watcher of requestWatchers) watcher({ url, body });

  const connection = new AbortController();
  const hangUp = () => connection.abort();
  const timer = setTimeout(hangUp, TIMEOUT_MS);
  signal?.addEventListener("abort", hangUp);
  try {
    const headers = { "Content-Type": file ? "application/octet-stream" : "application/json" };
    const post = body ? { method: "POST", headers } : {};
    const response = await fetch(url, { ...post, body, signal: connection.signal });
    if (!response.ok) throw await failureOf(response);
    return await read(response);
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure(t("failure-unreachable"), true);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", hangUp);
  }
}

/** @param {Response} response */
async function failureOf(response) {
  const { status } = response;
  if (status === 429) return new Failure(t("failure-too-many"), true);
  // A proxy in between may answer with something that is no problem document.
  /** @type {Schemas["Problem"] | null} */
  const problem = await response.json().catch(() => null);
  if (problem?.code === "out_of_time") return new OutOfTime(t("failure-out-of-time"), true);
  if (problem?.code === "not_yet") return new Failure(t("failure-not-yet"), false);
  if (status === 503) return new Failure(t("failure-busy"), true);
  // An embed has no forms, so its address is to blame.
  return [400, 413, 422].includes(status) && problem?.detail
    ? new Refusal(problem, isEmbedded)
    : new Failure(t("failure-status", { status }), true);
}

/**
 * @template {keyof Schemas} Answer
 * @param {Answer} _answer The name of the answer's schema, for the type checker.
 * @param {string} route
 * @param {Options & { query?: Query }} options
 * @returns {Promise<Schemas[Answer]>}
 */
export function call(_answer, route, { query, ...options }) {
  return send(urlInLanguage(route, query), options, (response) => response.json());
}

/**
 * A picture or a sheet.
 * @param {string} route
 * @param {Options & { query?: Query }} options
 */
export function fetchFile(route, { query, ...options }) {
  return send(urlInLanguage(route, query), options, (response) => response.blob());
}
