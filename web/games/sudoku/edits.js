/** The move that each way of input makes. No DOM, and no game in progress. */
/** @import { Cells, Hint, Mark } from "../../types" */
import {
  colourOf,
  digitOf,
  forgetting,
  noteFor,
  notesOf,
  takenOut,
  takingOut,
  withColour,
  withDigit,
  withNotes,
} from "./values.js";

/**
 * @typedef {object} Sheet
 * @property {Cells} cells as stored
 * @property {Cells} seen as drawn, which differs by the automatic candidates
 * @property {boolean} automatic
 */

/** An automatic candidate is never written down, so that switching them off leaves the player's own notes. @param {Sheet} sheet @param {number} cell @param {number} notes */
const noted = ({ cells, automatic }, cell, notes) => (automatic ? forgetting : withNotes)(cells[cell], notes);

/**
 * Takes the note out of these cells if all have it, else gives it to all.
 * @param {Sheet} sheet @param {number[]} targets @param {number} digit
 * @param {boolean} [isSlip] the last move made the note, so taking it out says nothing of the cell
 * @returns {Mark[]}
 */
export function toggledNote(sheet, targets, digit, isSlip = false) {
  const note = noteFor(digit);
  const out = targets.every((cell) => !digitOf(sheet.seen[cell]) && sheet.seen[cell] & note);
  return targets.map((cell) => [
    cell,
    out
      ? (isSlip && !sheet.automatic ? forgetting : takingOut)(sheet.cells[cell], note)
      : withDigit(noted(sheet, cell, note), 0),
  ]);
}

/** @param {Cells} cells @param {number[]} targets @param {number} colour @returns {Mark[]} */
export function toggledColour(cells, targets, colour) {
  const out = targets.every((cell) => colourOf(cells[cell]) === colour);
  return targets.map((cell) => [cell, withColour(cells[cell], out ? 0 : colour)]);
}

/**
 * Takes off the top layer that any of these cells has: entries, then notes, then colours.
 * @param {Sheet} sheet @param {number[]} targets @param {(cell: number) => boolean} isLocked @returns {Mark[]}
 */
export function erased({ cells, automatic }, targets, isLocked) {
  const open = targets.filter((cell) => !isLocked(cell));
  /** @type {[among: number[], has: (value: number) => number, without: (value: number) => number][]} */
  const layers = [
    [open, digitOf, (value) => withDigit(value, 0)],
    automatic ? [open, takenOut, (value) => forgetting(value, takenOut(value))] : [open, notesOf, forgetting],
    [targets, colourOf, (value) => withColour(value, 0)],
  ];
  for (const [among, has, without] of layers) {
    const found = among.filter((cell) => has(cells[cell]));
    if (found.length) return found.map((cell) => [cell, without(cells[cell])]);
  }
  return [];
}

/** A hint's move, which knows only digits and notes, as a move that keeps all else in its cells. @param {Sheet} sheet @param {Hint} hint @returns {Mark[]} */
export function hinted(sheet, { move, frames }) {
  const struck = sheet.cells.map(() => 0);
  for (const [cell, digit] of frames.flatMap((frame) => frame.struck ?? [])) struck[cell] |= noteFor(digit);
  return move.map(([cell, value]) => {
    const own = sheet.cells[cell];
    if (digitOf(value) !== digitOf(own)) return [cell, withDigit(own, digitOf(value))];
    const lost = (notesOf(sheet.seen[cell]) | struck[cell]) & ~value;
    return [cell, takingOut(noted(sheet, cell, notesOf(value) & ~sheet.seen[cell]), lost)];
  });
}

/** Whether some of the notes that the goal takes out are out, and no others. @param {number} value @param {number} goal */
export function isOnTheWay(value, goal) {
  const fewer = takenOut(value) && !(takenOut(value) & ~takenOut(goal));
  return Boolean(fewer) && !digitOf(value) && !digitOf(goal);
}
