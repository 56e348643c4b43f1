/** Where games are kept: one slot for each game and mode, and the bookmarks. */
/** @import { Bookmark, Mode, Run } from "../types" */
import { signal } from "@preact/signals";
import * as schemas from "./schemas.js";
import { names, Slot } from "./slots.js";

export const MOST_BOOKMARKS = 100;

/** The game and mode that the address opens on. */
export const currentSlot = new Slot("current", schemas.current);

/** @type {Map<string, Slot<any>>} */
const slots = new Map();

/** @template T @param {string} name @param {import("valibot").GenericSchema<T>} schema @returns {Slot<T>} */
function slotNamed(name, schema) {
  const slot = slots.get(name) ?? new Slot(name, schema);
  slots.set(name, slot);
  return slot;
}

/** @param {string} game @param {Mode} mode */
export const runSlot = (game, mode) => slotNamed(`run:${game}:${mode}`, schemas.run);

/** @param {Run} run */
export const slotOf = (run) => runSlot(run.puzzle.game, run.mode);

export const allRuns = () => names("run:").flatMap((name) => slotNamed(name, schemas.run).read() ?? []);

/** Help counts too, or opening the puzzle afresh would forget it. @param {Run} run */
export const isUnfinished = (run) => !run.won && (run.log.length > 0 || run.hints > 0 || run.assisted);

/** The level or date is in the name, so that finding one reads no other bookmark. @param {Run} run */
const place = ({ puzzle, level, date }) =>
  `bookmark:${puzzle.game}:${level || date ? `${level ?? date}:` : ""}`;

/** @param {Run} run */
const bookmarkName = (run) => place(run) + run.id;

/** Changes whenever the bookmarks do. */
const revision = signal(0);
window.addEventListener("storage", ({ key }) => key?.includes(":bookmark:") && revision.value++);

/** @param {string} name */
function readBookmark(name) {
  revision.value;
  return slotNamed(name, schemas.bookmark).read();
}

/** @param {Run} run */
export const bookmarkOf = (run) => readBookmark(bookmarkName(run));

/** @param {Run} [like] only those of this run's level or date */
export function allBookmarks(like) {
  revision.value;
  return names(like ? place(like) : "bookmark:").flatMap((name) => readBookmark(name) ?? []);
}

/** @param {Run} run @param {Bookmark | null} bookmark null removes it */
export function writeBookmark(run, bookmark) {
  slotNamed(bookmarkName(run), schemas.bookmark).write(bookmark);
  revision.value = revision.peek() + 1;
}

/** @param {Run} run @param {boolean} starred @param {number} [most] @returns {boolean} false if there is no room */
export function addBookmark(run, starred, most = MOST_BOOKMARKS) {
  if (!bookmarkOf(run) && names("bookmark:").length >= most) return false;
  writeBookmark(run, { run, starred, at: Math.floor(Date.now() / 1000) });
  return true;
}

/** Keeps a run that is about to lose its slot, if it is worth keeping. @param {Run} run @param {number} most */
export function setAside(run, most) {
  const starred = bookmarkOf(run)?.starred ?? false;
  return starred || isUnfinished(run) ? addBookmark(run, starred, most) : true;
}
