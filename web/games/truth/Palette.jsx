/** The brushes: true and then false, false alone, two colours for notes, and one that only looks. */
import { computed } from "@preact/signals";
import { Icon } from "../../kit/Icon.jsx";
import { run, update } from "../../play/session.js";
import { t } from "../../words.js";
import { guideFrame } from "./guide.js";
import { MarkSymbol } from "./MarkSymbol.jsx";
import { FALSE, MARKS, TRUE } from "./statements.js";

const BRUSHES = [1, 2, 3, 4, 0];
const LENS = "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5 20 20";

export const brush = computed(() => BRUSHES.find((value) => value === run.value.extra.brush) ?? TRUE);

export function Palette() {
  /** @param {number} value */
  const choose = (value) => update((now) => ({ ...now, extra: { ...now.extra, brush: value } }));
  return (
    <fieldset class="truth-palette" aria-label={t("truth.view.palette")}>
      {BRUSHES.map((value) => (
        <button
          key={value}
          type="button"
          class={`truth-${MARKS[value]} ${value === TRUE && guideFrame.value ? "wanted" : ""}`}
          title={value === TRUE ? t("truth.view.brush.true.note") : undefined}
          aria-pressed={value === brush.value}
          onClick={() => choose(value)}
        >
          <span class="truth-strokes">
            {value ? <MarkSymbol value={value} /> : <Icon path={LENS} />}
            {value === TRUE && (
              <span class="truth-false">
                <MarkSymbol value={FALSE} />
              </span>
            )}
          </span>
          <span>{t(`truth.view.brush.${MARKS[value]}`)}</span>
        </button>
      ))}
    </fieldset>
  );
}
