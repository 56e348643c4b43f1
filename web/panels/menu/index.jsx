import catalogue from "purrplex:catalogue";
import { engine } from "../../engine/client.js";
import { ICONS, Icon } from "../../kit/Icon.jsx";
import { notify, notifyFailure } from "../../kit/notices.js";
import { Choice, Panel, Tile } from "../../kit/Panel.jsx";
import { PANEL_ICONS } from "../../kit/panel-icons.js";
import { closePanel, openPanel } from "../../kit/panels.js";
import { bandsOf, levelCount, solvedLevels } from "../../play/campaign.js";
import { accepts } from "../../play/costs.js";
import { canHeadStart, giveHeadStart } from "../../play/head-start.js";
import { rewind } from "../../play/hints.js";
import { playGame, playQuick } from "../../play/modes.js";
import { isTrying, pause, run, save, view } from "../../play/session.js";
import { streakOf } from "../../play/today.js";
import { begin } from "../../play/try.jsx";
import { openEditor } from "../../play/views.js";
import { progress } from "../../store/progress.js";
import { MOST_BOOKMARKS, star } from "../../store/runs.js";
import { shelfOf } from "../../store/shelf.js";
import { variantKey } from "../../store/variants.js";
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

/** Help that needs Python, and says so until it is up. @param {{icon: string, label: string, cost: "hint" | "rewind", disabled?: boolean, act: () => Promise<unknown>}} props */
function Help({ icon, label, cost, disabled, act }) {
  const { state } = engine.value;
  async function press() {
    if (!(await accepts(cost, label))) return;
    closePanel();
    act().catch(notifyFailure);
  }
  const words = disabled || state === "ready" ? label : `${label} · ${t(`menu.solver.${state}`)}`;
  return <Tile icon={icon} label={words} disabled={disabled || state !== "ready"} onClick={press} />;
}

function beginTry() {
  closePanel();
  pause(false);
  begin();
}

const isStarred = () => Boolean(progress.value.runs[run.value.id]?.star?.value);

function toggleBookmark() {
  if (!isStarred() && shelfOf(progress.value).bookmarks.length >= MOST_BOOKMARKS) {
    closePanel();
    return notify("bookmarks.full");
  }
  save();
  star(run.value, !isStarred());
}

export default function Menu() {
  const { puzzle, won, cursor } = run.value;
  const { game } = puzzle;
  const key = variantKey(puzzle);
  const campaign = bandsOf(key).length ? key : game;
  const { Actions } = view.value;
  const { current } = streakOf(game);
  return (
    <Panel title={t("menu")} class="menu two-columns">
      <div class="stack">
        <Choice
          quiet
          label={t("menu.game")}
          options={Object.keys(catalogue.games).map((name) => [name, t(`game.${name}`)])}
          value={game}
          onChange={playGame}
          onPick={closePanel}
        />
        <div class="ways">
          {bandsOf(campaign).length > 0 && (
            <Way
              icon={PANEL_ICONS.campaign}
              label={t("campaign")}
              note={t("campaign.progress", {
                solved: Object.keys(solvedLevels(campaign)).length,
                all: levelCount(campaign),
              })}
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
            onClick={() => playQuick(key)}
          />
        </div>
      </div>
      <div class="stack">
        <h3>{t("menu.this")}</h3>
        <div class="tiles">
          <Tile
            icon={isStarred() ? ICONS.check : PANEL_ICONS.star}
            label={t(isStarred() ? "menu.bookmarked" : "menu.bookmark")}
            onClick={toggleBookmark}
          />
          <Tile icon={ICONS.share} label={t("menu.share")} onClick={() => openPanel("share")} />
          <Tile icon={ICONS.play} label={t("menu.watch")} onClick={() => openPanel("watch")} />
          {canHeadStart() ? (
            <Help icon={PANEL_ICONS.paw} label={t("head-start")} cost="hint" act={giveHeadStart} />
          ) : (
            <Help
              icon={PANEL_ICONS.rewind}
              label={t("rewind")}
              cost="rewind"
              disabled={won || !cursor}
              act={rewind}
            />
          )}
          <Tile icon={ICONS.try} label={t("try")} disabled={won || isTrying.value} onClick={beginTry} />
          {Actions && <Actions />}
        </div>
        <h3>{t("menu.more")}</h3>
        <div class="tiles">
          {PANELS.filter((name) => name !== "lessons" || view.value.course).map((name) => (
            <Tile
              key={name}
              icon={PANEL_ICONS[name]}
              label={t(`menu.${name}`)}
              onClick={() => (name === "editor" ? openEditor(game) : openPanel(name))}
            />
          ))}
        </div>
      </div>
    </Panel>
  );
}
