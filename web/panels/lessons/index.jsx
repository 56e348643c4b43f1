/** The list of lessons, or with `rule` that lesson itself. */
import { ICONS, Icon } from "../../kit/Icon.jsx";
import { Panel } from "../../kit/Panel.jsx";
import { openPanel } from "../../kit/panels.js";
import { t } from "../../words.js";
import Lesson from "../lesson/index.jsx";
import { CHAPTERS, isPassed, RULES } from "./course.js";
import { Emblem } from "./Emblem.jsx";

/** @param {{rule?: string}} props */
export default function Lessons({ rule }) {
  if (rule) return <Lesson rule={rule} />;
  return (
    <Panel title={t("lessons.title")}>
      <p class="quiet">{t("lessons.about", { passed: RULES.filter(isPassed).length, all: RULES.length })}</p>
      {Object.entries(CHAPTERS).map(([chapter, rules]) => [
        <h3 key={chapter}>{t(`lessons.${chapter}`)}</h3>,
        <div key={`${chapter} rules`} class="learn-rows">
          {Object.keys(rules).map((each) => (
            <button key={each} type="button" onClick={() => openPanel("lesson", { rule: each })}>
              <Emblem rule={each} />
              <b>{t(`cats.rule.${each}`)}</b>
              {isPassed(each) && (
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
