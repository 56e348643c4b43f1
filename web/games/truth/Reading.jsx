/** A statement in words, and a tally of the player's marks along its ray. It counts, and draws no conclusion. */
/** @import { Cells, Puzzle } from "../../types" */
import { t } from "../../words.js";
import { MarkSymbol } from "./MarkSymbol.jsx";
import { claimOf, FALSE, IMPOSSIBLE, MARKS, rayOf, statementsOf, TRUE } from "./statements.js";

/** @param {{puzzle: Puzzle, cells: Cells, speaker: number}} props */
export function Reading({ puzzle, cells, speaker }) {
  const statement = statementsOf(puzzle)[speaker];
  const seen = rayOf(puzzle, speaker).map((cell) => cells[cell]);
  const [trues, falses] = [TRUE, FALSE].map((mark) => seen.filter((value) => value === mark).length);
  const counts = [seen.length - trues - falses, trues, falses];
  const counted = statement.number === IMPOSSIBLE ? null : statement.kind === "F" ? FALSE : TRUE;
  const spoken = seen.length
    ? t("truth.tally.spoken", { trues, falses, open: counts[0] })
    : t("truth.tally.none");
  return (
    <>
      {/* A screen reader has the claim from the cell's own label. */}
      <div class="truth-tally" aria-hidden="true">
        {seen.length ? (
          [TRUE, FALSE, 0].map((mark) => (
            <span key={mark} class={`truth-${MARKS[mark]} ${mark === counted ? "counted" : ""}`}>
              {mark > 0 && <MarkSymbol value={mark} />}
              {t(`truth.tally.${MARKS[mark]}`, { count: counts[mark] })}
              {mark === counted && <b>{t("truth.tally.claimed", { count: statement.number })}</b>}
            </span>
          ))
        ) : (
          <span class="truth-empty">{spoken}</span>
        )}
      </div>
      <p class="truth-reading" aria-hidden="true">
        {t("truth.view.reading", { claim: claimOf(statement) })}
      </p>
      {/* The coach is a live region. A new element is read out whole, even with the last cell's counts. */}
      <p key={`${speaker} ${spoken}`} class="unseen">
        {spoken}
      </p>
    </>
  );
}
