/** A game's levels: which are open, and which comes next. */
/** @import { Puzzle } from "../types" */
import catalogue from "purrplex:catalogue";
import { loadData } from "../assets.js";
import { levels } from "../store/records.js";
import { latestRun } from "../store/runs.js";
import { FIRST_GAME } from "./views.js";

/** None in a game that has no campaign. @param {string} game */
export const bandsOf = (game) => catalogue.games[game].bands;

/** @param {string} game */
export const levelCount = (game) => bandsOf(game).reduce((sum, band) => sum + band.count, 0);

/** @param {string} game @param {number} level */
export const bandOf = (game, level) => bandsOf(game).findLastIndex((band) => band.first <= level);

/** Level -> its best solve. @param {string} game */
export const solvedLevels = (game) => levels.value[game] ?? {};

/** @param {string} game @param {number} level */
export const isUnlocked = (game, level) =>
  level in solvedLevels(game) ||
  level - 1 in solvedLevels(game) ||
  bandsOf(game)[bandOf(game, level)].first === level;

/** The nearest unsolved level that is open, going on from this one and round again. @param {string} game @param {number} level */
export function unsolvedAfter(game, level) {
  const count = levelCount(game);
  const order = Array.from({ length: count }, (_, index) => ((level + index) % count) + 1);
  return order.find((each) => !(each in solvedLevels(game)) && isUnlocked(game, each));
}

/** The level that the player is at. Going back to a solved one does not move it. @param {string} game */
export function currentLevel(game) {
  const solved = solvedLevels(game);
  const begun = latestRun(({ puzzle, level }) => puzzle.game === game && level && !(level in solved));
  const [last] = Object.entries(solved).sort(([, a], [, b]) => b.at - a.at);
  return begun && (!last || begun.at > last[1].at)
    ? begun.level
    : unsolvedAfter(game, Number(last?.[0] ?? 0));
}

/** @param {string} game @param {number} level @returns {Promise<Puzzle>} */
export async function levelPuzzle(game, level) {
  if (level === 1 && game === FIRST_GAME) return catalogue.firstLevel;
  const band = bandOf(game, level);
  return (await loadData(`${game}-campaign-${band}`))[level - bandsOf(game)[band].first];
}
