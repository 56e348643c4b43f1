/** What the preview and the editor say of a board, and their ways to play it. */
/** @import { Examined } from "../../engine/calls.js" */
/** @import { ComponentChildren } from "preact" */
/** @import { Cells, Mark, Puzzle } from "../../types" */

import { Button } from "../../kit/buttons.jsx";
import { ICONS } from "../../kit/Icon.jsx";
import { Say } from "../../kit/Say.jsx";
import { playCustom } from "../../play/custom.js";
import { advanceHint, shown } from "../../play/hints.js";
import { gradeOf, t } from "../../words.js";
import "../import/words.js";
import "./verdict.css";

/** @param {{title: ComponentChildren, children?: ComponentChildren, mood?: import("../../kit/Cat.jsx").Mood}} props */
export function Remark({ title, children, mood }) {
  return (
    <div class="verdict" aria-live="polite">
      <Say mood={mood}>
        <b>{title}</b>
        <span>{children}</span>
      </Say>
    </div>
  );
}

/** @param {Examined} examined */
export function verdictWords({ verdict, puzzle }) {
  return {
    mood: /** @type {"pleased" | "cross" | "calm"} */ (
      puzzle ? "pleased" : verdict === "timeout" ? "calm" : "cross"
    ),
    title: t(`verdict.${verdict}`),
    children: puzzle?.tier ? gradeOf(puzzle) : t(`verdict.${verdict}.why`),
  };
}

/** @param {Puzzle} puzzle @param {Mark[]} marks */
async function explain(puzzle, marks) {
  if (!(await playCustom(puzzle, marks))) return;
  if (!shown.value) await advanceHint();
  // Past its nudge, a hint that has found nothing gives part of the answer away.
  if (shown.value?.step === 0 && shown.value.hint.kind !== "stuck") await advanceHint();
}

/** @param {{puzzle?: Puzzle, marks: Mark[]}} props */
export function PlayButtons({ puzzle, marks }) {
  return (
    <>
      <Button icon={ICONS.hint} disabled={!puzzle} onClick={() => puzzle && explain(puzzle, marks)}>
        {t("verdict.explain")}
      </Button>
      <Button kind="primary" disabled={!puzzle} onClick={() => puzzle && playCustom(puzzle, marks)}>
        {t("verdict.play")}
      </Button>
    </>
  );
}
