import { engine } from "../engine/client.js";
import { Badge } from "../kit/Badge.jsx";
import { Tool } from "../kit/buttons.jsx";
import { ICONS } from "../kit/Icon.jsx";
import { advanceHint, thinking } from "../play/hints.js";
import { clear, isTrying, paused, redo, redoTarget, run, undo, undoTarget, view } from "../play/session.js";
import { t } from "../words.js";
import { startTry, tryTools } from "./trying.js";

function HintTool() {
  const { state, progress } = engine.value;
  return (
    <Tool
      icon={ICONS.hint}
      label={t(thinking.value && state === "loading" ? "hint.waking" : "hint")}
      kind="primary"
      disabled={paused.value}
      onClick={advanceHint}
    >
      {state === "loading" && <progress value={progress} aria-label={t("hint.loading")} />}
      <Badge count={run.value.hints.length} words="hints" />
    </Tool>
  );
}

const ClearTool = () => (
  <Tool icon={ICONS.clear} label={t("clear")} disabled={undoTarget.value === null} onClick={clear} />
);

export function Controls() {
  const { Tools, Eraser = ClearTool } = view.value;
  const Trying = tryTools.value?.Tools;
  // On easier boards it stays in the menu.
  const isHard = ["hard", "expert", null].includes(run.value.puzzle.tier);
  return (
    <div class="controls">
      <Tool icon={ICONS.undo} label={t("undo")} disabled={undoTarget.value === null} onClick={undo} />
      <Tool icon={ICONS.redo} label={t("redo")} disabled={redoTarget.value === null} onClick={redo} />
      {isTrying.value ? (
        Trying && <Trying />
      ) : (
        <>
          {Tools && <Tools />}
          {isHard && <Tool icon={ICONS.try} label={t("try")} disabled={paused.value} onClick={startTry} />}
          <HintTool />
        </>
      )}
      <Eraser />
    </div>
  );
}
