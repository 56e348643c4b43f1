/** @import { Cells, Puzzle, TryRules } from "../../types" */
import { ruledOut } from "./cells.js";
import { digitOf, noteFor, notesOf, notesUpTo, takenOut, takingOut } from "./values.js";

/** For each cell, its digit or the digits that neither the player nor another digit has ruled out, as notes. @param {Puzzle} puzzle @param {Cells} cells */
function openDigits(puzzle, cells) {
  const out = ruledOut(puzzle, cells.map(digitOf));
  const every = notesUpTo(puzzle.rows.length);
  return cells.map(
    (value, cell) => (digitOf(value) ? noteFor(digitOf(value)) : every & ~takenOut(value)) & ~out[cell],
  );
}

/** Digits clash, a cell has no digit left, or a digit has no cell left in a house. @type {TryRules["isBroken"]} */
export function isBroken(puzzle, cells) {
  const open = openDigits(puzzle, cells);
  const lacksDigit = puzzle.groups.some(
    (house) => house.reduce((all, cell) => all | open[cell], 0) !== notesUpTo(puzzle.rows.length),
  );
  return open.includes(0) || lacksDigit;
}

/** The cell's notes without the digit. One that has none gets what is open there. @type {TryRules["opposite"]} */
export function opposite(puzzle, cells, [cell, value]) {
  if (!digitOf(value) || digitOf(cells[cell])) return undefined;
  const note = noteFor(digitOf(value));
  const others = notesOf(cells[cell]) & ~note || openDigits(puzzle, cells)[cell];
  return takingOut(cells[cell] | others, note);
}
