import { useSignal } from "@preact/signals";
import { Button } from "../../kit/buttons.jsx";
import { ICONS, Icon } from "../../kit/Icon.jsx";
import { Panel } from "../../kit/Panel.jsx";
import { bandOf, bandsOf, currentLevel, isUnlocked, levelCount, solvedLevels } from "../../play/campaign.js";
import { playLevel } from "../../play/modes.js";
import { run, view } from "../../play/session.js";
import { cleanTime } from "../../store/records.js";
import { clock, t } from "../../words.js";
import { useCourse } from "../lessons/course.js";
import "./campaign.css";

/** @param {{game: string, level: number, current: boolean}} props */
function Level({ game, level, current }) {
  const best = cleanTime(solvedLevels(game)[level]);
  const solved = level in solvedLevels(game);
  const open = isUnlocked(game, level);
  const state = typeof best === "number" ? "best" : solved ? "solved" : open ? "open" : "locked";
  return (
    <button
      type="button"
      class={`level ${state}`}
      disabled={!open}
      aria-current={current}
      aria-label={t(`campaign.level.${state}`, { level, time: clock(best ?? 0) })}
      onClick={() => playLevel(game, level)}
    >
      <b>{level}</b> {state === "best" && <small>{clock(best ?? 0)}</small>}
      {state === "solved" && <Icon path={ICONS.check} />}
    </button>
  );
}

export default function Campaign() {
  const { game } = run.value.puzzle;
  const current = currentLevel(game) ?? levelCount(game);
  const openBand = useSignal(bandOf(game, current));
  // The course brings the names of the bands.
  if (!useCourse(game) && view.value.course) return null;
  return (
    <Panel
      title={t("campaign")}
      class="campaign"
      footer={
        <Button kind="primary" onClick={() => playLevel(game, current)}>
          {t("campaign.continue", { level: current })}
        </Button>
      }
    >
      {bandsOf(game).map(({ name, first, count, sizes }, band) => {
        const levels = Array.from({ length: count }, (_, index) => first + index);
        const solved = levels.filter((level) => level in solvedLevels(game)).length;
        const open = openBand.value === band;
        return (
          <div key={name} class="band card">
            <button
              type="button"
              aria-expanded={open}
              onClick={() => {
                openBand.value = open ? -1 : band;
              }}
            >
              <b>{t(`band.${name}`)}</b>
              <span class="quiet">{[...new Set(sizes)].map((size) => `${size}×${size}`).join("–")}</span>
              <span class="quiet">{`${solved}/${count}`}</span>
              <Icon path={ICONS.down} />
              <span class="meter" style={{ "--part": solved / count }} />
            </button>
            {open && (
              <div class="levels" ref={(list) => list?.scrollIntoView({ block: "nearest" })}>
                {levels.map((level) => (
                  <Level key={level} game={game} level={level} current={level === current} />
                ))}
              </div>
            )}
          </div>
        );
      })}
      <p class="quiet">{t("campaign.note")}</p>
    </Panel>
  );
}
