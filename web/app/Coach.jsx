/** The space under the board. It has a fixed size, so nothing said here covers or moves the board. */

import { Button, IconButton } from "../kit/buttons.jsx";
import { ICONS } from "../kit/Icon.jsx";
import { announcement } from "../kit/notices.js";
import { openPanel } from "../kit/panels.js";
import { Say } from "../kit/Say.jsx";
import { advanceHint, dismissHint, hintFrame, rewind, shown, showStep } from "../play/hints.js";
import { paused, run, view } from "../play/session.js";
import { variantKey } from "../store/variants.js";
import { t } from "../words.js";
import { tryTools } from "./trying.js";

/** @param {{hint: import("../types").Hint, step: number}} props */
function HintCard({ hint, step }) {
  const last = hint.frames.length;
  const apply = hint.apply ?? `hint.apply.${hint.kind}`;
  const next = step === last ? apply : step ? "hint.next" : `hint.explain.${hint.kind}`;
  const actions = (
    <>
      <IconButton icon={ICONS.close} label={t("hint.close")} onClick={dismissHint} />
      {step > 0 && last > 1 && (
        <>
          <IconButton icon={ICONS.back} label={t("back")} onClick={() => showStep(step - 1)} />
          <span class="quiet">{`${step}/${last}`}</span>
        </>
      )}
      {hint.rule && step === last && view.value.course && (
        <IconButton
          icon={ICONS.lessons}
          label={t("hint.lesson")}
          onClick={() => openPanel("lesson", { variant: variantKey(run.value.puzzle), rule: hint.rule })}
        />
      )}
      {hint.kind === "mistake" && !hint.restores && <Button onClick={rewind}>{t("rewind")}</Button>}
      <Button key="next" kind="primary" onClick={advanceHint}>
        {t(next)}
      </Button>
    </>
  );
  return <Say actions={actions}>{hintFrame.value?.text}</Say>;
}

export function Coach() {
  const { Coach: Idle } = view.value;
  if (paused.value) return <p class="quiet">{t("paused")}</p>;
  if (shown.value) return <HintCard hint={shown.value.hint} step={shown.value.step} />;
  if (tryTools.value?.card.value) return tryTools.value.card.value;
  if (announcement.value.visible) return <Say>{announcement.value.text}</Say>;
  return Idle ? <Idle /> : null;
}
