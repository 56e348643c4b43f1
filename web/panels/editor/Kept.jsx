/** The player's other drawings, to take up or remove. */
/** @import { ComponentChildren } from "preact" */
/** @import { Kept as Drawing } from "../../store/drawings.js" */
import en from "../../../purrplex/locales/en/shell/editor.json";
import zh from "../../../purrplex/locales/zh/shell/editor.json";
import { IconButton } from "../../kit/buttons.jsx";
import { ICONS } from "../../kit/Icon.jsx";
import { usePutBack } from "../../kit/usePutBack.jsx";
import { discardDrawing } from "../../store/drawings.js";
import { addWords, t } from "../../words.js";
import "../../board/thumbnail.css";
import "./editor.css";

addWords(en, zh);

/**
 * @template {Drawing} D
 * @param {{drawings: D[], sizeOf: (drawing: D) => number, boardOf: (drawing: D) => ComponentChildren, onPick: (drawing: D) => void}} props
 */
export function Kept({ drawings, sizeOf, boardOf, onPick }) {
  const { removed, button } = usePutBack();
  /** @param {D} kept @param {number} index */
  function item(kept, index) {
    const title = t("editor.drawing", { number: index + 1, size: sizeOf(kept) });
    return (
      <li key={kept.id} class="card">
        <button type="button" aria-label={title} onClick={() => onPick(kept)}>
          <span class="thumbnail" inert>
            {boardOf(kept)}
          </span>
        </button>
        <IconButton
          icon={ICONS.close}
          label={t("bookmarks.remove", { title })}
          onClick={() => removed(discardDrawing(kept))}
        />
      </li>
    );
  }
  if (!drawings.length && !button) return null;
  return (
    <>
      <h3>{t("editor.kept")}</h3>
      <ul class="editor-kept">{drawings.map(item)}</ul>
      {button}
    </>
  );
}
