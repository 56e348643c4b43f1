/**
 * A value may stand at most once in each of a puzzle's groups. This gives conflicts, auto-X and note clearing.
 * @param {number[][]} groups
 * @param {number[]} values a small number for each cell that holds one, else 0
 * @returns {{barred: number[], clashes: number[][]}} for each cell a bit, `1 << value`, for every value that
 *   stands in another cell of its groups; and the groups in which a value stands twice
 */
export function consequences(groups, values) {
  const barred = values.map(() => 0);
  const clashes = [];
  for (const group of groups) {
    let once = 0;
    let twice = 0;
    for (const cell of group) {
      const bit = values[cell] && 1 << values[cell];
      twice |= once & bit;
      once |= bit;
    }
    if (twice) clashes.push(group);
    if (once) for (const cell of group) barred[cell] |= (once & ~(1 << values[cell])) | twice;
  }
  return { barred, clashes };
}
