import { useSignal } from "@preact/signals";
import { t } from "../words.js";
import { Button } from "./buttons.jsx";
import { ICONS } from "./Icon.jsx";

/** For a list that things are removed from: `removed` takes the way back, and `button` takes those ways, the last first. */
export function usePutBack() {
  const undos = useSignal(/** @type {(() => void)[]} */ ([]));
  /** @param {() => void} undo */
  function removed(undo) {
    undos.value = [...undos.value, undo];
  }
  function putBack() {
    undos.value.at(-1)?.();
    undos.value = undos.value.slice(0, -1);
  }
  const { length } = undos.value;
  const button = length > 0 && (
    <Button icon={ICONS.undo} onClick={putBack}>
      {t("bookmarks.restore", { count: length })}
    </Button>
  );
  return { removed, button };
}
