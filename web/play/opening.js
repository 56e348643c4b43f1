/** Brings a run to the table: proof first where Python is up, and never at the cost of an unfinished game. */
/** @import { Mode, Puzzle, Run, View } from "../types" */
import { signal } from "@preact/signals";
import { call, engine } from "../engine/client.js";
import { announce } from "../kit/notices.js";
import { failing } from "../store/disk.js";
import { bookmarkOf, currentSlot, MOST_BOOKMARKS, setAside, slotOf, writeBookmark } from "../store/runs.js";
import { newToken, stale } from "../store/slots.js";
import { gradeOf, titleOf } from "../words.js";
import { save, seat } from "./session.js";
import { localDate } from "./today.js";
import { loadView } from "./views.js";

/** Asks whether to give up a game for which the bookmarks have no room. */
export const noRoom = signal(/** @type {((discard: boolean) => void) | null} */ (null));

/** The puzzles that the exact solver has proved since the page loaded. @type {WeakSet<Puzzle>} */
export const proved = new WeakSet();

export class WrongPuzzle extends Error {}

/**
 * @param {Puzzle} puzzle
 * @param {Mode} mode
 * @param {Partial<Run>} [more]
 * @returns {Run}
 */
export const newRun = (puzzle, mode, more) => ({
  id: newToken(),
  mode,
  opened: localDate(),
  puzzle,
  moves: [],
  cursor: 0,
  log: [],
  confirmed: [],
  hints: 0,
  assisted: false,
  ms: 0,
  won: false,
  extra: {},
  ...more,
});

/** The puzzle as Python dresses it now, or unchanged if Python fails. Throws WrongPuzzle. @param {Puzzle} puzzle */
export async function prove(puzzle) {
  const { game, rows, starters, solution } = puzzle;
  try {
    /** @type {Puzzle} */
    const fresh = { ...puzzle, ...(await call("prove", { game, rows, starters, solution })) };
    proved.add(fresh);
    return fresh;
  } catch (error) {
    if (/^(gate|refused)\./.test(/** @type {{code: string}} */ (error).code)) throw new WrongPuzzle();
    return puzzle;
  }
}

/**
 * @param {Run} run
 * @param {AbortSignal} signal aborted when the player has asked for something else meanwhile
 * @returns {Promise<boolean>} whether it is now on the table
 */
export async function open(run, signal) {
  const mustProve = engine.value.state === "ready" && !proved.has(run.puzzle);
  /** @type {[View, Puzzle]} */
  const [view, puzzle] = await Promise.all([
    loadView(run.puzzle.game),
    mustProve ? prove(run.puzzle) : run.puzzle,
  ]);
  save();
  if (signal.aborted || stale.value) return false;
  const held = slotOf(run).read();
  const returning = bookmarkOf(run)?.starred === false;
  if (held && held.id !== run.id && !setAside(held, MOST_BOOKMARKS + Number(returning))) {
    const discard = await new Promise((resolve) => {
      noRoom.value = resolve;
    });
    noRoom.value = null;
    if (!discard || stale.value) return false;
  }
  // The slot is fresher than any copy of the same run.
  seat({ ...(held?.id === run.id ? held : run), puzzle }, view);
  announce(`${titleOf(run)}, ${gradeOf(puzzle)}`);
  currentSlot.write({ game: puzzle.game, mode: run.mode });
  // Until the slot is really saved, the bookmark is the only copy.
  if (returning && !failing.value) writeBookmark(run, null);
  return true;
}
