/** Symmetric painting: each stroke is made again in a mirror, or after a turn. */
import { signal } from "@preact/signals";

/** @typedef {(row: number, column: number, last: number) => [row: number, column: number]} Motion */

/** @type {Motion} */
const halfTurn = (row, column, last) => [last - row, last - column];

/** @type {Record<string, Motion[]>} */
export const SYMMETRIES = {
  none: [],
  mirror: [(row, column, last) => [row, last - column]],
  flip: [(row, column, last) => [last - row, column]],
  half: [halfTurn],
  quarter: [
    (row, column, last) => [column, last - row],
    halfTurn,
    (row, column, last) => [last - column, row],
  ],
};

export const symmetry = signal("none");

/** The stroke, and then its images. @param {number[]} stroke @param {number} size */
export function imagesOf(stroke, size) {
  const images = SYMMETRIES[symmetry.value].map((motion) =>
    stroke.map((cell) => {
      const [row, column] = motion(Math.floor(cell / size), cell % size, size - 1);
      return row * size + column;
    }),
  );
  return [stroke, ...images];
}
