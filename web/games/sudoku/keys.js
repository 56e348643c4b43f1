/** Sudoku by keyboard. */
import { keyOf } from "../../kit/keys.js";
import { paused } from "../../play/session.js";
import { check, erase, noting, press, toggleNoting } from "./actions.js";
import { digitKey } from "./digit-keys.js";

/** The keys work wherever the focus is, so that pressing a button does not end typing. @param {KeyboardEvent} event */
export function onKeyDown(event) {
  const { ctrlKey, metaKey, altKey } = event;
  if (ctrlKey || metaKey || altKey || paused.value || document.querySelector("dialog[open]")) return;
  const typed = digitKey(event);
  const action = typed
    ? () => press(typed.digit, noting.value !== typed.shifted)
    : { backspace: erase, delete: erase, 0: erase, m: toggleNoting, c: check }[keyOf(event)];
  if (!action) return;
  event.preventDefault();
  if (!event.repeat) action();
}
