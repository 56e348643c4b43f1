/** A hint in three steps: the nudge, the explanation a sentence at a time, the move. */
/** @import { Cells, Frame, Hint } from "../types" */
import { computed, effect, signal, untracked } from "@preact/signals";
import { call } from "../engine/client.js";
import { announce, notifyFailure } from "../kit/notices.js";
import { language, t } from "../words.js";
import { difference } from "./model.js";
import {
  cells,
  countHint,
  markAssisted,
  move,
  paused,
  run,
  selection,
  table,
  travel,
  view,
} from "./session.js";

/** `step` 0 is the nudge, and from 1 it counts the frames. */
export const shown = signal(
  /** @type {{hint: Hint, step: number, id: string, cells: Cells} | null} */ (null),
);
export const thinking = signal(false);

/** @type {import("@preact/signals").ReadonlySignal<Frame | null>} */
export const hintFrame = computed(() => {
  if (!shown.value) return null;
  const { hint, step } = shown.value;
  const told = hint.frames.slice(0, step);
  return step ? { ...told[step - 1], marks: told.flatMap((frame) => frame.marks) } : hint.nudge;
});

export function dismissHint() {
  shown.value = null;
}

/** @param {number} step */
export function showStep(step) {
  if (!shown.value) return;
  if (step > 0 && shown.value.hint.kind === "stuck") markAssisted();
  shown.value = { ...shown.value, step };
}

/** Asks about the board as it stands; an answer about a board that has changed since is dropped. @param {string} name @param {object} [more] */
async function ask(name, more) {
  const { id, puzzle } = run.value;
  const asked = cells.value;
  const { game, starters, solution } = puzzle;
  const rows = view.value.rowsAsShown?.(puzzle) ?? puzzle.rows;
  thinking.value = true;
  try {
    const answer = await call(name, { game, rows, starters, solution, cells: asked, ...more });
    return table.value?.run.id === id && !difference(asked, cells.value).length ? answer : undefined;
  } catch (error) {
    notifyFailure(error);
  } finally {
    thinking.value = false;
  }
}

export async function advanceHint() {
  if (run.value.won || paused.value || thinking.value) return;
  if (!shown.value) {
    const hint = await ask("hint");
    if (hint === null) announce(t("hint.nothing-left"));
    if (!hint) return;
    countHint();
    shown.value = { hint, step: 0, id: run.value.id, cells: cells.value };
  } else if (shown.value.step < shown.value.hint.frames.length) {
    showStep(shown.value.step + 1);
  } else {
    selection.value = shown.value.hint.move[0][0];
    move(shown.value.hint.move);
    dismissHint();
    announce(t("hint.made"));
  }
}

/** Goes back to the last position with no mistake. It counts as a hint, unless one led here. */
export async function rewind() {
  const cursor = await ask("rewind", { moves: run.value.moves.slice(0, run.value.cursor) });
  if (cursor === undefined) return;
  if (!shown.value) countHint();
  const undone = run.value.cursor - cursor;
  travel(cursor);
  announce(t(undone ? "hint.rewound" : "hint.no-mistake", { count: undone }), true);
}

// A hint stays while the player carries it out by hand, and goes with any other change.
effect(() => {
  if (!shown.value) return;
  const { hint, id, cells: then } = shown.value;
  const current = table.value?.run.id === id && !run.value.won;
  const following =
    current && difference(then, cells.value).every(([cell]) => hint.move.some(([own]) => own === cell));
  if (!following || hint.move.every(([cell, value]) => cells.value[cell] === value)) dismissHint();
});

// The same hint again, in the new language.
effect(() => {
  language.value;
  untracked(async () => {
    const hint = shown.value && (await ask("hint", { cells: shown.value.cells }));
    if (hint && shown.value) shown.value = { ...shown.value, hint };
  });
});
