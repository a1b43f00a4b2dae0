// The npm package where it cannot run, and after a load that failed. Each test has a process of its
// own, whose engine is not loaded yet.

import assert from "node:assert/strict";
import { test } from "node:test";

import { run } from "./support.js";

/** Runs an async function in a new Node.js, and gives what it returns. */
function inNode(flags, work, ...values) {
  const script = `console.log(JSON.stringify(await (${work})(...${JSON.stringify(values)})))`;
  const words = [...flags, "--input-type=module", "--eval", script];
  const { status, stdout, stderr } = run("node", words, { encoding: "utf8" });
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout);
}

/** Imports the package where there is only the language itself, and gives each export's error. */
async function errorsInBareContext(setUp, codeGeneration) {
  const { readFileSync } = await import("node:fs");
  const vm = await import("node:vm");
  const context = vm.createContext({}, { codeGeneration });
  vm.runInContext(setUp, context);
  const read = (name) => readFileSync(`node_modules/pourhouse/dist/${name}`, "utf8");
  const link = (name) => new vm.SourceTextModule(read(name), { context });
  const module = link("index.js");
  await module.link(link);
  await module.evaluate();
  const { call, fetch } = module.namespace;
  const calls = [call("GET", "/v1/jugs/generate"), fetch("/v1/jugs/generate")];
  return Promise.all(calls.map((one) => one.catch(String)));
}

for (const [runtime, setUp, codeGeneration, expected] of [
  ["with no WebAssembly", "delete globalThis.WebAssembly", {}, /no WebAssembly.*Hermes.*C library/],
  ["that forbids compiling", "", { wasm: false }, /forbids compiling.*Workers.*Node\.js/],
  ["with no web globals", "", {}, /no atob, Blob, DecompressionStream, .*polyfill/],
]) {
  test(`a runtime ${runtime} imports it, and a call says so`, () => {
    const flags = ["--experimental-vm-modules"];
    const [fromCall, fromFetch] = inNode(flags, errorsInBareContext, setUp, codeGeneration);
    assert.match(fromCall, /^NotSupportedError: Pourhouse cannot run here: /);
    assert.match(fromCall, expected);
    assert.equal(fromFetch, fromCall);
  });
}

test("Node.js with no JIT is told that it has no WebAssembly", () => {
  const error = inNode(["--jitless"], async () => {
    const { fetch } = await import("pourhouse");
    return fetch("/v1/jugs/generate").catch(String);
  });
  assert.match(error, /^NotSupportedError: .*no WebAssembly.*JIT/);
});

test("a failed load is not kept", () => {
  const [unsupported, failed, mended] = inNode([], async () => {
    const { call } = await import("pourhouse");
    const status = () => call("GET", "/v1/jugs/generate").then(({ status }) => status, String);
    const twice = () => Promise.all([status(), status()]);
    const { DecompressionStream } = globalThis;
    const { instantiate } = WebAssembly;

    delete globalThis.DecompressionStream;
    const unsupported = await status();
    globalThis.DecompressionStream = DecompressionStream;
    // Only the engine fails: Node's own `Response` also uses WebAssembly.
    WebAssembly.instantiate = (module, imports) =>
      imports.host ? Promise.reject(new RangeError("Out of memory")) : instantiate(module, imports);
    const failed = await twice();
    WebAssembly.instantiate = instantiate;
    return [unsupported, failed, await twice()];
  });
  assert.match(unsupported, /has no DecompressionStream\./);
  assert.deepEqual(failed, ["RangeError: Out of memory", "RangeError: Out of memory"]);
  assert.deepEqual(mended, [200, 200]);
});
