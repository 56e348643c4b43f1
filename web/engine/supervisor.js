// Keeps an engine running and holds each call until it is answered, so that calls outlive an engine.
import { download, inPage, inWorker, renewScript } from "./hosts.js";
import { engine, failure, setStatus } from "./status.js";
import { watchdog } from "./watchdog.js";

/** @import { Call, Report } from "../../worker/protocol.js" */
/** @import { Host } from "./hosts.js" */
/** @typedef {{signal?: AbortSignal, onProgress?: (report: any) => void, background?: boolean}} Options */
/**
 * @typedef {object} Pending
 * @property {Call} call
 * @property {(result: unknown) => void} resolve
 * @property {(error: unknown) => void} reject
 * @property {Options["onProgress"]} onProgress
 * @property {number} heard progress reports from the present engine
 * @property {number} told progress reports passed on
 */

/** @type {readonly ("worker" | "main")[]} */
const THREADS = ["worker", "worker", "main"];
// A boot gives no sign of life, and starting it again would not make a slow phone faster.
const PATIENCE_SECONDS = { download: 20, boot: 60, call: 8 };
const DOWNLOAD_SHARE = 0.9;

/** @type {Map<number, Pending>} */
const pending = new Map();
let lastId = 0;
/** A launch that never came to be ready may have left a damaged file in the browser's cache, for a year. */
let distrustCache = false;
/** @type {Host | undefined} the engine, once it is ready */
let ready;

export const start = () => launch(0);

/** @param {number} attempt */
async function launch(attempt) {
  const thread = THREADS[attempt];
  const life = new AbortController();
  /** @type {Host | undefined} the engine, once it has its files */
  let host;
  const feed = watchdog(
    () => (ready && !pending.size ? Infinity : PATIENCE_SECONDS[ready ? "call" : host ? "boot" : "download"]),
    () => end("it stopped answering"),
    life.signal,
  );

  /** @param {unknown} cause */
  function end(cause) {
    if (life.signal.aborted) return;
    life.abort();
    distrustCache = !ready;
    ready = undefined;
    console.warn(`The engine ended (${thread}): ${cause}`);
    if (attempt + 1 < THREADS.length) launch(attempt + 1);
    else giveUp();
  }

  /** @param {Report} report */
  function hear(report) {
    if (life.signal.aborted) return;
    feed();
    try {
      if (report.type === "ready" && host) open(host);
      else if (report.type === "slice") deliver(report.id, JSON.parse(report.reply));
      else if (report.type === "raised") raise(report.id, report.detail);
      else return end(report.type === "died" ? report.detail : "it sent invalid data");
      if ("heap" in report) window.purrplex.heapBytes = report.heap;
    } catch (error) {
      end(error);
    }
  }

  try {
    setStatus({ state: "loading", progress: 0, thread });
    /** @type {RequestInit} */
    const options = { signal: life.signal, cache: distrustCache ? "reload" : "default" };
    if (distrustCache) await renewScript(options);
    const files = download(options, (share) => {
      feed();
      const progress = Math.floor(share * DOWNLOAD_SHARE * 100) / 100;
      if (progress > engine.peek().progress && !life.signal.aborted) setStatus({ progress });
    });
    const hosting = (thread === "main" ? inPage : inWorker)(hear, end, life.signal);
    const [bytes, started] = await Promise.all([files, hosting]);
    host = started;
    host.postMessage({ type: "boot", ...bytes }, [bytes.wasm.buffer, bytes.stdlib.buffer, bytes.core.buffer]);
  } catch (error) {
    end(error);
  }
}

/** @param {Host} host */
function open(host) {
  ready = host;
  for (const waiting of pending.values()) {
    waiting.heard = 0;
    host.postMessage({ type: "call", ...waiting.call }, []);
  }
  if (!performance.getEntriesByName("engine-ready").length) performance.mark("engine-ready");
  setStatus({ state: "ready", progress: 1 });
}

function giveUp() {
  for (const id of pending.keys()) take(id)?.reject(failure("engine.unavailable"));
  addEventListener("online", start, { once: true });
  setStatus({ state: "unavailable" });
}

/** @param {number} id */
function take(id) {
  const waiting = pending.get(id);
  pending.delete(id);
  return waiting;
}

/**
 * @param {number} id
 * @param {{progress: unknown[], result?: unknown, error?: {code: string, message: string}}} reply
 */
function deliver(id, reply) {
  const waiting = pending.get(id);
  if (!waiting) return;
  for (const report of reply.progress) {
    // A restarted call repeats the reports that it had made.
    if (++waiting.heard <= waiting.told) continue;
    waiting.told++;
    // Called apart, a listener that throws is not mistaken for a broken engine.
    queueMicrotask(() => waiting.onProgress?.(report));
  }
  if (reply.error) take(id)?.reject(failure(reply.error.code, reply.error.message));
  else if ("result" in reply) take(id)?.resolve(reply.result);
}

/**
 * @param {number} id
 * @param {string} traceback
 */
function raise(id, traceback) {
  console.error(traceback);
  take(id)?.reject(failure("engine.raised", traceback));
}

/**
 * @param {Omit<Call, "id">} request
 * @param {Options} options
 */
export function submit(request, { signal, onProgress }) {
  const call = { ...request, id: ++lastId };
  function cancel() {
    take(call.id)?.reject(signal?.reason);
    ready?.postMessage({ type: "cancel", id: call.id }, []);
  }
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    if (engine.peek().state === "unavailable") throw failure("engine.unavailable");
    ready?.postMessage({ type: "call", ...call }, []);
    pending.set(call.id, { call, resolve, reject, onProgress, heard: 0, told: 0 });
    signal?.addEventListener("abort", cancel);
  }).finally(() => signal?.removeEventListener("abort", cancel));
}
