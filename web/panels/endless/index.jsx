import catalogue from "purrplex:catalogue";
import { useEffect } from "preact/hooks";
import { Button } from "../../kit/buttons.jsx";
import { Choice, Panel, Switch } from "../../kit/Panel.jsx";
import { playEndless, playSaved } from "../../play/modes.js";
import { endlessChoice, endlessWish, prepare } from "../../play/pool.js";
import { run, view } from "../../play/session.js";
import { isUnfinished, latestRun } from "../../store/runs.js";
import { TIERS } from "../../store/schemas.js";
import { choose } from "../../store/settings.js";
import { t } from "../../words.js";

export default function Endless() {
  const { game } = run.value.puzzle;
  const { served } = catalogue.games[game];
  const { size, tier } = endlessChoice(game);
  const wish = endlessWish(game)?.tier ?? null;
  const sizes = Object.keys(served).map(Number);
  const tiers = TIERS.filter((each) => sizes.some((any) => served[any].includes(each)));
  const held = latestRun(({ puzzle, mode }) => puzzle.game === game && mode === "endless");
  const unfinished = held && isUnfinished(held) ? held : null;
  /** @param {{size?: number, tier?: (typeof TIERS)[number]}} change */
  const wishFor = (change) => choose(`endless-${game}`, { size, tier: wish, ...change });
  useEffect(() => prepare(game, { size, tier }), [game, size, tier]);
  const footer = (
    <>
      {unfinished && <Button onClick={() => playSaved(unfinished)}>{t("endless.continue")}</Button>}
      <Button kind="primary" onClick={() => playEndless(game)}>
        {t("endless.play", { size, tier: t(`tier.${tier}`) })}
      </Button>
    </>
  );
  return (
    <Panel title={t("new")} class={sizes.length > 1 ? "two-columns" : ""} footer={footer}>
      {sizes.length > 1 && (
        <Choice
          label={t("size")}
          options={sizes.map((each) => [each, sizes.length > 6 ? `${each}` : `${each}×${each}`])}
          value={size}
          onChange={(size) => wishFor({ size })}
        />
      )}
      <div class="stack">
        <Choice
          label={t("tier")}
          options={tiers.map((each) => [each, t(`tier.${each}`)])}
          value={wish ?? tier}
          onChange={(tier) => wishFor({ tier: TIERS.find((each) => each === tier) })}
        />
        <p class="quiet" role="status">
          {wish && wish !== tier
            ? t("tier.nearest", { size, wanted: t(`tier.${wish}`), tier: t(`tier.${tier}`) })
            : t(`endless.${tier}`)}
        </p>
      </div>
      {view.value.headStarts && (
        <Switch name="headStart" label={t("head-start")} note={t(`${game}.head-start`)} />
      )}
      {unfinished && <p class="quiet">{t("endless.kept")}</p>}
    </Panel>
  );
}
