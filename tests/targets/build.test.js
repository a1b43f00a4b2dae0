// What `bindings/c/build` asks of the compiler and the linker. A real build takes minutes, so the
// script is copied beside an empty crate. The NDK is a stand-in that records its arguments.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

const inside = (name) => path.join(process.env.PROGRAMS, "clone", name);

function write(name, text) {
  fs.mkdirSync(path.dirname(inside(name)), { recursive: true });
  fs.writeFileSync(inside(name), text, { mode: 0o755 });
}

for (const name of ["toolchain.sh", "c/build", "c/include/pourhouse.h"]) {
  write(`bindings/${name}`, fs.readFileSync(new URL(`../../bindings/${name}`, import.meta.url)));
}
write("Cargo.toml", '[package]\nname = "pourhouse-c"\nedition = "2024"\n');
write("src/lib.rs", "");
write(
  "an ndk/toolchains/llvm/prebuilt/linux-x86_64/bin/clang",
  '#!/bin/sh\nall="$*"\nwhile [ "$1" != -o ]; do shift; done\necho "$all" >"$2"\n',
);
execFileSync("cargo", ["generate-lockfile", "--quiet"], { cwd: inside("") });

function build(target, ndk = "") {
  const env = { ...process.env, CARGO_TARGET_DIR: inside("target"), ANDROID_NDK_HOME: ndk };
  const result = spawnSync(inside("bindings/c/build"), [target], { env, encoding: "utf8" });
  const folder = result.stdout.trim();
  return { ...result, folder, files: folder && fs.readdirSync(folder).sort() };
}

test("an NDK links for Android 5.0, with 16 KB pages", () => {
  const { files, folder, stderr } = build("aarch64-linux-android", inside("an ndk"));
  assert.deepEqual(files, ["libpourhouse_c.a", "libpourhouse_c.so", "pourhouse.h"], stderr);
  const link = fs.readFileSync(path.join(folder, "libpourhouse_c.so"), "utf8");
  assert.match(link, / -Wl,-z,max-page-size=16384 /);
  assert.match(link, / --target=aarch64-linux-android21\b/);
});

test("a folder that is no NDK is refused", () => {
  const { status, stderr } = build("aarch64-linux-android", inside("src"));
  assert.equal(status, 2);
  assert.match(stderr, /ANDROID_NDK_HOME is not an NDK/);
});

for (const [target, library] of [
  ["aarch64-linux-android", "libpourhouse_c.a"],
  ["aarch64-apple-ios", "libpourhouse_c.a"],
  ["x86_64-pc-windows-msvc", "pourhouse_c.lib"],
]) {
  test(`with no linker, ${target} gets the static library alone`, () => {
    const { files, folder, stderr } = build(target);
    assert.deepEqual(files, [library, "pourhouse.h"].sort(), stderr);
    assert.equal(folder, inside(`target/c/${target}`));
    assert.match(stderr, /only the static library is built.*native-static-libs: /s);
  });
}
