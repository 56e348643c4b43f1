/** The work that waits for Python: streaks, folding old results, the pool and head starts. */
import { computed, effect, untracked } from "@preact/signals";
import { call } from "../engine/client.js";
import { addRecords, device, records } from "../store/records.js";
import { isOn } from "../store/settings.js";
import { giveHeadStart } from "./head-start.js";
import { prepare } from "./pool.js";
import { run, table } from "./session.js";
import { changeStreaks } from "./streaks.js";
import { today } from "./today.js";

const MOST_RESULTS = 1000;

// Each of these is tried again at the next change, so a failure needs no message.
const ignore = () => {};

effect(() => {
  for (const [game, days] of Object.entries(records.value.days)) {
    const args = { days, today: today.value };
    untracked(() => call("streaks", args)).then(
      (streak) => changeStreaks((all) => ({ ...all, [game]: { ...streak, days: Object.keys(days).length } })),
      ignore,
    );
  }
});

effect(() => {
  const crowded = Object.values(records.value.logs).some(
    (log) => Object.keys(log.results).length > MOST_RESULTS,
  );
  untracked(() => {
    const log = crowded && records.value.logs[device()];
    if (!log || Object.keys(log.results).length <= MOST_RESULTS) return;
    call("fold", { log }).then((folded) => addRecords({ logs: { [device()]: folded } }), ignore);
  });
});

const game = computed(() => table.value?.run.puzzle.game);
effect(() => {
  const name = game.value;
  if (name) untracked(() => prepare(name));
});

const endlessRun = computed(() => table.value?.run.mode === "endless" && run.value.id);
effect(() => {
  if (endlessRun.value) untracked(() => isOn("headStart") && giveHeadStart().catch(ignore));
});
