import type { Signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { InferOutput } from "valibot";
import type * as schemas from "./store/schemas.js";

export type Puzzle = InferOutput<typeof schemas.puzzle>;
export type Run = InferOutput<typeof schemas.run>;
export type Mode = Run["mode"];
export type Records = InferOutput<typeof schemas.records>;
export type Bookmark = InferOutput<typeof schemas.bookmark>;
export type Settings = InferOutput<typeof schemas.settings>;

/** One integer a cell, in reading order; see purrplex/model/puzzle.py. */
export type Cells = number[];
export type Mark = [cell: number, value: number];

/** What a board shows while a sentence is read. */
export interface Frame {
  text?: string;
  areas: number[][];
  evidence: number[];
  marks: Mark[];
}

export interface Hint {
  kind: "mistake" | "deduction" | "stuck";
  rule: string | null;
  nudge: Frame;
  frames: Frame[];
  move: Mark[];
}

export interface BoardProps {
  puzzle: Puzzle;
  cells: Cells;
  /** Outlined, lit and drawn as ghosts. */
  frame?: Frame | null;
  /** Without it the board is read-only. */
  onMove?: (marks: Mark[]) => void;
  selection?: Signal<number>;
  won?: boolean;
}

/** All that a game adds to the shell: the default export of games/<game>/index.jsx. */
export interface View {
  opening(puzzle: Puzzle): Cells;
  /** Lays what undo must not take back over the cells that the moves give. */
  settle?(cells: Cells, run: Run): Cells;
  isWon(cells: Cells, run: Run): boolean;
  /** Draws any position. It knows nothing of the game in progress. */
  Board: ComponentType<BoardProps>;
  /** The board of the game in progress, where that needs more than `Board`. */
  Play?: ComponentType<BoardProps>;
  /** One row under the board, as wide as it. */
  Pad?: ComponentType;
  /** More `Tool` buttons beside undo and hint. */
  Tools?: ComponentType;
  /** Stands in place of the Clear button. */
  Eraser?: ComponentType;
  /** The rows as the board now words them, for Python's sentences. */
  rowsAsShown?(puzzle: Puzzle): string[];
  /** What stands under the board when there is no hint. */
  Coach?: ComponentType;
  /** More `Tile`s for this puzzle in the menu. */
  Actions?: ComponentType;
  /** More `Switch`es in the settings. */
  Settings?: ComponentType;
  /** The game's own keys, and the dictionary key of what each does. */
  keys: [keys: string, does: string][];
  /** Undo and redo move the keyboard focus to the changed cell. */
  focusFollowsUndo?: boolean;
  /** A puzzle can be given a starter. */
  headStarts?: boolean;
  /** A finished run can be reviewed. */
  reviewable?: boolean;
  /** The first puzzle of a player who has never opened this game. */
  firstPuzzle?: Puzzle;
}

/** What the build inlines from build/site_data.py. */
export interface Catalogue {
  games: Record<
    string,
    {
      served: Record<number, string[]> /** For each of the five tiers in order. */;
      nearest: Record<number, string[]>;
      usual: Record<number, string>;
      defaultSize: number;
    }
  >;
  bands: { name: string; first: number; count: number; sizes: [least: number, most: number] }[];
  firstLevel: Puzzle;
  dailyYears: [first: number, last: number];
  palette: { name: string; light: string; dark: string }[];
}
