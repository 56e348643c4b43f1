/** @import { BoardProps, View } from "../../types" */
import { useLayoutEffect } from "preact/hooks";
import { Button, Tool } from "../../kit/buttons.jsx";
import { ICONS } from "../../kit/Icon.jsx";
import { Tile } from "../../kit/Panel.jsx";
import { closePanel, openPanel } from "../../kit/panels.js";
import { Say } from "../../kit/Say.jsx";
import { accepts } from "../../play/costs.js";
import { cells, clear, pause, paused, run, undoTarget } from "../../play/session.js";
import { t } from "../../words.js";
import {
  check,
  erasable,
  erase,
  fillNotes,
  litDigit,
  noting,
  pick,
  reveal,
  toggleNoting,
} from "./actions.js";
import { Board } from "./Board.jsx";
import { answerOf, digitOf, isLocked, opening, overlay, tentative, underlined } from "./cells.js";
import { onKeyDown } from "./keys.js";
import { Pad } from "./Pad.jsx";

const PENCIL = "M4 20l1-4.5L16 4.5a1.5 1.5 0 0 1 2 0L19.5 6a1.5 1.5 0 0 1 0 2l-11 11zM14 6.5l3.5 3.5";
const EYE =
  "M2.5 12S6 5.5 12 5.5 21.5 12 21.5 12 18 18.5 12 18.5 2.5 12 2.5 12M12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5";
const GRID =
  "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16";
const RESTART = "M4.5 4v5h5M4.8 9A8 8 0 1 1 4 13";

/** @param {BoardProps} props */
function Play(props) {
  const { won, confirmed } = run.value;
  useLayoutEffect(() => {
    if (won) return undefined;
    const listening = new AbortController();
    addEventListener("keydown", onKeyDown, listening);
    addEventListener(
      "click",
      ({ target }) => /** @type {Element} */ (target).closest("main [role=grid]") && pick(),
      listening,
    );
    return () => listening.abort();
  }, [won]);
  const wrong = underlined(props.cells, run.value);
  return <Board {...props} confirmed={confirmed} wrong={wrong} litDigit={won ? 0 : litDigit.value} />;
}

function Tools() {
  return (
    <>
      <Tool
        icon={PENCIL}
        label={t("sudoku.notes")}
        pressed={noting.value}
        disabled={paused.value}
        onClick={toggleNoting}
      />
      <Tool icon={ICONS.check} label={t("sudoku.check")} disabled={paused.value} onClick={check} />
    </>
  );
}

function Eraser() {
  return (
    <Tool
      icon={ICONS.clear}
      label={t("sudoku.erase")}
      disabled={paused.value || !erasable.value}
      onClick={erase}
    />
  );
}

function Coach() {
  const empty = cells.value.filter((value) => !digitOf(value)).length;
  const wrong = underlined(cells.value, run.value).length;
  if (!empty && !wrong) {
    const finish = (
      <Button kind="primary" icon={ICONS.check} onClick={check}>
        {t("sudoku.finish")}
      </Button>
    );
    return <Say actions={finish}>{t("sudoku.full")}</Say>;
  }
  const started = run.value.confirmed.length || tentative(cells.value, run.value).length;
  const state = noting.value ? "noting" : wrong ? "wrong" : started ? "left" : "goal";
  return <p class="quiet">{t(`sudoku.coach.${state}`, { count: wrong || empty })}</p>;
}

function Actions() {
  if (run.value.won) return null;
  /** @param {() => void} action */
  const onBoard = (action) => () => {
    closePanel();
    pause(false);
    action();
  };
  return (
    <>
      <Tile icon={PENCIL} label={t("sudoku.fill-notes")} onClick={onBoard(fillNotes)} />
      <Tile icon={EYE} label={t("sudoku.reveal")} onClick={onBoard(reveal)} />
      <Tile
        icon={GRID}
        label={t("sudoku.answer")}
        onClick={async () =>
          (await accepts("assisted", t("sudoku.answer"))) &&
          openPanel("answer", {}, () => import("./Answer.jsx"))
        }
      />
      <Tile
        icon={RESTART}
        label={t("sudoku.clear")}
        disabled={undoTarget.value === null}
        onClick={onBoard(clear)}
      />
    </>
  );
}

/** @type {View} */
export default {
  opening,
  overlay,
  answer: answerOf,
  isWon: (cells, run) => cells.every((_, cell) => isLocked(run, cell)),
  Board,
  Play,
  Pad,
  Tools,
  Eraser,
  Coach,
  Actions,
  keys: [
    ["1–9", "sudoku.keys.digit"],
    ["Shift + 1–9", "sudoku.keys.note"],
    ["M", "sudoku.keys.noting"],
    ["Backspace, 0", "sudoku.keys.erase"],
    ["C", "sudoku.keys.check"],
  ],
  tryRules: () => import("./try-rules.js"),
  course: () => import("./course.jsx"),
  focusFollowsUndo: true,
};
