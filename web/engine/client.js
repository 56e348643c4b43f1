// The shell's door to Python. The rest of the client loads when the engine is started.
import { signal } from "@preact/signals";

/** @typedef {{state: "loading" | "ready" | "unavailable", progress: number, thread: "worker" | "main"}} Status */
/** @typedef {{signal?: AbortSignal, onProgress?: (report: any) => void, background?: boolean}} Options */

export const engine = signal(/** @type {Status} */ ({ state: "loading", progress: 0, thread: "worker" }));

/** @type {Promise<typeof import("./supervisor.js") | undefined> | undefined} */
let supervisor;

/** @param {Partial<Status>} change */
export function setStatus(change) {
  engine.value = { ...engine.peek(), ...change };
}

/**
 * @param {string} code
 * @param {string} [message]
 */
export const failure = (code, message = code) => Object.assign(new Error(message), { code });

export function startEngine() {
  supervisor ??= import("./supervisor.js").then(
    (module) => {
      module.start();
      return module;
    },
    () => void setStatus({ state: "unavailable" }),
  );
  return supervisor;
}

/**
 * Run one of the core's calls. A rejection has a `code`: a refusal's key (and then a worded `message`),
 * "engine.unavailable", or "engine.raised" for an exception in Python. An abort rejects with its reason.
 * @param {string} name
 * @param {Record<string, any>} [args] JSON, but for `bytes`, a Uint8Array
 * @param {Options} [options] background calls wait for all others
 * @returns {Promise<any>}
 */
export async function call(name, { bytes, ...values } = {}, options = {}) {
  const args = JSON.stringify({ lang: document.documentElement.lang.slice(0, 2), ...values });
  const started = await startEngine();
  if (!started) throw failure("engine.unavailable");
  return started.submit({ name, args, bytes, background: options.background }, options);
}

window.purrplex = { call, engine };
