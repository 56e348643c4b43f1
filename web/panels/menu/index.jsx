import catalogue from "purrplex:catalogue";
import { call, engine } from "../../engine/client.js";
import { ICONS, Icon } from "../../kit/Icon.jsx";
import { notify, notifyFailure } from "../../kit/notices.js";
import { Choice, Panel, Tile } from "../../kit/Panel.jsx";
import { PANEL_ICONS } from "../../kit/panel-icons.js";
import { closePanel, openPanel } from "../../kit/panels.js";
import { canHeadStart, giveHeadStart } from "../../play/head-start.js";
import { rewind } from "../../play/hints.js";
import { LEVELS, playEndless, playGame } from "../../play/modes.js";
import { run, view } from "../../play/session.js";
import { streakOf } from "../../play/streaks.js";
import { records } from "../../store/records.js";
import { addBookmark, bookmarkOf, writeBookmark } from "../../store/runs.js";
import { t } from "../../words.js";
import "./menu.css";

const PANELS = /** @type {const} */ ([
  "lessons",
  "import",
  "editor",
  "print",
  "bookmarks",
  "statistics",
  "settings",
  "help",
]);

/** @param {{icon: string, label: string, note: string, onClick: () => unknown}} props */
function Way({ icon, label, note, onClick }) {
  return (
    <button type="button" class="way" onClick={() => onClick()}>
      <Icon path={icon} />
      <b>{label}</b>
      <small>{note}</small>
    </button>
  );
}

/** @param {() => Promise<unknown>} act */
const onBoard = (act) => () => {
  closePanel();
  act().catch(notifyFailure);
};

function toggleBookmark() {
  if (bookmarkOf(run.value)) writeBookmark(run.value, null);
  else if (!addBookmark(run.value, true)) {
    closePanel();
    notify("bookmarks.full");
  }
}

export default function Menu() {
  const { puzzle, won, cursor } = run.value;
  const { game } = puzzle;
  const { Actions } = view.value;
  const { current } = streakOf(game);
  // Until Python is up, the endless choice is the best guess.
  const suited = () => call("quick_play", { game, logs: records.value.logs }).catch(() => undefined);
  return (
    <Panel title={t("menu")} class="menu two-columns">
      <div class="stack">
        <Choice
          quiet
          label={t("menu.game")}
          options={Object.keys(catalogue.games).map((name) => [name, t(`game.${name}`)])}
          value={game}
          onChange={playGame}
        />
        <div class="ways">
          {game === "cats" && (
            <Way
              icon={PANEL_ICONS.campaign}
              label={t("campaign")}
              note={t("campaign.progress", { solved: Object.keys(records.value.levels).length, all: LEVELS })}
              onClick={() => openPanel("campaign")}
            />
          )}
          <Way
            icon={ICONS.daily}
            label={t("calendar")}
            note={current ? t("streak", { count: current }) : t("menu.calendar")}
            onClick={() => openPanel("calendar")}
          />
          <Way
            icon={PANEL_ICONS.endless}
            label={t("title.endless")}
            note={t("menu.endless")}
            onClick={() => openPanel("endless")}
          />
          <Way
            icon={PANEL_ICONS.quick}
            label={t("menu.quick")}
            note={t("menu.quick.note")}
            onClick={onBoard(async () =>
              playEndless(game, engine.value.state === "ready" ? await suited() : undefined),
            )}
          />
        </div>
      </div>
      <div class="stack">
        <h3>{t("menu.this")}</h3>
        <div class="tiles">
          <Tile
            icon={bookmarkOf(run.value) ? ICONS.check : PANEL_ICONS.star}
            label={t(bookmarkOf(run.value) ? "menu.bookmarked" : "menu.bookmark")}
            onClick={toggleBookmark}
          />
          <Tile icon={ICONS.share} label={t("menu.share")} onClick={() => openPanel("share")} />
          <Tile icon={ICONS.play} label={t("menu.watch")} onClick={() => openPanel("watch")} />
          {canHeadStart() ? (
            <Tile icon={PANEL_ICONS.paw} label={t("head-start")} onClick={onBoard(giveHeadStart)} />
          ) : (
            <Tile
              icon={PANEL_ICONS.rewind}
              label={t("rewind")}
              disabled={won || !cursor}
              onClick={onBoard(rewind)}
            />
          )}
          {Actions && <Actions />}
        </div>
        <h3>{t("menu.more")}</h3>
        <div class="tiles">
          {PANELS.map((name) => (
            <Tile
              key={name}
              icon={PANEL_ICONS[name]}
              label={t(`menu.${name}`)}
              onClick={() => openPanel(name)}
            />
          ))}
        </div>
      </div>
    </Panel>
  );
}
