/** What a Sudoku cell holds, and what a check makes permanent. No DOM. */
/** @import { Cells, Mark, Puzzle, Run } from "../../types" */
import { consequences, groupsOf } from "../../play/groups.js";

export const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** @param {number} value */
export const digitOf = (value) => value & 0b1111;
/** Notes stay under an entry, and show again when it is erased. @param {number} value */
export const notesOf = (value) => value & ~0b1111;
/** @param {number} digit */
export const noteFor = (digit) => 8 << digit;
/** @param {number} notes */
export const digitsIn = (notes) => DIGITS.filter((digit) => notes & noteFor(digit));

/** @param {unknown[]} rows */
const digitsOf = (rows) => [...rows.join("")].map((symbol) => Number(symbol) || 0);

/** @param {Puzzle} puzzle */
export const answerOf = (puzzle) => digitsOf(puzzle.solution);

/** For each cell, the notes that these digits rule out. @param {Puzzle} puzzle @param {number[]} digits */
export const ruledOut = (puzzle, digits) =>
  consequences(groupsOf(puzzle), digits).barred.map((bits) => bits << 3);

// Undo looks at many positions of one run, so what they share is worked out once.
/** @type {WeakMap<Puzzle, Cells>} */
const openings = new WeakMap();
/** @type {WeakMap<number[], {digits: number[], excluded: number[]}>} */
const confirmations = new WeakMap();

/** @param {Puzzle} puzzle */
export function opening(puzzle) {
  const cells = openings.get(puzzle) ?? digitsOf(puzzle.rows);
  openings.set(puzzle, cells);
  return cells;
}

/** For each cell, its confirmed digit or 0, and the notes that confirmed digits exclude. @param {Run} run */
export function confirmedIn({ puzzle, confirmed }) {
  let known = confirmations.get(confirmed);
  if (!known) {
    const digits = answerOf(puzzle).map((digit, cell) => (confirmed.includes(cell) ? digit : 0));
    known = { digits, excluded: ruledOut(puzzle, digits) };
    confirmations.set(confirmed, known);
  }
  return known;
}

/** @param {Cells} cells @param {Run} run */
export function overlay(cells, run) {
  const { digits, excluded } = confirmedIn(run);
  const given = opening(run.puzzle);
  return cells.map((value, cell) => given[cell] || digits[cell] || value & ~excluded[cell]);
}

/** @param {Run} run @param {number} cell */
export const isLocked = (run, cell) => Boolean(opening(run.puzzle)[cell] || confirmedIn(run).digits[cell]);

/** The cells whose entry no check has confirmed. @param {Cells} cells @param {Run} run */
export const tentative = (cells, run) =>
  [...cells.keys()].filter((cell) => digitOf(cells[cell]) && !isLocked(run, cell));

/** An underline belongs to a digit in a cell, not to a move, so it needs no undo step. @param {Cells} cells @param {Run} run */
export const underlined = (cells, run) =>
  tentative(cells, run).filter((cell) =>
    run.wrong.some(([where, digit]) => where === cell && digit === digitOf(cells[cell])),
  );

/** What a check of these cells finds that no earlier one did. @param {Cells} cells @param {Run} run */
export function findings(cells, run) {
  const answer = answerOf(run.puzzle);
  const known = underlined(cells, run);
  const entries = tentative(cells, run).filter((cell) => !known.includes(cell));
  const confirmed = entries.filter((cell) => digitOf(cells[cell]) === answer[cell]);
  /** @type {Mark[]} */
  const wrong = entries
    .filter((cell) => !confirmed.includes(cell))
    .map((cell) => [cell, digitOf(cells[cell])]);
  return { confirmed, wrong };
}

/** For each cell, the notes that the player took out one by one and has not put back. @param {Run} run */
export function takenOut({ puzzle, moves, cursor }) {
  const notes = opening(puzzle).map(() => 0);
  const gone = [...notes];
  for (const move of moves.slice(0, cursor)) {
    for (const [cell, value] of move) {
      const lost = notes[cell] & ~value;
      notes[cell] = notesOf(value);
      if (move.length === 1 && digitsIn(lost).length === 1) gone[cell] |= lost;
      // Erasing a cell or clearing the board starts it afresh.
      else if (lost && !value) gone[cell] = 0;
      gone[cell] &= ~value;
    }
  }
  return gone;
}
