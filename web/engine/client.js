// The shell's door to Python. The rest of the client loads when the engine is started.
import { engine, failure, setStatus } from "./status.js";

export { engine, failure, setStatus };

/** @import { Calls } from "./calls.js" */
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
 * @template {keyof Calls} Name
 * @param {Name} name
 * @param {Calls[Name]["args"]} [values] JSON, but for `bytes`, a Uint8Array
 * @param {Options} [options] background calls wait for all others
 * @returns {Promise<Calls[Name]["result"]>}
 */
export async function call(name, values, options = {}) {
  const { bytes, ...rest } = /** @type {{bytes?: Uint8Array<ArrayBuffer>}} */ (values ?? {});
  const args = JSON.stringify({ lang: document.documentElement.lang.slice(0, 2), ...rest });
  const started = await startEngine();
  if (!started) throw failure("engine.unavailable");
  return started.submit({ name, args, bytes, background: options.background }, options);
}

window.purrplex = { call, engine };
