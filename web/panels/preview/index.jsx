/** A board of any game that was read from text or a link, with its verdict. */
/** @import { Mark, View } from "../../types" */
import { useEffect, useMemo, useState } from "preact/hooks";
import { difference, marked } from "../../play/model.js";
import { loadView } from "../../play/views.js";
import { Button, IconButton } from "../../ui/buttons.jsx";
import { ICONS } from "../../ui/Icon.jsx";
import { notifyFailure } from "../../ui/notices.js";
import { Choice, Panel } from "../../ui/Panel.jsx";
import { openPanel } from "../../ui/panels.js";
import { useCall } from "../../ui/useCall.jsx";
import { t } from "../../words.js";
import { PlayButtons, play, Remark, verdictWords } from "./Verdict.jsx";

/** @typedef {{game: string, rows: string[], starters: number[][], marks: Mark[]}} Reading */

const SMALLEST_PLAYED = 4;

/** @param {{boards: Reading[], more: boolean, title?: string, playAtOnce?: boolean}} props */
export default function Preview({ boards, more, title, playAtOnce }) {
  const [number, setNumber] = useState(0);
  const [which, setWhich] = useState(0);
  const [view, setView] = useState(/** @type {View | null} */ (null));
  const { game, rows, starters, marks } = boards[number];
  const { result: dressing } = useCall("dress", { game, rows, starters });
  const { result: examined, status } = useCall("examine", { game, rows, starters });
  const isPlayable = rows.length >= SMALLEST_PLAYED;
  const puzzle = isPlayable ? examined?.puzzle : undefined;
  const drawn = useMemo(
    () => dressing && { game, rows, starters, ...dressing },
    [dressing, game, rows, starters],
  );

  useEffect(() => void loadView(game).then(setView, notifyFailure), [game]);
  useEffect(() => void (playAtOnce && puzzle && play(puzzle, marks)), [playAtOnce, puzzle, marks]);

  function board() {
    if (!view || !drawn) return <div class="preview-blank" />;
    const opening = view.opening(drawn);
    if (!examined?.answers) return <view.Board puzzle={drawn} cells={marked(opening, marks)} />;
    const differing = difference(examined.answers[1 - which], examined.answers[which]);
    const frame = { areas: differing.map(([cell]) => [cell]), evidence: [], marks: differing };
    return <view.Board puzzle={drawn} cells={opening} frame={frame} />;
  }

  /** @param {boolean} repair */
  const edit = (repair) =>
    openPanel("editor", { brought: { rows, colours: dressing.colours, marks, repair } });
  const isEditable = game === "cats" && dressing;

  return (
    <Panel
      title={title ?? t(`game.${game}`)}
      board={board()}
      footer={
        isEditable && examined && !puzzle ? (
          <Button kind="primary" onClick={() => edit(true)}>
            {t("editor.repair")}
          </Button>
        ) : (
          <PlayButtons puzzle={puzzle} marks={marks} />
        )
      }
    >
      {examined ? <Remark {...verdictWords(examined)} /> : status}
      {!isPlayable && <p class="error">{t("preview.too-small", { least: SMALLEST_PLAYED })}</p>}
      {examined?.answers && (
        <Choice
          quiet
          label={t("preview.solutions")}
          options={[0, 1].map((each) => [each, t("preview.solution", { number: each + 1 })])}
          value={which}
          onChange={setWhich}
        />
      )}
      {boards.length > 1 && (
        <div class="preview-row">
          <IconButton
            icon={ICONS.back}
            label={t("preview.previous")}
            onClick={() => setNumber((number + boards.length - 1) % boards.length)}
          />
          <span>
            {t(more ? "preview.of-first" : "preview.of", { number: number + 1, count: boards.length })}
          </span>
          <IconButton
            icon={ICONS.forward}
            label={t("preview.next")}
            onClick={() => setNumber((number + 1) % boards.length)}
          />
        </div>
      )}
      {isEditable && <Button onClick={() => edit(false)}>{t("preview.edit")}</Button>}
    </Panel>
  );
}
