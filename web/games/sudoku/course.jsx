/** @import { Course, PracticeProps } from "../../types" */
import en from "../../../purrplex/sudoku/locales/en/shell/lessons.json";
import zh from "../../../purrplex/sudoku/locales/zh/shell/lessons.json";
import { addWords } from "../../words.js";
import { Board } from "./Board.jsx";

addWords(en, zh);

/** @param {PracticeProps} props */
function Practice({ puzzle, cells, frame, chosen, onPick }) {
  return (
    <Board
      puzzle={puzzle}
      cells={cells}
      frame={{ ...frame, evidence: [...frame.evidence, ...chosen] }}
      onTap={onPick && ((cell) => onPick([cell]))}
    />
  );
}

/** @type {Course} */
export default {
  chapters: {
    singles: ["last-cell", "box-single", "line-single", "naked-single"],
    locked: ["pointing", "claiming"],
    subsets: ["naked-pair", "hidden-pair", "naked-triple", "hidden-triple"],
    advanced: ["x-wing", "xy-wing", "swordfish", "trial"],
  },
  sharedLessons: { "naked-quad": "naked-triple", "hidden-quad": "hidden-triple" },
  pictures: {
    "last-cell": ".... OODO .... ....",
    "box-single": "XXd. DX.. .... .d..",
    "line-single": "d... XXDX ...d .d..",
    "naked-single": ".o.. oDoo .o.. .o..",
    pointing: "NNxx ##.. .... ....",
    claiming: "NN## xx.. .... ....",
    "naked-pair": ".... NxNx .... ....",
    "hidden-pair": ".... nXnX .... ....",
    "naked-triple": ".... NNxN .... ....",
    "hidden-triple": ".... nnXn .... ....",
    "x-wing": "N..N x..x x..x N..N",
    "xy-wing": "N..N .... .... N..x",
    swordfish: "NN.. .N.N xx.x N..N",
    trial: "Q..d .... .... X..d",
  },
  glyphs: {
    // A digit, and a cell's notes.
    stroked: { d: "m-2-2.6h4l-2.6 5.4", n: "m-2-2h.6m2.8 0h.6m-4 4h.6m2.8 0h.6" },
    // Some other digit.
    filled: { o: "m-2 0a2 2 0 1 0 4 0a2 2 0 1 0-4 0" },
  },
  tipPrefix: "sudoku.tip.",
  passPrefix: "lesson-sudoku-",
  Board,
  Practice,
};
