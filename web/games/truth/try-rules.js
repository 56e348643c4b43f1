/** @import { TryRules } from "../../types" */
import { FALSE, IMPOSSIBLE, rayOf, TRUE } from "./statements.js";

/** A statement's mark goes against the tally of its ray. @type {TryRules["isBroken"]} */
export const isBroken = (puzzle, cells) =>
  cells.some((mark, cell) => {
    const claim = /** @type {string} */ (puzzle.trues)[cell];
    const seen = rayOf(puzzle, cell).map((each) => cells[each]);
    const least = seen.filter((value) => value === TRUE).length;
    const most = seen.filter((value) => value !== FALSE).length;
    const canHold = claim !== IMPOSSIBLE && least <= Number(claim) && Number(claim) <= most;
    return mark === TRUE ? !canHold : mark === FALSE && canHold && least === most;
  });

/** @type {TryRules["opposite"]} */
export const opposite = (_puzzle, _cells, [, value]) => ({ [TRUE]: FALSE, [FALSE]: TRUE })[value];
