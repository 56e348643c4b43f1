/** localStorage, with memory standing in for every write that the browser refuses. */
import { signal } from "@preact/signals";

/** @type {Map<string, string>} */
const unsaved = new Map();

/** Something is held in memory only. */
export const failing = signal(false);

/** @type {Map<string, string | null> | null} */
let journal = null;

/** @template T @param {() => T} use @returns {T | undefined} undefined if storage is refused or full */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {string} key */
export const get = (key) => unsaved.get(key) ?? attempt(() => localStorage.getItem(key)) ?? null;

export const keys = () => [
  ...new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()]),
];

/** @param {string} key @param {string | null} text null removes the key */
export function set(key, text) {
  if (journal && !journal.has(key)) journal.set(key, get(key));
  const saved = attempt(() => {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  });
  if (saved || text === null) unsaved.delete(key);
  else unsaved.set(key, text);
  failing.value = unsaved.size > 0;
}

/**
 * Makes all of the writes or none. Where play is in memory already, they join it there.
 * @param {() => void} write
 * @returns {boolean} false if storage filled up
 */
export function atomically(write) {
  const failedBefore = failing.value;
  const before = new Map();
  journal = before;
  try {
    write();
  } finally {
    journal = null;
  }
  if (failedBefore || !failing.value) return true;
  // Freeing the space first lets every old value fit again.
  for (const key of before.keys()) set(key, null);
  for (const [key, text] of before) set(key, text);
  return false;
}
