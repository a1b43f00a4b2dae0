// Every /v1 route of Pourhouse with no server, for Node, browsers and workers.

import { type Engine, load } from "./load.js";
import { checkRuntime } from "./runtime.js";

export type { components, operations, paths } from "./openapi.js";

/** What the server would have sent. */
export interface Answer {
  /** The HTTP status. Anything but 200 comes with a problem as JSON. */
  status: number;
  /** Such as `application/json`. */
  mediaType: string;
  body: Uint8Array;
}

const LINE_END = 10;
let loading: Promise<Engine> | undefined;

/** The engine, loaded once. A failure is not kept, so the next call tries again. */
function loaded(): Promise<Engine> {
  if (!loading) {
    checkRuntime();
    loading = load().catch((error) => {
      loading = undefined;
      throw error;
    });
  }
  return loading;
}

/**
 * Answers a request, such as `POST` to `/v1/water-sort/hint?time_limit_ms=200`, with the bytes that
 * the server gives. The work is done on this thread: to keep a page moving, call it from a worker.
 *
 * Where the engine cannot run, it rejects with an error named `NotSupportedError` that says why.
 */
export async function call(
  method: string,
  address: string,
  body: string | Uint8Array = "",
): Promise<Answer> {
  const isBody = typeof body === "string" || ArrayBuffer.isView(body);
  if (typeof method !== "string" || typeof address !== "string" || !isBody) {
    throw new TypeError(
      "Give a method, an address, and a body as text or bytes: JSON.stringify it.",
    );
  }
  const used = loaded();
  const engine = await used;
  // An earlier call may have broken it while this one waited.
  if (used !== loading) return call(method, address, body);
  const encoder = new TextEncoder();
  const content = typeof body === "string" ? encoder.encode(body) : body;
  try {
    return exchange(engine, encoder.encode(method), encoder.encode(address), content);
  } catch (error) {
    // After a trap its memory cannot be trusted, so the next call starts afresh.
    loading = undefined;
    throw error;
  }
}

function exchange(
  engine: Engine,
  method: Uint8Array,
  address: Uint8Array,
  body: Uint8Array,
): Answer {
  let at = engine.reserve(method.length + address.length + body.length) >>> 0;
  for (const part of [method, address, body]) {
    new Uint8Array(engine.memory.buffer).set(part, at);
    at += part.length;
  }
  const status = engine.answer(method.length, address.length, Math.floor(Math.random() * 2 ** 53));
  const start = engine.buffer_start() >>> 0;
  const buffer = new Uint8Array(engine.memory.buffer, start, engine.buffer_length());
  const split = buffer.indexOf(LINE_END);
  const mediaType = String.fromCharCode(...buffer.subarray(0, split));
  return { status, mediaType, body: buffer.slice(split + 1) };
}

/**
 * The standard `fetch` with {@link call} behind it, so that a client written for the server works
 * offline. The address's host, and any path before `/v1/`, make no difference.
 */
export async function fetch(input: string | URL | Request, init?: RequestInit): Promise<Response> {
  // A runtime that cannot run the engine may also lack parts of `URL` and `Request`.
  if (!loading) checkRuntime();
  const isAddress = typeof input === "string" || input instanceof URL;
  const request = new Request(isAddress ? new URL(input, "http://localhost") : input, init);
  const { pathname, search } = new URL(request.url);
  const address = pathname.slice(Math.max(0, pathname.lastIndexOf("/v1/"))) + search;
  const sent = new Uint8Array(await request.arrayBuffer());
  request.signal.throwIfAborted();
  const { status, mediaType, body } = await call(request.method, address, sent);
  return new Response(body as BodyInit, { status, headers: { "Content-Type": mediaType } });
}
