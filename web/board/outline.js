/**
 * An SVG path, in cell units, along every edge between two cells that differ. Outside the board counts as undefined.
 * @param {number} size
 * @param {(cell: number) => unknown} kindOf
 */
export function edgesBetween(size, kindOf) {
  /** @param {number} row @param {number} column */
  const at = (row, column) =>
    row < 0 || column < 0 || row === size || column === size ? undefined : kindOf(row * size + column);
  let path = "";
  for (let row = 0; row <= size; row++) {
    for (let column = 0; column <= size; column++) {
      if (at(row, column) !== at(row - 1, column)) path += `M${column} ${row}h1`;
      if (at(row, column) !== at(row, column - 1)) path += `M${column} ${row}v1`;
    }
  }
  return path;
}

/** @param {number} size @param {number[]} cells */
export const outline = (size, cells) => edgesBetween(size, (cell) => cells.includes(cell) || undefined);
