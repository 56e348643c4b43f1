/** Versioned, validated values in storage. What cannot be read is never written over. */
import { signal } from "@preact/signals";
import { is } from "valibot";
import * as disk from "./disk.js";
import { token } from "./schemas.js";

export const VERSION = 1;
const PREFIX = `purrplex:v${VERSION}:`;
const SPARE = "~";

/** Keys that hold something this version cannot read. */
export const unreadable = signal(/** @type {Record<string, "damaged" | "newer">} */ ({}));

/** Why this tab must catch up with another before it writes again. Only the player clears it. */
export const stale = signal(/** @type {"board" | "reset" | null} */ (null));

export const newToken = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

/** @param {string} key @param {"damaged" | "newer"} why */
function report(key, why) {
  if (!(key in unreadable.peek())) unreadable.value = { ...unreadable.peek(), [key]: why };
}

/** @param {string} text */
function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** @template T */
export class Slot {
  /** @type {{text: string, value: T} | null} */
  #known = null;

  /**
   * @param {string} name
   * @param {import("valibot").GenericSchema<T>} schema
   * @param {boolean} [lasting] it outlives a reset
   */
  constructor(name, schema, lasting = false) {
    this.key = PREFIX + name;
    this.schema = schema;
    this.lasting = lasting;
  }

  /** Steps past unreadable keys to the spare beside them. @returns {[key: string, value: T | null]} */
  #find() {
    for (let key = this.key; ; key += SPARE) {
      const text = disk.get(key);
      if (text === null) return [key, null];
      if (text === this.#known?.text) return [key, this.#known.value];
      const stored = parsed(text);
      if (stored?.v === VERSION && is(this.schema, stored.data)) {
        // A stale tab's late write belongs to the epoch that was erased.
        if (!this.lasting && epoch !== null && stored.epoch !== epoch) return [key, null];
        this.#known = { text, value: stored.data };
        return [key, stored.data];
      }
      report(key, stored?.v > VERSION ? "newer" : "damaged");
    }
  }

  /** The same object until the stored text changes. */
  read() {
    return this.#find()[1];
  }

  /** @param {T | null} value null removes it */
  write(value) {
    if (!this.lasting && !inEpoch()) return;
    const [key] = this.#find();
    this.#known = value === null ? null : { text: JSON.stringify({ v: VERSION, epoch, data: value }), value };
    disk.set(key, this.#known?.text ?? null);
  }

  /** Keeps the value where it is, as damaged data. */
  condemn() {
    const [key, value] = this.#find();
    disk.set(key, JSON.stringify({ v: VERSION, withdrawn: value }));
  }

  /** @param {() => void} listener called when another tab changes it */
  watch(listener) {
    window.addEventListener("storage", ({ key }) => key?.startsWith(this.key) && listener());
  }
}

const epochSlot = new Slot("epoch", token, true);
const epoch = epochSlot.read();

/** False once another tab has reset the progress. */
export function inEpoch() {
  if (epochSlot.read() !== epoch) stale.value = "reset";
  return stale.peek() !== "reset";
}
epochSlot.watch(inEpoch);

for (const key of disk.keys()) {
  if (Number(key.match(/^purrplex:v(\d+):/)?.[1]) > VERSION) report(key, "newer");
}

/** The names of the stored slots that begin like this. @param {string} start */
export function names(start) {
  const found = disk.keys().filter((key) => key.startsWith(PREFIX + start));
  return [...new Set(found.map((key) => key.slice(PREFIX.length).replaceAll(SPARE, "")))];
}

/** Erases all progress. The page must be reloaded afterwards. @param {string[]} kept slot names */
export function startEpoch(kept) {
  const spared = new Set([...kept, "epoch"].map((name) => PREFIX + name));
  for (const key of disk.keys()) {
    const erasable = key.startsWith(PREFIX) && !(key in unreadable.value);
    if (erasable && !spared.has(key.replaceAll(SPARE, ""))) disk.set(key, null);
  }
  epochSlot.write(newToken());
}

/** Deletes the damaged keys, at the player's request, and moves each spare into its place. */
export function discardDamaged() {
  const entries = Object.entries(unreadable.value);
  const damaged = entries.filter(([, why]) => why === "damaged").map(([key]) => key);
  for (const first of damaged.sort().reverse()) {
    for (let key = first; disk.get(key) !== null; key += SPARE) disk.set(key, disk.get(key + SPARE));
  }
  unreadable.value = Object.fromEntries(entries.filter(([, why]) => why === "newer"));
}
