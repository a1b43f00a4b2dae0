// The WebAssembly module. `build` writes the script.

/** Compressed with LZMA, in Base64. */
export declare const engine: string;
/** Its length before compression. */
export declare const engineBytes: number;
