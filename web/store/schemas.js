/** The stored format, version 1. docs/formats.md describes it; a change needs a migration. */
import catalogue from "purrplex:catalogue";
import * as v from "valibot";

const MODES = /** @type {const} */ (["campaign", "daily", "endless", "custom"]);
export const TIERS = /** @type {const} */ (["tutorial", "easy", "medium", "hard", "expert"]);

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const counts = v.array(count);
const id = v.pipe(v.string(), v.regex(/^[\w-]+$/));
const date = v.pipe(v.string(), v.isoDate());
const game = v.picklist(Object.keys(catalogue.games));
const tier = v.nullable(v.picklist(TIERS));
const marks = v.array(v.strictTuple([count, count]));

/** A game's dressing may add fields. */
export const puzzle = v.pipe(
  v.looseObject({
    game,
    rows: v.pipe(v.array(v.string()), v.minLength(4), v.maxLength(20)),
    starters: v.optional(v.array(v.strictTuple([count, count]))),
    solution: v.union([counts, v.array(v.string())]),
    tier,
    score: count,
    fingerprint: v.string(),
    groups: v.array(counts),
  }),
  v.check(({ rows, solution }) => solution.length === rows.length),
);

export const run = v.pipe(
  v.object({
    id,
    mode: v.picklist(MODES),
    level: v.optional(count),
    date: v.optional(date),
    opened: date,
    puzzle,
    moves: v.array(marks),
    cursor: count,
    // The rest is the record of the run, which undo never takes back.
    log: v.array(v.strictTuple([count, marks])),
    confirmed: counts,
    hints: count,
    assisted: v.boolean(),
    ms: count,
    won: v.boolean(),
    // It came with moves made elsewhere, so its time says nothing.
    untimed: v.optional(v.boolean()),
    // The view's own state, such as Sudoku's note mode.
    extra: v.record(v.string(), v.unknown()),
  }),
  v.check(
    ({ mode, level, date, puzzle, moves, cursor, confirmed }) =>
      (mode === "campaign") === Boolean(level) &&
      (mode === "daily") === Boolean(date) &&
      cursor <= moves.length &&
      confirmed.every((cell) => cell < puzzle.rows.length ** 2) &&
      moves.every((move) => move.every(([cell]) => cell < puzzle.rows.length ** 2)),
  ),
);

/** One that is not `starred` was set aside unfinished, and goes when it is taken up again. */
export const bookmark = v.object({ run, starred: v.boolean(), at: count });

// Any name may stand for a game here, so that a tab of an older build still reads a newer one's records.
export const records = v.object({
  // Level -> best seconds without help.
  levels: v.record(v.pipe(v.string(), v.digits()), v.nullable(count)),
  // Game -> date -> seconds, hints, on time, assisted.
  days: v.record(id, v.record(date, v.strictTuple([count, count, count, count]))),
  // Device -> its results, the older ones folded into totals.
  logs: v.record(
    id,
    v.object({
      through: count,
      totals: v.record(v.string(), v.strictTuple([count, count, v.nullable(count)])),
      // Run -> serial, game, size, tier, seconds, hints, when.
      results: v.record(id, v.strictTuple([count, id, count, tier, count, count, count])),
    }),
  ),
  tips: v.array(v.string()),
});

export const settings = v.object({
  theme: v.picklist(["auto", "light", "dark"]),
  switches: v.record(v.string(), v.boolean()),
  // Game -> the endless choice. Without a tier, the tier follows the size.
  endless: v.record(id, v.object({ size: count, tier })),
});

export const current = v.object({ game, mode: v.picklist(MODES) });
export const language = v.picklist(["en", "zh"]);
export const token = id;
export const streaks = v.record(id, v.object({ current: count, best: count, until: date, days: count }));
export const pool = v.record(v.string(), v.array(puzzle));
export const seen = v.array(v.strictTuple([v.string(), v.string()]));
