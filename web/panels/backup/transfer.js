/** Takes a backup, and merges one in. An import only adds: nothing that is here is lost. */
/** @import { Bookmark, Run } from "../../types" */
/** @import { Backup } from "./format.js" */
import { engine } from "../../engine/client.js";
import { withRecordOf } from "../../play/model.js";
import { prove, WrongPuzzle } from "../../play/opening.js";
import { seenSlot } from "../../play/pool.js";
import * as disk from "../../store/disk.js";
import { mergeRecords } from "../../store/merge.js";
import { addRecords, latestRecords, records } from "../../store/records.js";
import {
  allBookmarks,
  allRuns,
  currentSlot,
  isUnfinished,
  MOST_BOOKMARKS,
  slotOf,
  writeBookmark,
} from "../../store/runs.js";
import { changeSettings, settings } from "../../store/settings.js";
import { VERSION } from "../../store/slots.js";
import { FORMAT, Unusable } from "./format.js";

/** @returns {Backup} */
export const takeBackup = () => ({
  format: FORMAT,
  v: VERSION,
  records: latestRecords(),
  runs: allRuns(),
  bookmarks: allBookmarks(),
  settings: settings.value,
  current: currentSlot.read(),
  seen: seenSlot.read() ?? [],
});

/** Every key exactly as it is stored, readable or not. */
export const rawStorage = () =>
  Object.fromEntries(
    disk
      .keys()
      .filter((key) => key.startsWith("purrplex:"))
      .map((key) => [key, disk.get(key)]),
  );

/** Without Python, each puzzle is proved when it is opened instead. @param {Backup} backup */
export async function proveAll({ runs, bookmarks }) {
  if (engine.value.state === "unavailable") return;
  try {
    await Promise.all([...runs, ...bookmarks.map(({ run }) => run)].map(({ puzzle }) => prove(puzzle)));
  } catch (error) {
    throw error instanceof WrongPuzzle ? new Unusable("backup.wrong-puzzle") : error;
  }
}

/** Whether the first run already holds all that was played in the second. @param {Run} run @param {Run} other */
const contains = (run, other) =>
  JSON.stringify(run.log.slice(0, other.log.length)) === JSON.stringify(other.log);

/** Two copies of one run become the one played further, and two that went different ways stay two. @param {Run} run @param {Map<string, Run>} known @returns {Run} */
function joined(run, known) {
  const here = known.get(run.id);
  if (!here) return run;
  if (!contains(here, run) && !contains(run, here)) return joined({ ...run, id: `${run.id}-b` }, known);
  return contains(here, run) && !run.won ? withRecordOf(here, run) : withRecordOf(run, here);
}

/** @param {import("../../types").Records} all */
const tally = ({ levels, days, logs }) => ({
  levels: Object.keys(levels).length,
  dailies: Object.values(days).flatMap(Object.keys).length,
  results: Object.values(logs).reduce(
    (sum, { totals, results }) =>
      Object.values(totals).reduce((more, [count]) => more + count, sum + Object.keys(results).length),
    0,
  ),
});

/** What an import would do to storage as it is now. Throws Unusable. @param {Backup} backup */
export function plan(backup) {
  const shelf = new Map(allBookmarks().map((bookmark) => [bookmark.run.id, bookmark]));
  const shelved = shelf.size;
  const known = new Map([...allBookmarks().map(({ run }) => run), ...allRuns()].map((run) => [run.id, run]));
  /** @type {Bookmark[]} */
  const bookmarks = [];
  /** @param {Bookmark} bookmark */
  function shelve(bookmark) {
    const kept = { ...bookmark, starred: bookmark.starred || Boolean(shelf.get(bookmark.run.id)?.starred) };
    shelf.set(kept.run.id, kept);
    bookmarks.push(kept);
  }

  /** @type {Map<unknown, Run>} by slot */
  const runs = new Map();
  for (const bookmark of backup.bookmarks) {
    const run = joined(bookmark.run, known);
    const live = slotOf(run).read()?.id === run.id;
    if (live) runs.set(slotOf(run), run);
    if (!live || bookmark.starred) shelve({ ...bookmark, run });
  }
  for (const run of backup.runs.map((each) => joined(each, known))) {
    const here = runs.get(slotOf(run)) ?? slotOf(run).read();
    if (here && here.id !== run.id && isUnfinished(here)) {
      if (!isUnfinished(run)) continue;
      shelve({ run: here, starred: false, at: Math.floor(Date.now() / 1000) });
    }
    runs.set(slotOf(run), run);
  }
  if (shelf.size > MOST_BOOKMARKS)
    throw new Unusable("backup.no-room", { count: shelf.size - MOST_BOOKMARKS });

  const [before, after] = [tally(latestRecords()), tally(mergeRecords(latestRecords(), backup.records))];
  const changes = {
    levels: after.levels - before.levels,
    dailies: after.dailies - before.dailies,
    results: after.results - before.results,
    games: [...runs.values()].filter(
      (run) => isUnfinished(run) && run.log.length !== known.get(run.id)?.log.length,
    ).length,
    bookmarks: shelf.size - shelved,
    settings: Number(JSON.stringify(backup.settings) !== JSON.stringify(settings.value)),
  };
  return { runs: [...runs.values()], bookmarks, changes };
}

/** All of it or nothing. Throws Unusable. @param {Backup} backup */
export function apply(backup) {
  const { runs, bookmarks } = plan(backup);
  const known = latestRecords();
  const stored = disk.atomically(() => {
    addRecords(backup.records);
    for (const run of runs) slotOf(run).write(run);
    for (const bookmark of bookmarks) writeBookmark(bookmark.run, bookmark);
    if (!seenSlot.read()) seenSlot.write(backup.seen);
    if (backup.current) currentSlot.write(backup.current);
  });
  if (!stored) {
    records.value = known;
    throw new Unusable("backup.full");
  }
  changeSettings(() => backup.settings);
}
