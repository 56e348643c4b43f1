import catalogue from "purrplex:catalogue";
import { useSignal } from "@preact/signals";
import { Button } from "../../kit/buttons.jsx";
import { ICONS, Icon } from "../../kit/Icon.jsx";
import { Panel } from "../../kit/Panel.jsx";
import { bandOf, isUnlocked, LEVELS, playLevel } from "../../play/modes.js";
import { records } from "../../store/records.js";
import { runSlot } from "../../store/runs.js";
import { clock, t } from "../../words.js";
import "./campaign.css";

/** @param {{level: number, current: boolean}} props */
function Level({ level, current }) {
  const best = records.value.levels[level];
  const solved = best !== undefined;
  const open = isUnlocked(level);
  const state = typeof best === "number" ? "best" : solved ? "solved" : open ? "open" : "locked";
  return (
    <button
      type="button"
      class={`level ${state}`}
      disabled={!open}
      aria-current={current}
      aria-label={t(`campaign.level.${state}`, { level, time: clock(best ?? 0) })}
      onClick={() => playLevel(level)}
    >
      <b>{level}</b> {state === "best" && <small>{clock(best ?? 0)}</small>}
      {state === "solved" && <Icon path={ICONS.check} />}
    </button>
  );
}

export default function Campaign() {
  const last = runSlot("cats", "campaign").read();
  const current = Math.min((last?.level ?? 1) + (last?.won ? 1 : 0), LEVELS);
  const unfolded = useSignal(bandOf(current));
  return (
    <Panel
      title={t("campaign")}
      class="campaign"
      footer={
        <Button kind="primary" onClick={() => playLevel(current)}>
          {t("campaign.continue", { level: current })}
        </Button>
      }
    >
      {catalogue.bands.map(({ name, first, count, sizes }, band) => {
        const levels = Array.from({ length: count }, (_, index) => first + index);
        const solved = levels.filter((level) => level in records.value.levels).length;
        const open = unfolded.value === band;
        return (
          <div key={name} class="band card">
            <button
              type="button"
              aria-expanded={open}
              onClick={() => {
                unfolded.value = open ? -1 : band;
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
                  <Level key={level} level={level} current={level === current} />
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
