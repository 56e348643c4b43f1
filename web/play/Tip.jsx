import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Button } from "../kit/buttons.jsx";
import { Say } from "../kit/Say.jsx";
import { hasSeen, markSeen } from "../store/records.js";
import { t } from "../words.js";
import { run, view } from "./session.js";

/** The name under which a tip is stored as seen: "tip.drag" as "drag", and "game.tip.drag" as "game-drag". @param {string} key */
const recordOf = (key) => key.replace("tip.", "").replace(".", "-");

/**
 * Shows the first of these tips that the player has never seen, else its children.
 * @param {{names: string[], prefix?: string, children?: import("preact").ComponentChildren}} props `prefix` is the
 *   `tipPrefix` of the game's course
 */
export function Tip({ names, prefix = "tip.", children }) {
  const shown = useSignal(/** @type {{name: string, id: string} | null} */ (null));
  const { id } = run.value;
  const current = shown.value?.id === id ? shown.value.name : null;
  const due = current ? null : names.map((name) => prefix + name).find((key) => !hasSeen(recordOf(key)));
  useEffect(() => {
    if (!due) return;
    view.value.course?.(run.value.puzzle.variant).then(
      () => {
        shown.value = { name: due, id };
        markSeen(recordOf(due));
      },
      // It is still due the next time.
      () => {},
    );
  }, [due, id, shown]);
  if (!current) return <>{children}</>;
  const dismiss = () => {
    shown.value = null;
  };
  return <Say actions={<Button onClick={dismiss}>{t("got-it")}</Button>}>{t(current)}</Say>;
}
