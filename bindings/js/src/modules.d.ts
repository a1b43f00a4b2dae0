// The WebAssembly module. `build` writes the script.

/** Gzipped, in Base64. */
export declare const engine: string;
