/** The game in progress. Every change goes through `update`, which checks for other tabs and saves. */
/** @import { Mark, Run, View } from "../types" */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { panel } from "../kit/panels.js";
import { recordWin } from "../store/records.js";
import { slotOf } from "../store/runs.js";
import { inEpoch, stale } from "../store/slots.js";
import { cellsOf, difference, moved, movedTo, nextCursor, withRecordOf } from "./model.js";
import { lap, setRunning } from "./stopwatch.js";
import { visible } from "./today.js";

export const table = signal(/** @type {{run: Run, view: View} | null} */ (null));

// These are read only once a game is on the table.
export const run = computed(() => /** @type {Run} */ (table.value?.run));
export const view = computed(() => /** @type {View} */ (table.value?.view));
export const cells = computed(() => cellsOf(view.value, run.value));

/** The cell that the keyboard is on. */
export const selection = signal(0);
export const paused = signal(false);
/** The next puzzle is on its way. */
export const waiting = signal(false);

/** @param {Run} run */
const position = ({ puzzle, moves, cursor, confirmed }) =>
  JSON.stringify([puzzle.rows, puzzle.starters, moves, cursor, confirmed]);

/** Our run with its time brought up to date and another tab's merged in, or null if this tab is stale. */
function reconciled() {
  if (!table.value || stale.value || !inEpoch()) return null;
  const theirs = slotOf(run.value).read() ?? run.value;
  if (theirs !== run.value && position(theirs) !== position(run.value)) {
    stale.value = "board";
    return null;
  }
  const ours = { ...run.value, id: theirs.id, ms: run.value.ms + lap() };
  return theirs === run.value ? ours : withRecordOf(ours, theirs);
}

/** @param {(run: Run) => Run | null} change null, or a finished run, saves the time alone */
export function update(change) {
  const before = reconciled();
  if (!before) return;
  let after = (!before.won && change(before)) || before;
  batch(() => {
    if (!after.won && view.value.isWon(cellsOf(view.value, after), after)) {
      after = { ...after, won: true };
      recordWin(after);
    }
    slotOf(after).write(after);
    table.value = { run: after, view: view.value };
  });
}

export const save = () => update(() => null);

/** @param {Mark[]} marks one step of undo */
export function move(marks) {
  if (!paused.value) update((now) => moved(view.value, now, marks));
}

export const clear = () => move(difference(cells.value, view.value.opening(run.value.puzzle)));
export const markAssisted = () => update((now) => ({ ...now, assisted: true }));
export const countHint = () => update((now) => ({ ...now, hints: now.hints + 1 }));

/** @param {-1 | 1} way */
const target = (way) =>
  computed(() => (run.value.won || paused.value ? null : nextCursor(view.value, run.value, way)));
export const undoTarget = target(-1);
export const redoTarget = target(1);

/** @param {number | null} cursor */
export function travel(cursor) {
  if (cursor === null) return;
  paused.value = false;
  const before = cells.value;
  update((now) => movedTo(view.value, now, cursor));
  selection.value = difference(before, cells.value)[0]?.[0] ?? selection.value;
  if (view.value.focusFollowsUndo) focusBoard();
}

export const undo = () => travel(undoTarget.value);
export const redo = () => travel(redoTarget.value);

export function focusBoard() {
  /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("main [role=gridcell]"))[
    selection.value
  ]?.focus();
}

/** Puts a run on the table in place of the one there. @param {Run} next @param {View} nextView */
export function seat(next, nextView) {
  lap();
  slotOf(next).write(next);
  batch(() => {
    table.value = { run: next, view: nextView };
    selection.value = 0;
    paused.value = false;
  });
}

export const ticking = computed(
  () =>
    Boolean(table.value && run.value.log.length && !run.value.won) &&
    visible.value &&
    !(paused.value || waiting.value || panel.value || stale.value),
);

effect(() => {
  setRunning(ticking.value);
  if (!ticking.value) untracked(save);
});
addEventListener("pagehide", save);

// Takes in another tab's time and hints without writing, or the two would answer each other for ever.
window.addEventListener("storage", ({ key }) => {
  const merged = table.value && key?.startsWith(slotOf(run.value).key) && reconciled();
  if (merged) table.value = { run: merged, view: view.value };
});
