// WebAssembly modules in Base64. `build` writes the script.

/** The engine, compressed with LZMA. */
export declare const engine: string;
/** What decompresses it. */
export declare const unpacker: string;
