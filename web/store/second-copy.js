/**
 * A second copy of what is stored, in IndexedDB. A browser may keep localStorage's writes in memory for a minute,
 * and loses them if it is killed; this reaches the disk at once. Where it fails, the first copy still stands.
 */
import { createStore, entries, promisifyRequest } from "idb-keyval";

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

/** @param {string} name @param {(text?: string) => string | undefined} next nothing removes it */
export const change = (name, next) =>
  inTransaction((store) => {
    const request = store.get(name);
    request.onsuccess = () => {
      const text = next(request.result);
      if (text) store.put(text, name);
      else store.delete(name);
    };
  });

/** Leaves this one entry. @param {string} name @param {string} text */
export const restart = (name, text) =>
  inTransaction((store) => {
    store.clear();
    store.put(text, name);
  });
