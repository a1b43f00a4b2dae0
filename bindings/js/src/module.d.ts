/** The WebAssembly module in Base64. `build` writes the script. */
declare const base64: string;
export default base64;
