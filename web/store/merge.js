/** Joins two sets of records. The order does not matter, and nothing that either holds is lost. */
/** @import { Records } from "../types" */

/**
 * @template T
 * @param {Record<string, T>} ours
 * @param {Record<string, T>} theirs
 * @param {(ours: T, theirs: T) => T} join
 */
function union(ours, theirs, join) {
  const all = { ...ours };
  for (const [key, value] of Object.entries(theirs)) all[key] = key in ours ? join(ours[key], value) : value;
  return all;
}

/** @template T @param {T} a @param {T} b @returns {T} the same one in every tab */
const either = (a, b) => (String(a) <= String(b) ? a : b);

/** @param {Records} ours @param {Records} theirs @returns {Records} */
export function mergeRecords(ours, theirs) {
  return {
    levels: union(ours.levels, theirs.levels, (a, b) =>
      a === null || b === null ? (a ?? b) : Math.min(a, b),
    ),
    days: union(ours.days, theirs.days, (a, b) =>
      union(a, b, (x, y) => (x[2] === y[2] ? either(x, y) : x[2] ? x : y)),
    ),
    logs: union(ours.logs, theirs.logs, (a, b) => {
      const { through, totals } = a.through >= b.through ? a : b;
      const results = Object.entries(union(a.results, b.results, either));
      return {
        through,
        totals,
        results: Object.fromEntries(results.filter(([, [serial]]) => serial > through)),
      };
    }),
    tips: [...new Set([...ours.tips, ...theirs.tips])],
  };
}
