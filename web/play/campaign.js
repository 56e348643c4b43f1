/** A variant's levels, by its key: which are open, and which comes next. */
/** @import { Puzzle } from "../types" */

import catalogue from "purrplex:catalogue";
import { loadData } from "../assets.js";
import { levels } from "../store/records.js";
import { latestRun } from "../store/runs.js";
import { variantKey } from "../store/variants.js";
import { FIRST_GAME } from "./views.js";

/** None in a variant that has no campaign. @param {string} key */
export const bandsOf = (key) => catalogue.variants[key].bands;

/** @param {string} key */
export const levelCount = (key) => bandsOf(key).reduce((sum, band) => sum + band.count, 0);

/** @param {string} key @param {number} level */
export const bandOf = (key, level) => bandsOf(key).findLastIndex((band) => band.first <= level);

/** Level -> its best solve. @param {string} key */
export const solvedLevels = (key) => levels.value[key] ?? {};

/** @param {string} key @param {number} level */
export const isUnlocked = (key, level) =>
  level in solvedLevels(key) ||
  level - 1 in solvedLevels(key) ||
  bandsOf(key)[bandOf(key, level)].first === level;

/** The nearest unsolved level that is open, going on from this one and round again. @param {string} key @param {number} level */
export function unsolvedAfter(key, level) {
  const count = levelCount(key);
  const order = Array.from({ length: count }, (_, index) => ((level + index) % count) + 1);
  return order.find((each) => !(each in solvedLevels(key)) && isUnlocked(key, each));
}

/** The level that the player is at. Going back to a solved one does not move it. @param {string} key */
export function currentLevel(key) {
  const solved = solvedLevels(key);
  const begun = latestRun(({ puzzle, level }) => variantKey(puzzle) === key && level && !(level in solved));
  const [last] = Object.entries(solved).sort(([, a], [, b]) => b.at - a.at);
  return begun && (!last || begun.at > last[1].at) ? begun.level : unsolvedAfter(key, Number(last?.[0] ?? 0));
}

/** @param {string} key @param {number} level @returns {Promise<Puzzle>} */
export async function levelPuzzle(key, level) {
  if (level === 1 && key === FIRST_GAME) return catalogue.firstLevel;
  const band = bandOf(key, level);
  return (await loadData(`${key}-campaign-${band}`))[level - bandsOf(key)[band].first];
}
