/** @import { Cells, Puzzle, TryRules } from "../../types" */
import { DIGITS, digitOf, noteFor, notesOf, ruledOut } from "./cells.js";

const EVERY_NOTE = DIGITS.reduce((notes, digit) => notes | noteFor(digit), 0);

/** For each cell, its digit or the digits that no other on the board rules out, as notes. @param {Puzzle} puzzle @param {Cells} cells */
function openDigits(puzzle, cells) {
  const out = ruledOut(puzzle, cells.map(digitOf));
  return cells.map((value, cell) => (digitOf(value) ? noteFor(digitOf(value)) : EVERY_NOTE) & ~out[cell]);
}

/** Digits clash, a cell has no digit left, or a digit has no cell left in a house. @type {TryRules["isBroken"]} */
export function isBroken(puzzle, cells) {
  const open = openDigits(puzzle, cells);
  const lacksDigit = puzzle.groups.some(
    (house) => house.reduce((all, cell) => all | open[cell], 0) !== EVERY_NOTE,
  );
  return open.includes(0) || lacksDigit;
}

/** The cell's notes without the digit. One that has none gets what is open there. @type {TryRules["opposite"]} */
export function opposite(puzzle, cells, [cell, value]) {
  if (!digitOf(value) || digitOf(cells[cell])) return undefined;
  const notes = notesOf(cells[cell]) & EVERY_NOTE & ~noteFor(digitOf(value));
  const rest = notes || openDigits(puzzle, cells)[cell] & ~noteFor(digitOf(value));
  return (cells[cell] & ~EVERY_NOTE) | rest;
}
