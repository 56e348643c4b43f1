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
    // A digit, another digit, and a cell's notes.
    stroked: {
      d: "m-2-2.6h4l-2.6 5.4",
      o: "m-1-1.6 1.4-1v5.4",
      n: "m-1.8-1.8h.1m3.5 0h.1m-3.7 3.6h.1",
    },
  },
  tipPrefix: "sudoku.tip.",
  passPrefix: "lesson-sudoku-",
  Board,
  Practice,
};
