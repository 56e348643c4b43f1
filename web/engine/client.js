// The shell's door to Python. The rest of the client loads when the engine is started.
import { engine, failure, setStatus } from "./status.js";

export { engine, failure, setStatus };

/** @typedef {import("./supervisor.js").Options} Options */

/** @type {Promise<typeof import("./supervisor.js") | undefined> | undefined} */
let supervisor;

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
