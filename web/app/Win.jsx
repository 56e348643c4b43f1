/** Stands where the controls were, so that the finished board stays in view. */
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "../kit/buttons.jsx";
import { Cat } from "../kit/Cat.jsx";
import { ICONS } from "../kit/Icon.jsx";
import { openPanel } from "../kit/panels.js";
import { nextStep, playNext } from "../play/modes.js";
import { run, view } from "../play/session.js";
import { streakOf } from "../play/streaks.js";
import { records, secondsOf } from "../store/records.js";
import { clock, helpOf, t } from "../words.js";

export function Win() {
  const { level, date, puzzle } = run.value;
  const seconds = secondsOf(run.value);
  const best = level && records.value.levels[level];
  const streak = date ? streakOf(puzzle.game).current : 0;
  const facts = [
    helpOf(run.value),
    typeof best === "number" && best < seconds && t("win.best", { time: clock(best) }),
    streak > 0 && t("streak", { count: streak }),
  ];
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => card.current?.focus({ preventScroll: true }), []);
  return (
    <section class="win" ref={card} tabIndex={-1} aria-labelledby="win-title" aria-describedby="win-facts">
      <Cat mood="pleased" />
      <div>
        <h2 id="win-title">{t("win", { time: clock(seconds) })}</h2>
        <p id="win-facts" class="quiet">
          {facts.filter(Boolean).join(" · ")}
        </p>
      </div>
      <div class="actions">
        <IconButton icon={ICONS.share} label={t("win.share")} onClick={() => openPanel("result")} />
        {view.value.reviewable && (
          <Button onClick={() => openPanel("review", { run: run.value })}>{t("win.review")}</Button>
        )}
        <Button kind="primary" onClick={playNext}>
          {t(`win.next.${nextStep()}`)}
        </Button>
      </div>
    </section>
  );
}
