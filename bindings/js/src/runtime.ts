// Says why the engine cannot run here. Nothing in the package touches a host's globals before this
// check, so importing it is safe anywhere.

const GLOBALS = [
  "atob",
  "Blob",
  "DecompressionStream",
  "performance",
  "Response",
  "TextDecoder",
  "TextEncoder",
];
/** A module with nothing in it, which only a host's policy can refuse. */
const EMPTY_MODULE = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

/** Throws a `NotSupportedError` with the cause and the remedy if the engine cannot run here. */
export function checkRuntime(): void {
  if (typeof WebAssembly === "undefined") {
    throw notSupported(
      "this runtime has no WebAssembly, like React Native's Hermes or a runtime with its JIT " +
        "switched off. Call a Pourhouse server, or use the C library through a native module.",
    );
  }
  try {
    new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(EMPTY_MODULE)));
  } catch (cause) {
    throw Object.assign(notSupported(whyRefused(String(cause))), { cause });
  }
  const missing = GLOBALS.filter((name) => Reflect.get(globalThis, name) === undefined);
  if (missing.length > 0) {
    throw notSupported(
      `this runtime has no ${missing.join(", ")}. Add a polyfill before the first call, or use ` +
        "Node.js 18 or a browser from 2023 or later.",
    );
  }
}

/** Every host throws the same sort of error, so only its words tell a page from an edge worker. */
function whyRefused(refusal: string): string {
  return /\bCSP\b|Content.Security.Policy/i.test(refusal)
    ? "the Content-Security-Policy forbids WebAssembly. Add 'wasm-unsafe-eval' to its script-src."
    : "this runtime forbids compiling WebAssembly from bytes, as Cloudflare Workers and Vercel " +
        "Edge do. Run this code on Node.js, or call a Pourhouse server.";
}

function notSupported(why: string): Error {
  const error = new Error(`Pourhouse cannot run here: ${why}`);
  error.name = "NotSupportedError";
  return error;
}
