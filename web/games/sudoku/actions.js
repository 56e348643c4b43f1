/** What a player can do to the Sudoku in progress. */
import { computed, effect, signal } from "@preact/signals";
import { announce } from "../../kit/notices.js";
import { accepts, refusesInTry } from "../../play/costs.js";
import { dismissHint } from "../../play/hints.js";
import { cells, markAssisted, move, paused, run, selection, table, update } from "../../play/session.js";
import { withStep } from "../../store/runs.js";
import { t } from "../../words.js";
import {
  answerOf,
  confirmedIn,
  DIGITS,
  digitOf,
  findings,
  isLocked,
  noteFor,
  notesOf,
  ruledOut,
  takenOut,
  tentative,
  underlined,
} from "./cells.js";
import { describe } from "./describe.js";

export const noting = computed(() => run.value.extra.noting === true);

/** A digit that was pressed without becoming the cell's entry. It is lit while the selection stays. */
const pressed = signal(/** @type {{id: string, cell: number, digit: number} | null} */ (null));

/** The digit whose entries and notes are lit, or 0. */
export const litDigit = computed(() => {
  const { id, cell, digit = 0 } = pressed.value ?? {};
  return id === run.value.id && cell === selection.value ? digit : digitOf(cells.value[selection.value]);
});

/** @param {number} cell */
const place = (cell) => ({ row: Math.floor(cell / 9) + 1, column: (cell % 9) + 1 });

/** Sets the selected cell, as one move. @param {number} value */
function put(value) {
  const cell = selection.value;
  move([[cell, value]]);
  const clashing = Boolean(
    ruledOut(run.value.puzzle, cells.value.map(digitOf))[cell] & noteFor(digitOf(value)),
  );
  announce(t("cell", { ...place(cell), label: describe(value, "entry", clashing) }));
}

/** Enters a digit or a note, or takes it out if it is there. @param {number} digit */
export function press(digit, asNote = noting.value) {
  const cell = selection.value;
  const value = cells.value[cell];
  pick();
  const locked = isLocked(run.value, cell);
  pressed.value = locked || asNote ? { id: run.value.id, cell, digit } : null;
  if (locked) announce(t("sudoku.locked", { digit }));
  else if (!asNote) put(notesOf(value) | (digitOf(value) === digit ? 0 : digit));
  else if (confirmedIn(run.value).excluded[cell] & noteFor(digit))
    announce(t("sudoku.excluded", { digit }), true);
  else put(digitOf(value) ? notesOf(value) | noteFor(digit) : value ^ noteFor(digit));
}

export const erasable = computed(
  () => cells.value[selection.value] > 0 && !isLocked(run.value, selection.value),
);

/** Takes out the entry, or where there is none the notes. */
export function erase() {
  const value = cells.value[selection.value];
  pressed.value = null;
  if (erasable.value) put(digitOf(value) ? notesOf(value) : 0);
}

export function toggleNoting() {
  update((now) => ({ ...now, extra: { ...now.extra, noting: !noting.value } }));
  announce(t(noting.value ? "sudoku.notes.on" : "sudoku.notes.off"));
}

export function check() {
  if (paused.value || refusesInTry()) return;
  const entries = tentative(cells.value, run.value).length;
  dismissHint();
  const found = findings(cells.value, run.value);
  if (found.confirmed.length || found.wrong.length) update((now) => withStep(now, found));
  if (run.value.won) return;
  const wrong = tentative(cells.value, run.value).length;
  const outcome = !entries ? "none" : !wrong ? "right" : wrong === entries ? "wrong" : "mixed";
  announce(t(`sudoku.checked.${outcome}`, { count: entries, right: entries - wrong, wrong }), true);
}

const seated = computed(() => table.value?.run.id);

/** The run in which the player last picked a cell. Until then the selection merely rests on the first one. */
let pickedIn = "";
export function pick() {
  pickedIn = seated.peek() ?? "";
}
effect(() => void (selection.value && pick()));

export async function reveal() {
  const cell = selection.value;
  if (pickedIn !== run.value.id || isLocked(run.value, cell)) return announce(t("sudoku.reveal.where"), true);
  if (!(await accepts("assisted", t("sudoku.reveal"), t("sudoku.reveal.which", place(cell))))) return;
  const digit = answerOf(run.value.puzzle)[cell];
  markAssisted();
  selection.value = cell;
  put(notesOf(cells.value[cell]) | digit);
  announce(t("sudoku.revealed", { ...place(cell), digit }), true);
}

/** Notes every digit that the board leaves open, but not against what the player or a check has found. */
export function fillNotes() {
  const every = DIGITS.reduce((notes, digit) => notes | noteFor(digit), 0);
  const wrong = underlined(cells.value, run.value);
  const trusted = cells.value.map((value, cell) => (wrong.includes(cell) ? 0 : digitOf(value)));
  const out = ruledOut(run.value.puzzle, trusted);
  const gone = takenOut(run.value);
  move(
    cells.value.flatMap((value, cell) => (digitOf(value) ? [] : [[cell, every & ~out[cell] & ~gone[cell]]])),
  );
}
