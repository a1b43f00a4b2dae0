// The engine is built into a script, so no bundler has to find it and nothing is ever fetched.

import { engine } from "./modules.js";

/** The functions of `lib.rs`. */
export interface Engine {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  answer(methodLength: number, addressLength: number, random: number): number;
  buffer_start(): number;
  buffer_length(): number;
}

export async function load(): Promise<Engine> {
  const gzipped = new Blob([decoded(engine)]).stream();
  const unpacked = gzipped.pipeThrough(new DecompressionStream("gzip"));
  const module = await new Response(unpacked).arrayBuffer();
  const { instance } = await WebAssembly.instantiate(module, {
    host: {
      now: () => performance.now(),
      today: (start: number, length: number): number =>
        today(new TextDecoder().decode(new Uint8Array(exports.memory.buffer, start >>> 0, length))),
    },
  });
  const exports = instance.exports as unknown as Engine;
  return exports;
}

/** The date in a time zone as the number YYYYMMDD, or 0 if there is no such zone. */
function today(timeZone: string): number {
  // Newer engines also take an offset such as -05:00, which the server does not.
  if (!/^[a-z]/i.test(timeZone)) return 0;
  try {
    const parts = new Intl.DateTimeFormat("en-US", { timeZone }).formatToParts(new Date());
    const part = (name: string) => Number(parts.find(({ type }) => type === name)?.value);
    return part("year") * 10_000 + part("month") * 100 + part("day");
  } catch {
    return 0;
  }
}

function decoded(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}
