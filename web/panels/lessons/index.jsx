/** The lessons of the game on screen. */
import { ICONS, Icon } from "../../kit/Icon.jsx";
import { Panel } from "../../kit/Panel.jsx";
import { openPanel } from "../../kit/panels.js";
import { run } from "../../play/session.js";
import { t } from "../../words.js";
import { Telling } from "../reasoning/steps.jsx";
import { isPassed, lessonsOf, useCourse } from "./course.js";
import { Emblem } from "./Emblem.jsx";

/** @param {{game?: string}} props */
export default function Lessons({ game = run.value.puzzle.game }) {
  const course = useCourse(game);
  if (!course) return null;
  const all = lessonsOf(course).length;
  const passed = lessonsOf(course).filter((lesson) => isPassed(course, lesson)).length;
  return (
    <Panel title={t("lessons.title")}>
      {passed === all ? (
        <Telling mood="pleased">{t("lessons.complete", { all })}</Telling>
      ) : (
        <p class="quiet">{t("lessons.about", { passed, all })}</p>
      )}
      {Object.entries(course.chapters).map(([chapter, lessons]) => [
        <h3 key={chapter}>{t(`${game}.chapter.${chapter}`)}</h3>,
        <div key={`${chapter} lessons`} class="learn-rows">
          {lessons.map((rule) => (
            <button key={rule} type="button" onClick={() => openPanel("lesson", { game, rule })}>
              <Emblem game={game} rule={rule} />
              <b>{t(`${game}.rule.${rule}`)}</b>
              {isPassed(course, rule) && (
                <span class="learn-passed" role="img" aria-label={t("lessons.passed")}>
                  <Icon path={ICONS.check} />
                </span>
              )}
              <Icon path={ICONS.forward} />
            </button>
          ))}
        </div>,
      ])}
    </Panel>
  );
}
