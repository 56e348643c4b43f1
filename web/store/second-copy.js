/**
 * A second copy of what is stored, in IndexedDB. A browser may keep localStorage's writes in memory for a minute,
 * and loses them if it is killed; this reaches the disk within a second. Where it fails, the first copy still stands.
 */
import { createStore, entries, promisifyRequest } from "idb-keyval";

/** Changes wait this long, so that a move does not pay for a transaction. */
const GATHER_MS = 300;

/** @type {import("idb-keyval").UseStore | undefined} */
let database;

/** @template T @param {(database: import("idb-keyval").UseStore) => Promise<T>} use */
async function attempt(use) {
  try {
    database ??= createStore("purrplex", "v2");
    return await use(database);
  } catch {
    // iOS drops the connection of a page in the background.
    database = undefined;
  }
}

/** @param {(store: IDBObjectStore) => unknown} write */
const inTransaction = (write) =>
  attempt((open) =>
    open("readwrite", (store) => {
      write(store);
      return promisifyRequest(store.transaction);
    }),
  );

/** @returns {Promise<Map<string, string>>} */
export const read = async () => new Map(await attempt((open) => entries(open)));

/** @typedef {(text?: string) => string | undefined} Change gives the new text, or nothing to remove it */

/** @type {Map<string, Change>} */
const waiting = new Map();

function flush() {
  const changes = [...waiting];
  waiting.clear();
  if (!changes.length) return;
  inTransaction((store) => {
    for (const [name, next] of changes) {
      const request = store.get(name);
      request.onsuccess = () => {
        const text = next(request.result);
        if (text) store.put(text, name);
        else store.delete(name);
      };
    }
  });
}
addEventListener("visibilitychange", flush);

/** A later change to the same entry takes the place of one that is still waiting. @param {string} name @param {Change} next */
export function change(name, next) {
  if (!waiting.size) setTimeout(flush, GATHER_MS);
  waiting.set(name, next);
}

/** Leaves this one entry. @param {string} name @param {string} text */
export function restart(name, text) {
  waiting.clear();
  inTransaction((store) => {
    store.clear();
    store.put(text, name);
  });
}
