/** The one list of games. The first is in the first load, and any other comes when it is first opened. */
import cats from "./cats/index.jsx";

/** @type {Record<string, () => Promise<{default: import("../types").View}>>} */
export const GAMES = {
  cats: async () => ({ default: cats }),
  sudoku: () => import("./sudoku/index.jsx"),
  truth: () => import("./truth/index.jsx"),
};
