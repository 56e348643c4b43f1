/** The two questions that stop play. */

import { Button } from "../kit/buttons.jsx";
import { Dialog } from "../kit/Dialog.jsx";
import { resume } from "../play/modes.js";
import { noRoom } from "../play/opening.js";
import { run, table } from "../play/session.js";
import { currentSlot } from "../store/runs.js";
import { stale } from "../store/slots.js";
import { t } from "../words.js";

/** @param {{name: string, children: import("preact").ComponentChildren}} props */
function Prompt({ name, children }) {
  return (
    <Dialog class="prompt" label={t(`prompt.${name}`)}>
      <h2>{t(`prompt.${name}`)}</h2>
      <p>{t(`prompt.${name}.why`)}</p>
      <div class="actions">{children}</div>
    </Dialog>
  );
}

function catchUp() {
  if (stale.value === "reset") return location.reload();
  currentSlot.write({ game: run.value.puzzle.game, mode: run.value.mode });
  table.value = null;
  stale.value = null;
  resume();
}

export function Prompts() {
  const answer = noRoom.value;
  if (stale.value) {
    return (
      <Prompt key="stale" name={stale.value}>
        <Button kind="primary" onClick={catchUp}>
          {t("prompt.load")}
        </Button>
      </Prompt>
    );
  }
  return (
    answer && (
      <Prompt key="full" name="full">
        <Button kind="primary" onClick={() => answer(false)}>
          {t("prompt.keep")}
        </Button>
        <Button kind="danger" onClick={() => answer(true)}>
          {t("prompt.discard")}
        </Button>
      </Prompt>
    )
  );
}
