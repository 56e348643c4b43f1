/** A hint starts from the notes that the player sees, and its move keeps what Python does not read. */
/** @import { Hint, View } from "../../types" */
import { computed, effect } from "@preact/signals";
import { dismissHint } from "../../play/hints.js";
import { isOn } from "../../store/settings.js";
import { hinted } from "./edits.js";
import { sheetOf } from "./hand.js";
import { digitOf, notesOf, takenOut } from "./values.js";

/** @type {NonNullable<View["hint"]>} */
export async function askHint(cells, ask) {
  const asked = sheetOf(cells);
  const hint = await ask({
    cells: asked.seen.map((value) => digitOf(value) | notesOf(value)),
    removed: cells.map((value) => (digitOf(value) ? 0 : takenOut(value))),
  });
  return hint && { ...hint, move: hinted(asked, hint), facts: factsOf(hint), apply: applyKey(hint) };
}

/** @param {Hint} hint */
const eliminates = ({ kind, move }) => kind === "deduction" && !move.some(([, value]) => digitOf(value));

/** What the hint tells, whatever other notes and colours its cells hold. @param {Hint} hint */
function factsOf(hint) {
  if (eliminates(hint)) return hint.frames.flatMap((frame) => frame.struck ?? []).map((each) => `-${each}`);
  return hint.kind === "deduction" ? hint.move.map(([cell, value]) => [cell, digitOf(value)]) : undefined;
}

/** @param {Hint} hint */
function applyKey(hint) {
  if (hint.restores) return "sudoku.hint.restore";
  return eliminates(hint) ? "sudoku.hint.eliminate" : undefined;
}

// The hint on show started from other notes.
const automatic = computed(() => isOn("autoCandidates"));
let wasAutomatic = automatic.peek();
effect(() => {
  if (automatic.value !== wasAutomatic) dismissHint();
  wasAutomatic = automatic.value;
});
