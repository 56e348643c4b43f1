/** A value may stand only so often in each of a puzzle's groups. This gives conflicts, auto-X and note clearing. */
/** @import { Puzzle } from "../types" */

/** @typedef {{cells: number[], kind: string, capacity: number}} Group */

/** @type {WeakMap<number[][], Group[]>} */
const described = new WeakMap();

/** Each of `groupKinds` covers the next `count` groups. @param {Pick<Puzzle, "groups" | "groupKinds">} puzzle */
export function groupsOf({ groups, groupKinds }) {
  let all = described.get(groups);
  if (!all) {
    const kinds = groups.length ? groupKinds.flatMap((kind) => Array(kind.count).fill(kind)) : [];
    all = groups.map((cells, index) => ({ ...kinds[index], cells }));
    described.set(groups, all);
  }
  return all;
}

/**
 * @param {Group[]} groups
 * @param {number[]} values a small number for each cell that holds one, else 0
 * @returns {{barred: number[], clashes: Group[]}} for each cell a bit, `1 << value`, for every value of which the
 *   other cells of one of its groups hold all that fit; and the groups that hold too many of one
 */
export function consequences(groups, values) {
  const barred = values.map(() => 0);
  const clashes = [];
  for (const group of groups) {
    /** How often each value stands here. @type {number[]} */
    const counts = [];
    let [full, overfull] = [0, 0];
    for (const cell of group.cells) {
      const value = values[cell];
      if (!value) continue;
      counts[value] = (counts[value] ?? 0) + 1;
      if (counts[value] >= group.capacity) full |= 1 << value;
      if (counts[value] > group.capacity) overfull |= 1 << value;
    }
    if (overfull) clashes.push(group);
    // A cell does not bar its own value, unless the others fill the group without it.
    if (full) for (const cell of group.cells) barred[cell] |= (full & ~(1 << values[cell])) | overfull;
  }
  return { barred, clashes };
}
