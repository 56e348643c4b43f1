// From iOS 18.3.1, WebKit compiles wasm-gc and then crashes as it runs it (pyodide/pyodide 5428 and 5670).
// Pyodide has two small helper modules that need it, and does their work in JavaScript if they fail to compile.

/** A name that each helper exports. */
const GC_HELPERS = /JsvError_Check|trampoline_call/;

// Every browser on iOS is WebKit, and an iPad reports as a Mac. Chromium also claims "AppleWebKit".
// Only WebKit gives an error a `line`, which finds it under a borrowed name too.
const isWebKit = /AppleWebKit(?!.*Chrome\/)/.test(navigator.userAgent) || "line" in new Error();

const native = globalThis.WebAssembly;

/** @param {BufferSource} bytes */
function checked(bytes) {
  if (isWebKit && GC_HELPERS.test(new TextDecoder().decode(bytes))) {
    throw new native.CompileError("wasm-gc is not safe in WebKit");
  }
  return bytes;
}

export const compile = async (/** @type {BufferSource} */ bytes) => native.compile(checked(bytes));

export const Module = new Proxy(native.Module, {
  construct: (_, [bytes]) => new native.Module(checked(bytes)),
});
