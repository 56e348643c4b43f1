/** The solved Sudoku, to look at. The game waits behind it untouched, with its timer stopped. */
import { useLayoutEffect } from "preact/hooks";
import { Button } from "../../kit/buttons.jsx";
import { Panel } from "../../kit/Panel.jsx";
import { closePanel } from "../../kit/panels.js";
import { markAssisted, run } from "../../play/session.js";
import { t } from "../../words.js";
import { Board } from "./Board.jsx";
import { answerOf } from "./cells.js";

export default function Answer() {
  const { puzzle } = run.value;
  useLayoutEffect(markAssisted, []);
  return (
    <Panel
      title={t("sudoku.answer.title")}
      board={<Board puzzle={puzzle} cells={answerOf(puzzle)} />}
      footer={
        <Button kind="primary" onClick={closePanel}>
          {t("sudoku.answer.back")}
        </Button>
      }
    >
      <p class="quiet">{t("sudoku.answer.note")}</p>
    </Panel>
  );
}
