/** Versioned, validated values in storage. What cannot be read is never written over. */
/** @import { GenericSchema } from "valibot" */
import { signal } from "@preact/signals";
import { is } from "valibot";
import * as disk from "./disk.js";
import { VERSION } from "./schemas.js";

const SPARE = "~";

/** Keys that hold something this version cannot read. */
export const unreadable = signal(/** @type {Record<string, "damaged" | "newer">} */ ({}));

/** @param {string} key @param {"damaged" | "newer"} why */
function report(key, why) {
  if (!(key in unreadable.peek())) unreadable.value = { ...unreadable.peek(), [key]: why };
}

for (const key of disk.keys()) {
  if (Number(key.match(/^purrplex:v(\d+):/)?.[1]) > VERSION) report(key, "newer");
}

const prefixOf = (version = VERSION) => `purrplex:v${version}:`;

/** The slot that a key belongs to, if it is of this version. @param {string} key */
export const nameOf = (key, version = VERSION) =>
  key.startsWith(prefixOf(version)) ? [key.slice(prefixOf(version).length).replaceAll(SPARE, "")] : [];

export const names = (version = VERSION) => [...new Set(disk.keys().flatMap((key) => nameOf(key, version)))];

/** @param {unknown} data @param {number} [epoch] */
export const wrap = (data, epoch) => JSON.stringify({ v: VERSION, epoch, data });

/** @template T @param {string} text @param {GenericSchema<T>} schema @returns {{epoch?: unknown, data: T} | "damaged" | "newer"} */
export function unwrap(text, schema, version = VERSION) {
  try {
    const stored = JSON.parse(text);
    if (stored.v === version && is(schema, stored.data)) return stored;
    return stored.v > version ? "newer" : "damaged";
  } catch {
    return "damaged";
  }
}

/** What was last read under each key, so that the same text is parsed once. @type {Map<string, {text: string, epoch?: unknown, data: any}>} */
const known = new Map();

/**
 * Finds a slot, stepping past unreadable keys to the spare beside them.
 * @template T
 * @param {string} name
 * @param {GenericSchema<T>} schema
 * @returns {{key: string, text?: string, epoch?: unknown, data?: T}}
 */
export function find(name, schema, version = VERSION) {
  for (let key = prefixOf(version) + name; ; key += SPARE) {
    const text = disk.get(key);
    if (text === null) return { key };
    const found = known.get(key)?.text === text ? known.get(key) : unwrap(text, schema, version);
    if (typeof found === "string") report(key, found);
    else if (found) {
      known.set(key, { ...found, text });
      return { ...found, key, text };
    }
  }
}

/** The write that puts a value under a key. @param {string} key @param {unknown} data @param {number} [epoch] @returns {[string, string]} */
export function writeOf(key, data, epoch) {
  const text = wrap(data, epoch);
  known.set(key, { text, epoch, data });
  return [key, text];
}

/** Stores a value that is this browser's alone. @template T @param {string} name @param {GenericSchema<T>} schema @param {T} data */
export const put = (name, schema, data) => disk.write([writeOf(find(name, schema).key, data)]);

/** Deletes the damaged keys, at the player's request. @returns {() => void} brings them back */
export function discardDamaged() {
  const entries = Object.entries(unreadable.value);
  const damaged = entries.filter(([, why]) => why === "damaged").map(([key]) => key);
  const texts = damaged.map(disk.get);
  for (const first of [...damaged].sort().reverse()) {
    // Each spare moves up into its place.
    for (let key = first; disk.get(key) !== null; key += SPARE) disk.write([[key, disk.get(key + SPARE)]]);
  }
  unreadable.value = Object.fromEntries(entries.filter(([, why]) => why === "newer"));
  return () => {
    for (const [index, first] of damaged.entries()) {
      let [key, text] = [first, texts[index]];
      for (; text !== null; key += SPARE) {
        const displaced = disk.get(key);
        disk.write([[key, text]]);
        text = displaced;
      }
      report(first, "damaged");
    }
  };
}
