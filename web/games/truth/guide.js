/** The first puzzle teaches by playing, from a fixed script, so it needs no Python. */
/** @import { Frame, Puzzle } from "../../types" */
import { computed } from "@preact/signals";
import { cells, run } from "../../play/session.js";
import { t } from "../../words.js";
import first from "./first.json";
import { answerAt, claimOf, FALSE, rayOf, signOf, statementsOf, TRUE } from "./statements.js";

export const firstPuzzle = /** @type {Puzzle} */ (first.puzzle);

export const guided = computed(() => run.value.puzzle.rows.join() === firstPuzzle.rows.join());

/** What the guide asks for next, and the brush that does it. Null once the script is done. */
export const guideStep = computed(() => {
  if (!guided.value || run.value.won) return null;
  const wrong = cells.value.findIndex(
    (value, cell) => [TRUE, FALSE].includes(value) && value !== answerAt(firstPuzzle, cell),
  );
  const next = first.steps.findIndex((cell) => cells.value[cell] !== answerAt(firstPuzzle, cell));
  // A slip on the cell in hand keeps its explanation.
  const astray = wrong >= 0 && wrong !== first.steps[next];
  if (!astray && next < 0) return null;
  const cell = astray ? wrong : first.steps[next];
  const brush = answerAt(firstPuzzle, cell);
  const statement = statementsOf(firstPuzzle)[cell];
  const size = firstPuzzle.rows.length;
  const key = wrong < 0 ? next + 1 : `wrong.${astray ? "elsewhere" : "here"}`;
  const text = t(`truth.guide.${key}`, {
    row: Math.floor(cell / size) + 1,
    column: (cell % size) + 1,
    sign: signOf(statement),
    claim: claimOf(statement),
    brush: t(`truth.view.brush.${brush === TRUE ? "true" : "false"}`),
  });
  /** @type {Frame} */
  const frame = { text, areas: [[cell]], evidence: rayOf(firstPuzzle, cell), marks: [] };
  return { frame, brush };
});
