/** @import { Run } from "../../types" */
import { useSignal } from "@preact/signals";
import { Button, IconButton } from "../../kit/buttons.jsx";
import { ICONS, Icon } from "../../kit/Icon.jsx";
import { Panel } from "../../kit/Panel.jsx";
import { PANEL_ICONS } from "../../kit/panel-icons.js";
import { playSaved } from "../../play/modes.js";
import { secondsOf } from "../../store/records.js";
import { allBookmarks, allRuns, isUnfinished, MOST_BOOKMARKS, writeBookmark } from "../../store/runs.js";
import { clock, dateWords, gradeOf, t, titleOf } from "../../words.js";
import "./bookmarks.css";

/** @param {{run: Run, starred?: boolean, onRemove?: () => void}} props */
function Row({ run, starred, onRemove }) {
  const state = run.won ? t("solved") : run.log.length ? clock(secondsOf(run)) : t("bookmarks.new");
  const title = `${t(`game.${run.puzzle.game}`)} · ${titleOf(run)}`;
  return (
    <li class="card">
      <button type="button" onClick={() => playSaved(run)}>
        <b>
          {title} {starred && <Icon path={PANEL_ICONS.star} />}
        </b>
        <span class="quiet">{[gradeOf(run.puzzle), state, dateWords(run.opened)].join(" · ")}</span>
      </button>
      {onRemove && (
        <IconButton icon={ICONS.close} label={t("bookmarks.remove", { title })} onClick={onRemove} />
      )}
    </li>
  );
}

export default function Bookmarks() {
  const removed = useSignal(/** @type {import("../../types").Bookmark | null} */ (null));
  const live = allRuns();
  const bookmarks = allBookmarks().sort((a, b) => b.at - a.at);
  const playing = live.filter(isUnfinished);
  function restore() {
    if (removed.value) writeBookmark(removed.value.run, removed.value);
    removed.value = null;
  }
  return (
    <Panel
      title={t("menu.bookmarks")}
      footer={
        removed.value && (
          <Button icon={ICONS.undo} onClick={restore}>
            {t("bookmarks.restore")}
          </Button>
        )
      }
    >
      {playing.length > 0 && (
        <>
          <h3>{t("bookmarks.playing")}</h3>
          <ul class="saved">
            {playing.map((run) => (
              <Row key={run.id} run={run} />
            ))}
          </ul>
        </>
      )}
      <h3>{t("bookmarks.count", { count: bookmarks.length, most: MOST_BOOKMARKS })}</h3>
      {bookmarks.length === 0 && <p class="quiet">{t("bookmarks.none")}</p>}
      <ul class="saved">
        {bookmarks.map((bookmark) => (
          <Row
            key={bookmark.run.id}
            run={live.find((run) => run.id === bookmark.run.id) ?? bookmark.run}
            starred={bookmark.starred}
            onRemove={() => {
              removed.value = bookmark;
              writeBookmark(bookmark.run, null);
            }}
          />
        ))}
      </ul>
    </Panel>
  );
}
