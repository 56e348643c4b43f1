/** @import { Mark, Puzzle } from "../types" */

import { newRun, runsWhere } from "../store/runs.js";
import { boardOf, difference, marked } from "./model.js";
import { playSaved } from "./modes.js";
import { cells, move, update, view } from "./session.js";

/**
 * Plays a proved board that the player brought. One that is being played already goes on, and any marks that came
 * with it are one more move.
 * @param {Puzzle} puzzle
 * @param {Mark[]} [marks]
 */
export async function playCustom(puzzle, marks = []) {
  const board = boardOf(puzzle);
  const same = runsWhere(
    (each) => boardOf(each.puzzle) === board && (!marks.length || each.mode === "custom"),
  );
  const saved = [...same].find(({ won }) => !won) ?? newRun(puzzle, "custom");
  // The board that was just brought may have other colours.
  const opened = await playSaved(saved.mode === "custom" ? { ...saved, puzzle } : saved);
  if (opened && marks.length) {
    update((now) => ({ ...now, untimed: true, paused: false }));
    move(difference(cells.value, marked(view.value.opening(puzzle), marks)));
  }
  return opened;
}
