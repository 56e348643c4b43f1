/** The play model of every game: a puzzle, a list of moves and a cursor. Pure functions, no DOM. */
/** @import { Cells, Mark, Puzzle, Run, View } from "../types" */

/** Beyond this the oldest moves become one, so that a save stays bounded. */
const MOST_MOVES = 2000;

/** @param {Cells} cells @param {Mark[]} marks */
export function marked(cells, marks) {
  const next = [...cells];
  for (const [cell, value] of marks) next[cell] = value;
  return next;
}

/** @param {Cells} from @param {Cells} to @returns {Mark[]} */
export const difference = (from, to) =>
  to.flatMap((value, cell) => (value === from[cell] ? [] : [[cell, value]]));

/** One move asks for the same few positions many times. @type {WeakMap<Mark[][], {puzzle: Puzzle, at: Cells[]}>} */
const replays = new WeakMap();

/** The board that the player sees. @param {View} view @param {Run} run */
export function cellsOf(view, run, cursor = run.cursor) {
  const { moves, puzzle } = run;
  const known = replays.get(moves);
  const at = known?.puzzle === puzzle ? known.at : [];
  replays.set(moves, { puzzle, at });
  at[cursor] ??= marked(view.opening(puzzle), moves.slice(0, cursor).flat());
  const cells = [...at[cursor]];
  return view.settle?.(cells, run) ?? cells;
}

/** @param {Mark[]} first @param {Mark[]} second */
const joined = (first, second) => [...new Map([...first, ...second])];

/** @param {View} view @param {Run} before @param {Run} after @returns {Run | null} null if nothing shows */
function logged(view, before, after) {
  const changes = difference(cellsOf(view, before), cellsOf(view, after));
  if (!changes.length) return null;
  /** @type {Run["log"]} */
  const log = [...before.log, [before.ms, changes]];
  if (log.length > MOST_MOVES) log.splice(0, 2, [log[1][0], joined(log[0][1], log[1][1])]);
  return { ...after, log };
}

/** A move that changes nothing gives null, and so keeps the redo branch. @param {View} view @param {Run} run @param {Mark[]} marks */
export function moved(view, run, marks) {
  const moves = [...run.moves.slice(0, run.cursor), marks];
  if (moves.length > MOST_MOVES) moves.splice(0, 2, joined(moves[0], moves[1]));
  return logged(view, run, { ...run, moves, cursor: moves.length });
}

/** @param {View} view @param {Run} run @param {number} cursor */
export const movedTo = (view, run, cursor) => logged(view, run, { ...run, cursor });

/** The nearest cursor, back or forth, at which the board looks different. @param {View} view @param {Run} run @param {-1 | 1} way */
export function nextCursor(view, run, way) {
  const now = cellsOf(view, run);
  for (let cursor = run.cursor + way; cursor >= 0 && cursor <= run.moves.length; cursor += way) {
    if (cellsOf(view, run, cursor).some((value, cell) => value !== now[cell])) return cursor;
  }
  return null;
}

/** A run with what another copy of it knows that undo never takes back. @param {Run} run @param {Run} copy @returns {Run} */
export const withRecordOf = (run, copy) => ({
  ...run,
  log: copy.log.length > run.log.length ? copy.log : run.log,
  confirmed: [...new Set([...run.confirmed, ...copy.confirmed])],
  ms: Math.max(run.ms, copy.ms),
  hints: Math.max(run.hints, copy.hints),
  assisted: run.assisted || copy.assisted,
});
