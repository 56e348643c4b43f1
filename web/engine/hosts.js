// Gets the engine's files, and starts its script in a worker or in the page.
import { inflated, openAsset } from "../assets.js";

/** @import { Files, Order, Report } from "../../worker/protocol.js" */
/** @typedef {{postMessage(order: Order, transfer: Transferable[]): void}} Host */
/** @typedef {(hear: (report: Report) => void, fail: (cause: unknown) => void, until: AbortSignal) => Promise<Host>} Start */

const { script, wasm, stdlib, core } = ASSETS.engine;

const embeddedScript = async () => (await inflated(await openAsset(script.path))).text();

/**
 * @param {RequestInit} options
 * @param {(share: number) => void} onBytes
 * @returns {Promise<Files>}
 */
export async function download(options, onBytes) {
  const total = wasm.size + stdlib.size + core.size;
  let received = 0;

  /** @param {{path: string, size: number}} file */
  async function read({ path, size }) {
    const reader = (await openAsset(path, { ...options, priority: "low" })).body?.getReader();
    const bytes = new Uint8Array(size);
    let filled = 0;
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      bytes.set(chunk.value, filled);
      filled += chunk.value.length;
      received += chunk.value.length;
      onBytes(received / total);
    }
    if (filled < size) throw new Error(`${path} is cut short`);
    return bytes;
  }

  const files = await Promise.all([wasm, stdlib, core].map(read));
  return { wasm: files[0], wasmIsGzipped: OFFLINE_FILE, stdlib: files[1], core: files[2] };
}

/**
 * Replaces the browser's copy of the script. A worker or a script element cannot ask for that.
 * @param {RequestInit} options
 */
export const renewScript = async (options) => (await openAsset(script.path, options)).arrayBuffer();

/** @type {Start} */
export async function inWorker(hear, fail, until) {
  const address = OFFLINE_FILE
    ? URL.createObjectURL(new Blob([await embeddedScript()], { type: "text/javascript" }))
    : script.path;
  until.throwIfAborted();
  const worker = new Worker(address);
  worker.onmessage = ({ data }) => hear(data);
  worker.onmessageerror = () => fail("it sent invalid data");
  worker.onerror = (event) => {
    event.preventDefault();
    fail(event.message ?? "its script did not load");
  };
  until.addEventListener("abort", () => worker.terminate());
  return worker;
}

/** @type {Start} */
export async function inPage(hear, _fail, until) {
  const element = document.createElement("script");
  if (OFFLINE_FILE) {
    // The policy lists this script's hash.
    element.text = await embeddedScript();
    document.head.append(element);
  } else {
    await new Promise((resolve, reject) => {
      document.head.append(Object.assign(element, { src: script.path, onload: resolve, onerror: reject }));
    });
  }
  if (!window.purrplex.serve) throw new Error("its script did not run");
  const { port1, port2 } = new MessageChannel();
  window.purrplex.serve(port2);
  port1.onmessage = ({ data }) => hear(data);
  until.addEventListener("abort", () => port1.close());
  return port1;
}
