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

/**
 * Writes reach storage in their order: one that is refused holds back the later ones, which may rely on it.
 * @param {string} key
 * @param {string | null} text null removes the key
 */
export function set(key, text) {
  if (journal && !journal.has(key)) journal.set(key, get(key));
  unsaved.delete(key);
  if (text === null) attempt(() => localStorage.removeItem(key));
  else unsaved.set(key, text);
  attempt(() => {
    for (const [waiting, its] of unsaved) {
      localStorage.setItem(waiting, its);
      unsaved.delete(waiting);
    }
  });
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
  unsaved.clear();
  // Freeing the space first lets every old value fit again.
  for (const key of before.keys()) set(key, null);
  for (const [key, text] of before) set(key, text);
  return false;
}
