// The engine is built into a script, so no bundler has to find it and nothing is ever fetched.

import { engine, unpacker } from "./modules.js";

/** The functions of `lib.rs`. */
export interface Engine {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  answer(methodLength: number, addressLength: number, random: number): number;
  buffer_start(): number;
  buffer_length(): number;
}

/** The functions of `bindings/unpack`. */
interface Unpacker {
  memory: WebAssembly.Memory;
  reserve(length: number): number;
  unpack(): number;
  buffer_start(): number;
}

export async function load(): Promise<Engine> {
  const module = await unpacked(decoded(engine));
  return started(module, { host: { now: () => performance.now() } });
}

async function unpacked(packed: Uint8Array): Promise<BufferSource> {
  const { memory, reserve, unpack, buffer_start } = await started<Unpacker>(decoded(unpacker));
  const start = reserve(packed.length);
  new Uint8Array(memory.buffer).set(packed, start);
  const length = unpack();
  return new Uint8Array(memory.buffer, buffer_start(), length);
}

async function started<T>(module: BufferSource, imports?: WebAssembly.Imports): Promise<T> {
  return (await WebAssembly.instantiate(module, imports)).instance.exports as T;
}

function decoded(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
}
