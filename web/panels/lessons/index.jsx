/** The lessons of the game on screen. */
import { useState } from "preact/hooks";
import { ICONS, Icon } from "../../kit/Icon.jsx";
import { Panel } from "../../kit/Panel.jsx";
import { openPanel } from "../../kit/panels.js";
import { run } from "../../play/session.js";
import { among, madeVariants, VariantChoice } from "../../play/VariantChoice.jsx";
import { identityOf, variantKey } from "../../store/variants.js";
import { t } from "../../words.js";
import { Telling } from "../reasoning/steps.jsx";
import { isPassed, lessonsOf, useCourse } from "./course.js";
import { Emblem } from "./Emblem.jsx";

/** @param {{variant?: string}} props */
export default function Lessons({ variant: wanted = variantKey(run.value.puzzle) }) {
  const keys = madeVariants(identityOf(wanted).game);
  const [variant, setVariant] = useState(among(keys, wanted));
  const course = useCourse(variant);
  const choice = <VariantChoice keys={keys} value={variant} onChange={setVariant} />;
  if (!course) return variant !== wanted && <Panel title={t("lessons.title")}>{choice}</Panel>;
  const all = lessonsOf(course).length;
  const passed = lessonsOf(course).filter((lesson) => isPassed(course, lesson)).length;
  return (
    <Panel title={t("lessons.title")}>
      {choice}
      {passed === all ? (
        <Telling mood="pleased">{t("lessons.complete", { all })}</Telling>
      ) : (
        <p class="quiet">{t("lessons.about", { passed, all })}</p>
      )}
      {Object.entries(course.chapters).map(([chapter, lessons]) => [
        <h3 key={chapter}>{t(`${variant}.chapter.${chapter}`)}</h3>,
        <div key={`${chapter} lessons`} class="learn-rows">
          {lessons.map((rule) => (
            <button key={rule} type="button" onClick={() => openPanel("lesson", { variant, rule })}>
              <Emblem variant={variant} rule={rule} />
              <b>{t(`${variant}.rule.${rule}`)}</b>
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
