/** Sudoku by keyboard. */
import { paused } from "../../play/session.js";
import { check, erase, noting, press, toggleNoting } from "./actions.js";

/** The keys work wherever the focus is, so that pressing a button does not end typing. @param {KeyboardEvent} event */
export function onKeyDown(event) {
  const { key, code, shiftKey, ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey || paused.value || document.querySelector("dialog[open]")) return;
  // Shift turns a digit key into a symbol, except on layouts where the digits themselves need it.
  const typed = /^[1-9]$/.test(key);
  const digit = Number(typed ? key : code.match(/^Digit([1-9])$/)?.[1]);
  const action = digit
    ? () => press(digit, noting.value !== (shiftKey && !typed))
    : { backspace: erase, delete: erase, 0: erase, m: toggleNoting, c: check }[key.toLowerCase()];
  if (!action) return;
  event.preventDefault();
  if (!event.repeat) action();
}
