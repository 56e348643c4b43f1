/** The ways to play. Each finds a run, saved or new, and opens it. */
/** @import { Mark, Mode, Puzzle, Run } from "../types" */
import catalogue from "purrplex:catalogue";
import { loadData } from "../assets.js";
import { call } from "../engine/client.js";
import { notify, notifyFailure } from "../kit/notices.js";
import { closePanel, panel } from "../kit/panels.js";
import { records } from "../store/records.js";
import { allBookmarks, allRuns, currentSlot, isUnfinished, runSlot } from "../store/runs.js";
import { newRun, open, WrongPuzzle } from "./opening.js";
import { run, save, table, waiting } from "./session.js";
import { localDate, today } from "./today.js";
import { loadView } from "./views.js";

export const LEVELS = catalogue.bands.reduce((sum, band) => sum + band.count, 0);

/** @type {AbortController | undefined} */
let latest;

/**
 * Tries the sources in order until one gives a sound puzzle. The latest request wins.
 * @param {((signal: AbortSignal) => Run | null | Promise<Run | null>)[]} sources
 * @returns {Promise<boolean>} whether a run was opened
 */
async function playFirst(...sources) {
  latest?.abort();
  latest = new AbortController();
  const { signal } = latest;
  if (panel.value) closePanel();
  waiting.value = true;
  try {
    for (const source of sources) {
      try {
        const found = await source(signal);
        if (found) return await open(found, signal);
      } catch (error) {
        if (!(error instanceof WrongPuzzle)) throw error;
        notify("notice.withdrawn");
      }
    }
  } catch (error) {
    if (!signal.aborted) notifyFailure(error);
  } finally {
    if (!signal.aborted) waiting.value = false;
  }
  return false;
}

/** @param {string} game @param {{size: number, tier: string}} [choice] */
function endlessSources(game, choice) {
  const source = async () => newRun(await (await import("./pool.js")).take(game, choice), "endless");
  // Enough to get past a whole pool of bad entries.
  return [source, source, source, source];
}

/** The run of this level or date that is in its slot or set aside. @param {Run} fresh */
function savedLike(fresh) {
  const held = runSlot(fresh.puzzle.game, fresh.mode).read();
  const same = held && held.level === fresh.level && held.date === fresh.date ? [held] : [];
  const saved = [...same, ...allBookmarks(fresh).map((bookmark) => bookmark.run)];
  const current = saved.filter((each) => each === held || each.id !== held?.id);
  // A finished level is for replaying; a finished daily shows its result.
  return current.find(isUnfinished) ?? current.find((each) => !each.won || each.date) ?? null;
}

/** @param {number} level */
export const bandOf = (level) => catalogue.bands.findLastIndex((band) => band.first <= level);

/** @param {number} level */
export const isUnlocked = (level) =>
  level in records.value.levels ||
  level - 1 in records.value.levels ||
  catalogue.bands[bandOf(level)].first === level;

/** @param {number} level */
async function levelRun(level) {
  const band = bandOf(level);
  const puzzle =
    level === 1
      ? catalogue.firstLevel
      : (await loadData(`cats-campaign-${band}`))[level - catalogue.bands[band].first];
  return newRun(puzzle, "campaign", { level });
}

/** @param {number} level */
export const playLevel = (level) =>
  playFirst(
    async () => savedLike(await levelRun(level)),
    () => levelRun(level),
    ...endlessSources("cats"),
  );

/** @param {string} game @param {string} [date] */
export function playDaily(game, date = localDate()) {
  const [year, month] = date.split("-").map(Number);
  const [firstYear, lastYear] = catalogue.dailyYears;
  /** @param {Puzzle | undefined} puzzle */
  const runOf = (puzzle) => (puzzle ? newRun(puzzle, "daily", { date }) : null);
  const shipped = async () =>
    year < firstYear || year > lastYear
      ? null
      : runOf((await loadData(`${game}-daily-${year}-${Math.ceil(month / 3)}`))[date]);
  return playFirst(
    () => savedLike(newRun(/** @type {Puzzle} */ ({ game }), "daily", { date })),
    shipped,
    async (signal) => runOf(await call("daily", { game, date }, { signal })),
  );
}

/** @param {string} game @param {{size: number, tier: string}} [choice] by default the player's last */
export const playEndless = (game, choice) => playFirst(...endlessSources(game, choice));

/** A proved board that the player brought, with any moves already on it. @param {Puzzle} puzzle @param {Mark[]} [marks] */
export async function playCustom(puzzle, marks = []) {
  /** @type {Partial<Run>} */
  const progress = marks.length ? { moves: [marks], cursor: 1, log: [[0, marks]], untimed: true } : {};
  const opened = await playFirst(() => newRun(puzzle, "custom", progress));
  // It may have come finished.
  save();
  return opened;
}

/** A finished run starts again. @param {Run} saved */
export function playSaved(saved) {
  const { puzzle, mode, level, date, won } = saved;
  // The level comes from the library, without the head start that this run may have had.
  if (won && level) return playLevel(level);
  return playFirst(() => (won ? newRun(puzzle, mode, { date }) : saved));
}

/** What follows the run on the table. */
export function nextStep() {
  const { puzzle, level, date, won } = run.value;
  if (level && level < LEVELS && isUnlocked(level + 1)) return "level";
  return won && date && !records.value.days[puzzle.game]?.[today.value] ? "daily" : "puzzle";
}

export function playNext() {
  const { puzzle, mode, level = 0 } = run.value;
  const { game, rows, tier } = puzzle;
  if (nextStep() === "level") return playLevel(level + 1);
  if (nextStep() === "daily") return playDaily(game);
  // A head start regrades a puzzle, so its tier is not the one that was asked for.
  const again = mode === "endless" && tier && !puzzle.starters;
  return playEndless(game, again ? { size: rows.length, tier } : undefined);
}

/** Where the player left off in a game. @param {string} game @param {Mode} [mode] */
export function playGame(game, mode) {
  return playFirst(
    () => (mode ? runSlot(game, mode).read() : null),
    async () => {
      const others = allRuns().filter((saved) => saved.puzzle.game === game && saved.mode !== mode);
      const unfinished = others
        .filter((saved) => !saved.won)
        .sort((a, b) => b.opened.localeCompare(a.opened));
      if (unfinished.length) return unfinished[0];
      if (game === "cats") return firstUnsolvedLevel();
      const { firstPuzzle } = await loadView(game);
      return firstPuzzle && !others.length ? newRun({ ...firstPuzzle, first: true }, "custom") : null;
    },
    ...endlessSources(game),
  );
}

async function firstUnsolvedLevel() {
  let level = 1;
  while (level in records.value.levels) level++;
  if (level > LEVELS) return null;
  const fresh = await levelRun(level);
  return savedLike(fresh) ?? fresh;
}

/** The saved game, else level 1. */
export async function resume() {
  const { game, mode } = currentSlot.read() ?? { game: "cats" };
  await playGame(game, mode);
  if (!table.value) await playLevel(1);
}
