/** Counts the play time that is not yet in the run. It is monotonic, so moving the clock does nothing. */

let banked = 0;
/** @type {number | null} */
let since = null;

export const pending = () => Math.round(banked + (since === null ? 0 : performance.now() - since));

/** @param {boolean} running */
export function setRunning(running) {
  banked = pending();
  since = running ? performance.now() : null;
}

/** Hands over the pending time and starts again from zero. */
export function lap() {
  const time = pending();
  banked = 0;
  if (since !== null) since = performance.now();
  return time;
}
