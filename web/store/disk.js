/** localStorage, with memory standing in for every write that the browser refuses. */
import { signal } from "@preact/signals";

/** @type {Map<string, string>} */
const unsaved = new Map();

/** Something is held in memory only. */
export const failing = signal(false);

/** @template T @param {() => T} use @returns {T | undefined} undefined if storage is refused or full */
export function attempt(use) {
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

/** @typedef {[key: string, text: string | null][]} Writes a null removes its key */

/** Writes reach storage in their order: one that is refused holds back the later ones, which may rely on it. @param {Writes} writes */
export function write(writes) {
  for (const [key, text] of writes) {
    if (text !== null) unsaved.set(key, text);
    else {
      unsaved.delete(key);
      attempt(() => localStorage.removeItem(key));
    }
  }
  attempt(() => {
    for (const [key, text] of unsaved) {
      localStorage.setItem(key, text);
      unsaved.delete(key);
    }
  });
  failing.value = unsaved.size > 0;
}

/**
 * Makes all of the writes or none. Where the browser has no storage at all, they join the rest in memory.
 * @param {Writes} writes
 * @returns {boolean} false if there is no room
 */
export function writeAll(writes) {
  write([]);
  const hasStorage = attempt(() => localStorage.length) !== undefined;
  if (hasStorage && failing.peek()) return false;
  /** @type {Writes} */
  const before = writes.map(([key]) => [key, get(key)]);
  write(writes);
  if (!hasStorage || !failing.peek()) return true;
  // Freeing the space first lets every old value fit again.
  write([...writes.map(([key]) => /** @type {Writes[0]} */ ([key, null])), ...before]);
  return false;
}
