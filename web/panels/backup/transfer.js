/** Takes a backup, and merges one in. An import only adds: nothing that is here is lost. */
/** @import { Bookmark, Run } from "../../types" */
/** @import { Backup } from "./format.js" */
import { engine } from "../../engine/client.js";
import { prove, WrongPuzzle } from "../../play/opening.js";
import { seenSlot } from "../../play/pool.js";
import * as disk from "../../store/disk.js";
import { mergeRecords } from "../../store/merge.js";
import { addRecords, latestRecords, records } from "../../store/records.js";
import {
  allBookmarks,
  allRuns,
  bookmarkName,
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
  run.id === other.id && JSON.stringify(run.log.slice(0, other.log.length)) === JSON.stringify(other.log);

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
  const shelf = new Map(allBookmarks().map((bookmark) => [bookmarkName(bookmark.run), bookmark]));
  const shelved = shelf.size;
  /** @type {Bookmark[]} */
  const bookmarks = [];
  let replaced = 0;
  /** Where two runs claim one bookmark, the one that was played further stays. @param {Bookmark} bookmark */
  function shelve(bookmark) {
    const here = shelf.get(bookmarkName(bookmark.run));
    if (here && here.run.log.length >= bookmark.run.log.length) return;
    if (here && isUnfinished(here.run) && !contains(bookmark.run, here.run)) replaced++;
    const kept = { ...bookmark, starred: bookmark.starred || Boolean(here?.starred) };
    shelf.set(bookmarkName(kept.run), kept);
    bookmarks.push(kept);
  }
  backup.bookmarks.forEach(shelve);

  const runs = backup.runs.filter((run) => {
    const here = slotOf(run).read();
    if (!here) return true;
    if (contains(here, run) || (isUnfinished(here) && !isUnfinished(run) && !contains(run, here)))
      return false;
    // A game that went two ways is kept both ways.
    if (isUnfinished(here) && !contains(run, here)) {
      shelve({
        run: { ...here, id: here.id === run.id ? `${here.id}-${here.log.length}` : here.id },
        starred: false,
        at: Math.floor(Date.now() / 1000),
      });
    }
    return true;
  });
  if (shelf.size > MOST_BOOKMARKS)
    throw new Unusable("backup.no-room", { count: shelf.size - MOST_BOOKMARKS });

  const [before, after] = [tally(latestRecords()), tally(mergeRecords(latestRecords(), backup.records))];
  const changes = {
    levels: after.levels - before.levels,
    dailies: after.dailies - before.dailies,
    results: after.results - before.results,
    games: runs.filter(isUnfinished).length,
    bookmarks: shelf.size - shelved,
    replaced,
    settings: Number(JSON.stringify(backup.settings) !== JSON.stringify(settings.value)),
  };
  return { runs, bookmarks, changes };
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
