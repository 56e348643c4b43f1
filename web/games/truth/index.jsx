/** @import { BoardProps, View } from "../../types" */
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { Say } from "../../kit/Say.jsx";
import { cells, run, selection } from "../../play/session.js";
import { Tip } from "../../play/Tip.jsx";
import { t } from "../../words.js";
import { Board } from "./Board.jsx";
import { guided, guideFrame } from "./guide.js";
import { brush, Palette } from "./Palette.jsx";
import { Reading } from "./Reading.jsx";
import { answerAt, FALSE, rowsAsShown, statementsOf, TRUE, TRUES_ONLY } from "./statements.js";

/** The cell under the mouse, which is read in place of the selected one. */
const hovered = signal(/** @type {number | null} */ (null));

/** @param {Event} event */
function followMouse(event) {
  const all = [...document.querySelectorAll("main [role=gridcell]")];
  const cell = all.indexOf(/** @type {Element} */ (event.target));
  hovered.value = cell >= 0 && /** @type {PointerEvent} */ (event).pointerType === "mouse" ? cell : null;
}

/** @param {BoardProps} props */
function Play(props) {
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const name of ["pointermove", "pointerdown", "keydown"]) {
      addEventListener(name, followMouse, { signal: listening.signal });
    }
    return () => {
      listening.abort();
      hovered.value = null;
    };
  }, []);
  const frame = props.frame ?? guideFrame.value;
  const speaker = frame || props.won ? undefined : (hovered.value ?? selection.value);
  return <Board {...props} frame={frame} brush={brush.value} speaker={speaker} />;
}

function Coach() {
  if (guideFrame.value) return <Say>{guideFrame.value.text}</Say>;
  const { puzzle, level } = run.value;
  const full = cells.value.every((value) => value === TRUE || value === FALSE);
  const advice = full ? "full" : "goal";
  const tips = /** @type {string[]} */ ((level && puzzle.tips) || []);
  return (
    <Tip
      prefix="truth.tip."
      names={guided.value ? ["basics"] : [...tips, "tally", ...(level === 2 ? ["start"] : [])]}
    >
      <Reading puzzle={puzzle} cells={cells.value} speaker={hovered.value ?? selection.value} />
      <p class={`quiet truth-${advice}`}>{t(`truth.view.${advice}`)}</p>
    </Tip>
  );
}

/** @type {View} */
export default {
  opening: ({ rows }) => Array(rows.length ** 2).fill(0),
  answer: (puzzle) => statementsOf(puzzle).map((_, cell) => answerAt(puzzle, cell)),
  isOnTheWay: (value, goal) => value === TRUE && goal === FALSE,
  isWon: (cells, { puzzle }) =>
    cells.every((value, cell) => (value === TRUE) === (answerAt(puzzle, cell) === TRUE)),
  Board,
  Play,
  Pad: Palette,
  Coach,
  switches: [TRUES_ONLY],
  tryRules: () => import("./try-rules.js"),
  course: () => import("./course.jsx"),
  rowsAsShown,
  keys: [
    ["T, 1", "truth.keys.true"],
    ["F, 2", "truth.keys.false"],
    ["3, 4", "truth.keys.note"],
    ["Space, Enter", "truth.keys.paint"],
    ["Backspace", "truth.keys.erase"],
  ],
};
