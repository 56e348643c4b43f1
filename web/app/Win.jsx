/** Stands where the controls were, so that the finished board stays in view. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "../kit/buttons.jsx";
import { Cat } from "../kit/Cat.jsx";
import { ICONS } from "../kit/Icon.jsx";
import { openPanel } from "../kit/panels.js";
import { solvedLevels } from "../play/campaign.js";
import { changesOf } from "../play/changes.js";
import { nextStep, playNext, replay } from "../play/modes.js";
import { run, view } from "../play/session.js";
import { streakOf } from "../play/today.js";
import { cleanTime, days } from "../store/records.js";
import { variantKey } from "../store/variants.js";
import { clock, helpOf, t, winOf } from "../words.js";

const AGAIN = "M4.5 4v5h5M4.8 9A8 8 0 1 1 4 13";

/** @param {{result: import("../types").Result}} props */
export function Win({ result }) {
  const { level, date, puzzle, recalled, untimed } = run.value;
  const best = cleanTime(level ? solvedLevels(variantKey(puzzle))[level] : undefined);
  const first = date && run.value.replay && days.value[puzzle.game]?.[date];
  const streak = date ? streakOf(puzzle.game).current : 0;
  const facts = [
    untimed ? t("win.untimed") : helpOf(result),
    best !== undefined && best < Number(result.seconds) && t("win.best", { time: clock(best) }),
    first ? t("win.replayed", { time: clock(first.seconds) }) : streak > 0 && t("streak", { count: streak }),
  ];
  const card = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => card.current?.focus({ preventScroll: true }), []);
  return (
    <section class="win" ref={card} tabIndex={-1} aria-labelledby="win-title" aria-describedby="win-facts">
      <Cat mood="pleased" />
      <div>
        <h2 id="win-title">{winOf(result)}</h2>
        <p id="win-facts" class="quiet">
          {facts.filter(Boolean).join(" · ")}
        </p>
      </div>
      <div class="actions">
        <IconButton icon={ICONS.share} label={t("win.share")} onClick={() => openPanel("result")} />
        {view.value.course && !recalled && (
          <Button onClick={() => openPanel("review", { puzzle, log: changesOf(view.value, run.value) })}>
            {t("win.review")}
          </Button>
        )}
        <Button kind="primary" onClick={playNext}>
          {t(`win.next.${nextStep()}`)}
        </Button>
      </div>
      <IconButton icon={AGAIN} label={t("win.replay")} onClick={replay} />
    </section>
  );
}
