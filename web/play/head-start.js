import { call } from "../engine/client.js";
import { run, table, update } from "./session.js";

export const canHeadStart = () =>
  table.value?.view.headStarts && !run.value.puzzle.starters && !run.value.log.length;

/** Adds one cat of the solution to an untouched puzzle. Where times are compared, it counts as a hint. */
export async function giveHeadStart() {
  if (!canHeadStart()) return;
  const { id, puzzle, mode } = run.value;
  const started = await call("head_start", puzzle);
  if (!started.starters || !canHeadStart() || run.value.id !== id) return;
  update((now) => ({
    ...now,
    puzzle: { ...puzzle, ...started },
    hints: now.hints + (mode === "endless" ? 0 : 1),
  }));
}
