/** A puzzle that was shown before Python was up is proved when Python arrives, and withdrawn if it fails. */
import { computed, effect, untracked } from "@preact/signals";
import { engine } from "../engine/client.js";
import { notify } from "../kit/notices.js";
import { bookmarkOf, slotOf, writeBookmark } from "../store/runs.js";
import { playDaily, playEndless, playLevel } from "./modes.js";
import { prove, proved } from "./opening.js";
import { run, table, update, waiting } from "./session.js";

const shown = computed(() => table.value?.run.puzzle);

/** Takes the run off the table, and opens the nearest sound thing. */
export async function withdraw() {
  if (!table.value) return;
  const wrong = run.value;
  table.value = null;
  // The fault might be ours, so the player's moves stay in storage for recovery.
  if (wrong.log.length) slotOf(wrong).condemn();
  else slotOf(wrong).write(null);
  if (bookmarkOf(wrong)) writeBookmark(wrong, null);
  notify("notice.withdrawn");
  const { level, date, puzzle } = wrong;
  await (level ? playLevel(level) : date ? playDaily(puzzle.game, date) : playEndless(puzzle.game));
  if (!table.value && !waiting.value && level !== 1) playLevel(1);
}

const ready = computed(() => engine.value.state === "ready");

effect(() => {
  const puzzle = shown.value;
  if (!puzzle || !ready.value || proved.has(puzzle)) return;
  untracked(async () => {
    const fresh = await prove(puzzle).catch(() => null);
    if (shown.value !== puzzle) return;
    if (fresh) update((now) => ({ ...now, puzzle: fresh }));
    else withdraw();
  });
});
