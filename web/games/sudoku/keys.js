/** Sudoku by keyboard. */
import { keyOf } from "../../kit/keys.js";
import { paused, run, selection } from "../../play/session.js";
import { check } from "./actions.js";
import { digitKey } from "./digit-keys.js";
import { held, picked, targets, toggleColouring, toggleDigitFirst, toggleNoting } from "./hand.js";
import { enter, erase } from "./input.js";

/** @type {Record<string, () => void>} */
const ACTIONS = {
  backspace: erase,
  delete: erase,
  0: erase,
  m: toggleNoting,
  k: toggleColouring,
  d: toggleDigitFirst,
  c: check,
  escape() {
    held.value = 0;
    picked.value = picked.value.length ? [selection.value] : [];
  },
};

/** The keys work wherever the focus is, so that pressing a button does not end typing. @param {KeyboardEvent} event */
export function onKeyDown(event) {
  const { ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey || paused.value || document.querySelector("dialog[open]")) return;
  const typed = digitKey(event);
  if (typed && typed.digit > run.value.puzzle.rows.length) return;
  const action = typed ? () => enter(typed.digit, typed.shifted) : ACTIONS[keyOf(event)];
  if (!action) return;
  // Escape also closes a hint.
  if (action !== ACTIONS.escape) event.preventDefault();
  if (!event.repeat) action();
}

/** With Shift, the cell that the grid is about to move to joins those that are picked. @param {KeyboardEvent} event */
export function followArrow({ shiftKey }) {
  const kept = shiftKey ? targets.value : [];
  queueMicrotask(() => {
    picked.value = [...new Set([...kept, selection.value])];
  });
}
