/** Brings a run to the table: proof first where Python is up, and never at the cost of an unfinished game. */
/** @import { Puzzle, Run, View } from "../types" */
import { call, engine } from "../engine/client.js";
import { announce, notify, offerUndo } from "../kit/notices.js";
import { ask } from "../kit/questions.js";
import { condemn, progress } from "../store/progress.js";
import { furthest, isUnfinished } from "../store/runs.js";
import { discard, MOST_BOOKMARKS, shelfOf } from "../store/shelf.js";
import { gradeOf, t, titleOf } from "../words.js";
import { essentials } from "./model.js";
import { save, seat, table } from "./session.js";
import { loadView } from "./views.js";

/** The puzzles that the exact solver has proved since the page loaded. @type {WeakSet<Puzzle>} */
export const proved = new WeakSet();

export class WrongPuzzle extends Error {}

/** The puzzle as Python dresses it now, or unchanged if Python fails. Throws WrongPuzzle. @param {Puzzle} puzzle */
export async function prove(puzzle) {
  try {
    /** @type {Puzzle} */
    const fresh = { ...puzzle, ...(await call("prove", essentials(puzzle))) };
    proved.add(fresh);
    return fresh;
  } catch (error) {
    if (/^(gate|refused)\./.test(/** @type {{code: string}} */ (error).code)) throw new WrongPuzzle();
    return puzzle;
  }
}

/** Takes a run with a wrong puzzle out of play. The fault might be ours, so its moves stay in storage. @param {Run} run */
export function withdraw(run) {
  if (run.path.length) condemn("runs", run.id);
  else discard(run);
  notify("notice.withdrawn");
}

/** The game that a new run would send to bookmarks that are full. @param {Run} run */
function crowdedOut({ id, puzzle, mode }) {
  const all = progress.peek();
  if (all.runs[id] || Object.keys(all.runs).length < MOST_BOOKMARKS) return undefined;
  const { playing, bookmarks } = shelfOf(all);
  const held = playing.find((each) => each.puzzle.game === puzzle.game && each.mode === mode);
  return bookmarks.length >= MOST_BOOKMARKS && held && !bookmarks.includes(held) ? held : undefined;
}

/**
 * @param {Run} run
 * @param {AbortSignal} signal aborted when the player has asked for something else meanwhile
 * @returns {Promise<boolean>} whether it is now on the table. Throws WrongPuzzle.
 */
export async function open(run, signal) {
  const mustProve = engine.value.state === "ready" && !proved.has(run.puzzle);
  /** @type {[View, Puzzle]} */
  const [view, puzzle] = await Promise.all([
    loadView(run.puzzle.game),
    mustProve ? prove(run.puzzle) : run.puzzle,
  ]);
  if (signal.aborted) return false;
  if (table.value && isUnfinished(table.value.run)) save();
  const held = !run.recalled && crowdedOut(run);
  if (held) {
    const words = { title: t("full"), text: t("full.why"), yes: t("full.discard"), no: t("full.keep") };
    if (!(await ask({ ...words, danger: true }))) return false;
    offerUndo("notice.given-up", discard(held));
  }
  seat({ ...(furthest(run) ?? run), puzzle }, view);
  announce(`${titleOf(run)}, ${gradeOf(puzzle)}`);
  return true;
}
