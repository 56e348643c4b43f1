/** One rule's lesson: a worked example, then as many positions to try as the player likes. */
/** @import { Frame, Mark } from "../../types" */
/** @import { Exercise } from "./useAttempt.js" */
import { useEffect, useMemo, useState } from "preact/hooks";
import { Board, CAT, X } from "../../games/cats/Board.jsx";
import { Button } from "../../kit/buttons.jsx";
import { Choice, Panel } from "../../kit/Panel.jsx";
import { openPanel } from "../../kit/panels.js";
import { useCall } from "../../kit/useCall.jsx";
import { t } from "../../words.js";
import { pass, RULES } from "../lessons/course.js";
import { frameAt, Stepper, Telling } from "../reasoning/steps.jsx";
import { useAttempt } from "./useAttempt.js";

/** Round 0 is the example. Two calls take turns, so that the next round is made during this one. @param {string} rule @param {number} round */
function useExercise(rule, round) {
  const salt = useMemo(() => Math.random().toString(36), []);
  /** @param {number} number */
  const asked = (number) => ({ rule, seed: number ? `${salt}/${number}` : "example" });
  const even = useCall("lesson", asked(round + (round % 2)));
  const odd = useCall("lesson", asked(round + 1 - (round % 2)));
  return round % 2 ? odd : even;
}

/** @param {string} rule */
const taskOf = (rule) => (rule.startsWith("last-") ? "cat" : rule === "what-if" ? "trial" : "cross");

/** How far an explanation has gone. From 1 it counts the frames. */
const [UNTOLD, NUDGED] = [-1, 0];

/** The main button's words. @param {number} told @param {number} frames @param {boolean} practising */
function onwardKey(told, frames, practising) {
  if (told === frames) return practising ? "lesson.another" : "lesson.try";
  if (told === UNTOLD) return "lesson.hint";
  return told === NUDGED ? "lesson.show" : "learn.next";
}

/** @param {{rule: string}} props */
function Course({ rule }) {
  const [practising, setPractising] = useState(false);
  const [round, setRound] = useState(0);
  const [step, setStep] = useState(NUDGED);
  const { result, status } = useExercise(rule, practising ? round : 0);
  const exercise = /** @type {Exercise | undefined} */ (result);
  const { chosen, judgement, choose, hush } = useAttempt(exercise);
  const found = judgement?.verdict === "right";
  useEffect(() => {
    if (found) pass(rule);
  }, [found, rule]);

  const title = t(`cats.rule.${rule}`);
  if (!exercise) {
    return (
      <Panel class="learn" title={title} board={<div class="learn-blank" />}>
        {status}
      </Panel>
    );
  }

  const { nudge, frames } = found ? judgement.hint : exercise.hint;
  const told = found ? Math.max(step, 1) : step;
  const more = told < frames.length;
  const trying = practising && told <= NUDGED;
  const wrong = trying && judgement?.verdict === "wrong";
  /** @type {Mark[]} */
  const marks = chosen.map((cell) => [cell, taskOf(rule) === "cat" ? CAT : X]);
  const nudged = told === NUDGED ? nudge.areas : [];
  /** @type {Frame} */
  const frame =
    told > NUDGED
      ? frameAt(frames, told)
      : { areas: wrong ? [judgement.strays] : nudged, evidence: [], marks };
  const tip = t(`tip.${rule}`);
  const task = told === NUDGED ? nudge.text : t(`lesson.task.${taskOf(rule)}`);
  const words = frame.text ?? judgement?.text ?? (practising ? task : tip);
  const following = RULES[RULES.indexOf(rule) + 1];

  function practise() {
    setPractising(true);
    setRound(round + 1);
    setStep(UNTOLD);
  }

  function showExample() {
    setPractising(false);
    setStep(NUDGED);
  }

  function explain() {
    if (!found) hush();
    setStep(told + 1);
  }

  const footer = (
    <>
      {told > NUDGED && frames.length > 1 && (more || !practising) && (
        <Stepper step={told} count={frames.length} onStep={setStep} />
      )}
      {trying && <Button onClick={practise}>{t("lesson.skip")}</Button>}
      {practising && !more && following && (
        <Button onClick={() => openPanel("lesson", { rule: following })}>{t("lesson.next")}</Button>
      )}
      <Button key="onward" kind="primary" onClick={more ? explain : practise}>
        {t(onwardKey(told, frames.length, practising))}
      </Button>
    </>
  );
  // Every X is in the cells. Without groups the board adds no automatic ones, which would give answers away.
  const bare = { ...exercise.puzzle, groups: [] };
  return (
    <Panel
      class={trying ? "learn learn-trying" : "learn"}
      title={title}
      board={
        <Board puzzle={bare} cells={exercise.cells} frame={frame} onMove={trying ? choose : undefined} />
      }
      footer={footer}
    >
      <Telling mood={found ? "pleased" : wrong ? "cross" : "calm"}>
        {found && told === 1 && <b class="learn-right">{`${judgement.text} `}</b>}
        {words}
      </Telling>
      {words !== tip && <p class="quiet learn-reminder">{tip}</p>}
      <Choice
        quiet
        label={t("lesson.part")}
        options={[
          ["example", t("lesson.example")],
          ["practice", t("lesson.practice")],
        ]}
        value={practising ? "practice" : "example"}
        onChange={practising ? showExample : practise}
      />
    </Panel>
  );
}

/** @param {{rule: string}} props */
export default function Lesson({ rule }) {
  return <Course key={rule} rule={rule} />;
}
