import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Button } from "../kit/buttons.jsx";
import { Say } from "../kit/Say.jsx";
import { hasSeen, markSeen } from "../store/records.js";
import { t } from "../words.js";
import { run, view } from "./session.js";

/**
 * Shows the first of these tips that the player has never seen, else its children.
 * @param {{names: string[], children?: import("preact").ComponentChildren}} props
 */
export function Tip({ names, children }) {
  const shown = useSignal(/** @type {{name: string, id: string} | null} */ (null));
  const { id } = run.value;
  const current = shown.value?.id === id ? shown.value.name : null;
  const due = current ? null : names.find((name) => !hasSeen(name));
  useEffect(() => {
    if (!due) return;
    view.value.course?.().then(
      () => {
        shown.value = { name: due, id };
        markSeen(due);
      },
      // It is still due the next time.
      () => {},
    );
  }, [due, id, shown]);
  if (!current) return <>{children}</>;
  const dismiss = () => {
    shown.value = null;
  };
  return <Say actions={<Button onClick={dismiss}>{t("got-it")}</Button>}>{t(`tip.${current}`)}</Say>;
}
