// Pyodide loads its files by address. The build points its `fetch` and `instantiateStreaming` here instead,
// so that it boots from bytes in hand and the page's own globals stay as they are. Its `compile` and `Module`
// are pointed at webkit.js in the same way.
export { compile as "WebAssembly.compile", Module as "WebAssembly.Module" } from "./webkit.js";

/** @type {Map<string, Response>} */
export const responses = new Map();

/** @type {{memory?: WebAssembly.Memory, onFailure?: (error: unknown) => void}} */
export const wasm = {};

/** @param {URL} address */
async function answer(address) {
  const name = address.pathname.slice(1);
  const response = responses.get(name);
  responses.delete(name);
  return response ?? Response.error();
}

/**
 * Pyodide swallows a failure here and then waits for ever.
 * @param {Promise<Response>} response
 * @param {WebAssembly.Imports} imports
 */
async function instantiate(response, imports) {
  try {
    const started = await globalThis.WebAssembly.instantiateStreaming(response, imports);
    wasm.memory = /** @type {WebAssembly.Memory} */ (imports.env.memory ?? started.instance.exports.memory);
    return started;
  } catch (error) {
    wasm.onFailure?.(error);
    throw error;
  }
}

export { answer as fetch, instantiate as "WebAssembly.instantiateStreaming" };
