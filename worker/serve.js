// Runs calls a slice at a time, so that one can overtake or cancel another.
import { boot } from "./python.js";

/** @import { Call, Order, Port } from "./protocol.js" */
/** @import { Python, Task } from "./python.js" */

const NOTHING_YET = '{"progress":[]}';
const HEARTBEAT_MS = 500;

/** @param {string} reply */
const isUnfinished = (reply) => reply === NOTHING_YET || Object.keys(JSON.parse(reply)).length === 1;

/**
 * @param {Port} port
 * @param {number} sliceMs
 * @param {(resume: () => void) => void} pause lets other events run
 */
export function serve(port, sliceMs, pause) {
  /** @type {Python} */
  let python;
  /** @type {Map<number, Call & {task?: Task}>} */
  const jobs = new Map();
  let running = false;
  let lastReport = 0;

  /** @param {unknown} error */
  function die(error) {
    jobs.clear();
    port.postMessage({ type: "died", detail: String(error) });
  }

  /** @param {number} id */
  function drop(id) {
    jobs.get(id)?.task?.destroy();
    jobs.delete(id);
  }

  /** @param {Call & {task?: Task}} job */
  function advance(job) {
    const { id } = job;
    job.task ??= python.start(job.name, job.args, job.bytes);
    const reply = job.task.advance(sliceMs);
    if (reply !== NOTHING_YET || performance.now() - lastReport > HEARTBEAT_MS) {
      lastReport = performance.now();
      port.postMessage({ type: "slice", id, reply, heap: python.heapBytes() });
    }
    if (!isUnfinished(reply)) drop(id);
    // Foreground calls take turns. Background calls finish in order.
    else if (!job.background && jobs.delete(id)) jobs.set(id, job);
  }

  function work() {
    const waiting = [...jobs.values()];
    const job = waiting.find(({ background }) => !background) ?? waiting[0];
    running = job !== undefined;
    if (!job) return;
    try {
      advance(job);
    } catch (error) {
      if (!python.raised(error)) return die(error);
      drop(job.id);
      port.postMessage({ type: "raised", id: job.id, detail: String(error) });
    }
    pause(work);
  }

  port.onmessage = async (/** @type {MessageEvent<Order>} */ { data: order }) => {
    try {
      if (order.type === "boot") {
        python = await boot(order);
        port.postMessage({ type: "ready", heap: python.heapBytes() });
      } else if (order.type === "cancel") {
        drop(order.id);
      } else {
        jobs.set(order.id, order);
        if (!running) work();
      }
    } catch (error) {
      die(error);
    }
  };
}
