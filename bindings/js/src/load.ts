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
    host: { now: () => performance.now() },
  });
  return instance.exports as unknown as Engine;
}

function decoded(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}
