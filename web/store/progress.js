/** All that the player has done, as one value. It is stored an entry a key, and follows other tabs. */
/** @import { Progress } from "../types" */
/** @import { GenericSchema } from "valibot" */
import { batch, computed, signal } from "@preact/signals";
import * as disk from "./disk.js";
import { FAMILIES, JOINS, join, NOTHING } from "./join.js";
import * as schemas from "./schemas.js";
import * as secondCopy from "./second-copy.js";
import { find, nameOf, names, put, unwrap, wrap, writeOf } from "./slots.js";

/** @typedef {keyof Progress} Family */
/** @typedef {[family: Family, id: string, value: unknown]} Change without a value, the entry is removed */

const state = signal(NOTHING);
/** @type {import("@preact/signals").ReadonlySignal<Progress>} */
export const progress = state;

/** A family that changes only when one of its own entries does. @template {Family} F @param {F} name */
export const family = (name) => computed(() => state.value[name]);

/** Goes up whenever progress arrives that this page did not just make. */
export const arrivals = signal(0);
export function arrived() {
  arrivals.value = arrivals.peek() + 1;
}

/** When the progress was last erased. What was written before counts as absent, so nothing brings it back. */
const storedEpoch = () => find("epoch", schemas.epoch).data ?? 0;
export const epoch = signal(storedEpoch());

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36).slice(-9);

let lastStamp = 0;

/** The time in milliseconds, but later than any that is known: a clock may be wrong, or stand still. */
export function stamp(after = 0) {
  const known = Object.values(state.peek().runs).reduce((latest, { at }) => Math.max(latest, at), lastStamp);
  lastStamp = Math.max(Date.now(), known + 1, after + 1);
  return lastStamp;
}

/** @param {Family} family @returns {GenericSchema<unknown>} */
const schemaOf = (family) => schemas.families[family];

/** @param {Family} family @param {{epoch?: unknown, data?: unknown}} stored */
const dataIn = (family, stored) =>
  family === "settings" || stored.epoch === epoch.peek() ? stored.data : undefined;

/** @param {Family} family @param {unknown} ours @param {unknown} theirs either may be absent */
const joined = (family, ours, theirs) => (ours && theirs ? JOINS[family](ours, theirs) : (ours ?? theirs));

/** The entry that a slot holds. A later version may add families. @param {string} name @returns {[Family, string][]} */
function entryOf(name) {
  const family = FAMILIES.find((each) => name.startsWith(`${each}:`));
  return family ? [[family, name.slice(family.length + 1)]] : [];
}

/** @param {Change[]} changes */
function publish(changes) {
  /** @type {Record<string, Record<string, unknown>>} */
  const changed = {};
  for (const [family, id, value] of changes) {
    if (value === state.peek()[family][id]) continue;
    changed[family] ??= { ...state.peek()[family] };
    if (value) changed[family][id] = value;
    else delete changed[family][id];
  }
  if (Object.keys(changed).length) state.value = { ...state.peek(), ...changed };
}

/** @param {Change} change */
function copy([family, id, value]) {
  const written = epoch.peek();
  secondCopy.change(`${family}:${id}`, (text) => {
    // Another tab may have erased the progress meanwhile.
    if (written !== epoch.peek()) return text;
    const stored = text && unwrap(text, schemaOf(family));
    const known = typeof stored === "object" && dataIn(family, stored);
    return value ? wrap(joined(family, value, known || undefined), epoch.peek()) : undefined;
  });
}

/**
 * Stores these entries, each joined with what another tab may have stored meanwhile.
 * @param {Change[]} wanted
 * @param {(writes: disk.Writes) => unknown} write returns false to change nothing
 */
function store(wanted, write) {
  /** @type {disk.Writes} */
  const writes = [];
  /** @type {Change[]} */
  const changes = wanted.map(([family, id, ours]) => {
    const slot = find(`${family}:${id}`, schemaOf(family));
    const stored = dataIn(family, slot);
    const value = ours && joined(family, stored, ours);
    if (!value) writes.unshift([slot.key, null]);
    else if (value !== stored) writes.push(writeOf(slot.key, value, epoch.peek()));
    return [family, id, value];
  });
  if (write(writes) === false) return false;
  changes.forEach(copy);
  publish(changes);
  return true;
}

/**
 * Makes this the progress, unless another tab has just erased what it came from.
 * @param {Progress} next
 * @param {(writes: disk.Writes) => unknown} [write]
 * @returns {boolean} whether it is stored
 */
export function replace(next, write = disk.write) {
  const now = state.peek();
  if (storedEpoch() !== epoch.peek()) {
    pull();
    return false;
  }
  /** @type {Change[]} */
  const changes = FAMILIES.flatMap((family) =>
    next[family] === now[family]
      ? []
      : Object.keys({ ...now[family], ...next[family] })
          .filter((id) => next[family][id] !== now[family][id])
          .map((id) => /** @type {Change} */ ([family, id, next[family][id]])),
  );
  return store(changes, write);
}

/** @param {Partial<Progress>} more */
export const add = (more) => replace(join(state.peek(), more));

/** Takes in what is stored. Of two writes at one moment one is lost, so its tab writes their join. @param {string[]} [only] */
const pull = (only) =>
  batch(() => {
    const before = state.peek();
    const erased = storedEpoch() !== epoch.peek();
    epoch.value = storedEpoch();
    const held = FAMILIES.flatMap((family) => Object.keys(before[family]).map((id) => `${family}:${id}`));
    const slots = only && !erased ? only : [...new Set([...names(), ...held])];
    /** @type {Change[]} */
    const lost = [];
    publish(
      slots.flatMap(entryOf).map(([family, id]) => {
        const stored = dataIn(family, find(`${family}:${id}`, schemaOf(family)));
        const value = stored && !erased ? joined(family, stored, before[family][id]) : stored;
        if (value !== stored) lost.push([family, id, value]);
        return [family, id, value];
      }),
    );
    if (lost.length) store(lost, disk.write);
    if (state.peek() !== before) arrived();
  });

/** Erases all but the settings, in every tab. */
export function erase(at = stamp(epoch.peek())) {
  const erasable = names().filter((name) => !name.startsWith("settings:"));
  disk.write(
    erasable.map((name) => {
      const [[family] = []] = entryOf(name);
      return [find(name, family ? schemaOf(family) : schemas.anything).key, null];
    }),
  );
  put("epoch", schemas.epoch, at);
  // So that a tab of format 1 takes it for an erasure too, and what it has written counts for nothing.
  disk.write([[find("epoch", schemas.id, 1).key, JSON.stringify({ v: 1, data: newId() })]]);
  secondCopy.restart("epoch", wrap(at));
  pull();
  for (const [id, value] of Object.entries(state.peek().settings)) copy(["settings", id, value]);
}

/** Joins the second copy with the first. It is ahead where the browser was killed before it had written that. */
export async function restore() {
  const texts = await secondCopy.read();
  const copied = unwrap(texts.get("epoch") ?? "", schemas.epoch);
  if (typeof copied === "object" && copied.data > storedEpoch()) erase(copied.data);
  let all = state.peek();
  for (const name of new Set([...names(), ...texts.keys()])) {
    for (const [family, id] of entryOf(name)) {
      const text = texts.get(name);
      const slot = find(name, schemaOf(family));
      if (text === slot.text && all[family][id]) continue;
      const stored = text && unwrap(text, schemaOf(family));
      const data = typeof stored === "object" && dataIn(family, stored);
      if (data) all = join(all, { [family]: { [id]: data } });
      copy([family, id, all[family][id]]);
    }
  }
  if (all === state.peek()) return;
  replace(all);
  arrived();
}

/** Keeps an entry in storage as damaged data, out of the progress. @param {Family} family @param {string} id */
export function condemn(family, id) {
  const { key, data } = find(`${family}:${id}`, schemaOf(family));
  store([[family, id, undefined]], () => disk.write([[key, JSON.stringify({ withdrawn: data })]]));
}

pull();
addEventListener("storage", ({ key }) => pull(key === null ? undefined : nameOf(key)));
// A page that was frozen has missed its events.
addEventListener("visibilitychange", () => pull());
