/** The player's other drawings, to take up or remove. */

import { IconButton } from "../../../kit/buttons.jsx";
import { ICONS } from "../../../kit/Icon.jsx";
import { usePutBack } from "../../../kit/usePutBack.jsx";
import { discardDrawing } from "../../../store/drawings.js";
import { t } from "../../../words.js";
import { Board } from "../Board.jsx";
import { begin, others, rowsOf } from "./drawing.js";
import "../../../board/thumbnail.css";

export function Kept() {
  const { removed, button } = usePutBack();
  /** @param {(typeof others.value)[0]} kept @param {number} index */
  function item(kept, index) {
    const { regions, colours } = kept;
    const title = t("editor.drawing", { number: index + 1, size: colours.length });
    const puzzle = /** @type {any} */ ({ rows: rowsOf(kept), colours, groups: [] });
    return (
      <li key={kept.id} class="card">
        <button type="button" aria-label={title} onClick={() => begin(kept)}>
          <span class="thumbnail" inert>
            <Board puzzle={puzzle} cells={regions.map(() => 0)} />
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
  if (!others.value.length && !button) return null;
  return (
    <>
      <h3>{t("editor.kept")}</h3>
      <ul class="editor-kept">{others.value.map(item)}</ul>
      {button}
    </>
  );
}
