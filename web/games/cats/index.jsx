/** @import { BoardProps, View } from "../../types" */

import { Cat } from "../../kit/Cat.jsx";
import { Say } from "../../kit/Say.jsx";
import { cells, run } from "../../play/session.js";
import { Tip } from "../../play/Tip.jsx";
import { t } from "../../words.js";
import { attacks, Board, CAT, fillOf, opening, X } from "./Board.jsx";
import { guideFrame } from "./guide.js";
import "./words.js";

/** @param {BoardProps} props */
function Play(props) {
  return <Board {...props} frame={props.frame ?? guideFrame.value} />;
}

/** A basket in each region's colour, with a cat in it once the region has one. */
function Baskets() {
  const { rows, colours } = run.value.puzzle;
  const regions = rows.join("");
  const housed = new Set([...regions].filter((_, cell) => cells.value[cell] === CAT));
  return (
    <div class="cats baskets" aria-hidden="true">
      {
        /** @type {number[]} */ (colours).map((colour, region) => (
          <span key={colour} style={{ background: fillOf(colour) }}>
            {housed.has(String.fromCharCode(65 + region)) && <Cat />}
          </span>
        ))
      }
    </div>
  );
}

function Coach() {
  const { puzzle, level } = run.value;
  const [clash] = attacks(puzzle, cells.value).clashes;
  if (clash) return <Say mood="cross">{t(`cats.clash.${clash.kind}`)}</Say>;
  if (guideFrame.value) return <Say>{guideFrame.value.text}</Say>;
  const tips = /** @type {string[]} */ ((level && puzzle.tips) || []);
  const placed = cells.value.filter((value) => value === CAT).length;
  return (
    <Tip
      names={[
        ...tips,
        ...(puzzle.rows.length > 4 ? ["drag"] : []),
        ...(puzzle.tier === "expert" ? ["maybe"] : []),
      ]}
    >
      <Baskets />
      <p class="quiet">{placed ? t("cats.placed", { placed, size: puzzle.rows.length }) : t("cats.goal")}</p>
    </Tip>
  );
}

/** @type {View} */
export default {
  opening,
  answer: ({ rows, solution }) =>
    solution.flatMap((cat) => rows.map((_, column) => (column === cat ? CAT : 0))),
  isOnTheWay: (value, goal) => value === X && goal === CAT,
  isWon: (cells, { puzzle }) =>
    cells.filter((value) => value === CAT).length === puzzle.rows.length &&
    !attacks(puzzle, cells).clashes.length,
  Board,
  Play,
  Coach,
  keys: [
    ["Space, Enter", "keys.cycle"],
    ["X", "keys.mark"],
    ["C, Q", "keys.cat"],
    ["M", "keys.maybe"],
    ["Backspace", "keys.erase"],
  ],
  switches: ["autoX", "letters"],
  tryRules: () => import("./try-rules.js"),
  course: () => import("./course.jsx"),
  repairs: true,
  editor: () => import("./editor/index.jsx"),
};
