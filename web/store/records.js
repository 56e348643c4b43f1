/** Solved levels, dailies, results and tips. They only grow, so tabs and devices merge them. */
/** @import { Records, Run } from "../types" */
import { signal } from "@preact/signals";
import { addDays, localDate } from "../play/today.js";
import { mergeRecords } from "./merge.js";
import * as schemas from "./schemas.js";
import { newToken, Slot } from "./slots.js";

/** @type {Records} */
const NONE = { levels: {}, days: {}, logs: {}, tips: [] };
const slot = new Slot("records", schemas.records);
const deviceSlot = new Slot("device", schemas.token);

export const records = signal(slot.read() ?? NONE);

/** Ours with whatever another tab has stored meanwhile. */
export function latestRecords() {
  const stored = slot.read() ?? NONE;
  return stored === records.peek() ? stored : mergeRecords(stored, records.peek());
}

/** @param {Partial<Records>} more */
export function addRecords(more) {
  const all = mergeRecords(latestRecords(), { ...NONE, ...more });
  slot.write(all);
  records.value = all;
}

// Of two writes at the same moment one is lost, so its tab writes the union.
slot.watch(() => {
  const all = latestRecords();
  if (JSON.stringify(all) === JSON.stringify(slot.read() ?? NONE)) records.value = all;
  else addRecords({});
});

/** Names this device's log of results. */
export function device() {
  const name = deviceSlot.read() ?? newToken();
  deviceSlot.write(name);
  return name;
}

/** @param {Run} run */
export const secondsOf = (run) => Math.floor(run.ms / 1000);

/** Writing the same win twice changes nothing. @param {Run} run */
export function recordWin(run) {
  const { puzzle, level, date, hints, assisted } = run;
  const known = latestRecords();
  const seconds = secondsOf(run);
  /** @type {Partial<Records>} */
  const more = {};
  if (level) more.levels = { [level]: hints || assisted ? null : seconds };
  const before = date && known.days[puzzle.game]?.[date];
  if (date) {
    // A daily that was begun on its day may be finished after midnight.
    const onTime = localDate() === date || (run.opened === date && localDate() <= addDays(date, 1));
    if (!before || (onTime && !before[2]))
      more.days = { [puzzle.game]: { [date]: [seconds, hints, +onTime, +assisted] } };
  }
  const name = device();
  const log = known.logs[name] ?? { through: 0, totals: {}, results: {} };
  if (!assisted && !run.untimed && !before && !(run.id in log.results)) {
    const serial = Object.values(log.results).reduce((most, [each]) => Math.max(most, each), log.through) + 1;
    const when = Math.floor(Date.now() / 1000);
    more.logs = {
      [name]: {
        ...log,
        results: { [run.id]: [serial, puzzle.game, puzzle.rows.length, puzzle.tier, seconds, hints, when] },
      },
    };
  }
  addRecords(more);
}
