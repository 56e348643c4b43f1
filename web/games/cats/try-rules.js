/** @import { TryRules } from "../../types" */
import { groupsOf } from "../../play/groups.js";
import { attacks, CAT, X } from "./Board.jsx";

/** Cats clash, or a row, column or region has too little room left. @type {TryRules["isBroken"]} */
export function isBroken(puzzle, cells) {
  const { barred, clashes } = attacks(puzzle, cells);
  /** @param {number} cell */
  const hasRoom = (cell) => cells[cell] === CAT || (cells[cell] !== X && !barred[cell]);
  const units = groupsOf(puzzle).filter(({ kind }) => kind !== "touch");
  return clashes.length > 0 || units.some((unit) => unit.cells.filter(hasRoom).length < unit.capacity);
}

/** @type {TryRules["opposite"]} */
export const opposite = (_puzzle, _cells, [, value]) => ({ [CAT]: X, [X]: CAT })[value];
