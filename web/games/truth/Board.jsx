/** @import { BoardProps, Mark } from "../../types" */
import { useSignal } from "@preact/signals";
import { Grid } from "../../board/Grid.jsx";
import { marked } from "../../play/model.js";
import { t } from "../../words.js";
import { MarkSymbol } from "./MarkSymbol.jsx";
import {
  answerAt,
  claimOf,
  FALSE,
  IMPOSSIBLE,
  MARKS,
  rayOf,
  signOf,
  statementsOf,
  TRUE,
} from "./statements.js";
import "./truth.css";

/** @type {Record<string, number>} */
const KEYS = { t: TRUE, f: FALSE, 1: 1, 2: 2, 3: 3, 4: 4 };

/** @param {{face: string}} props the cell's value, direction and number, then T or F if that is shown */
function Face({ face: [value, direction, number, kind] }) {
  return (
    <>
      <svg class={`truth-arrow ${direction}`} viewBox="0 0 48 48" aria-hidden="true">
        <path d="M24 3.5 28.8 10h-9.6z" />
      </svg>
      {number === IMPOSSIBLE ? (
        <svg class="truth-impossible" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M12 3a9 9 0 1 0 .01 0zM5.7 18.3 18.3 5.7" />
        </svg>
      ) : (
        <span class="truth-claim" aria-hidden="true">
          {number}
          {kind && <small class={kind}>{kind}</small>}
        </span>
      )}
      {value !== "0" && <MarkSymbol value={Number(value)} />}
    </>
  );
}

/**
 * @param {BoardProps & {brush?: number, speaker?: number, asWritten?: boolean}} props a `brush` of 0 only looks; the
 *   `speaker`'s ray is lit; `asWritten` overrides the setting that counts true cells only
 */
export function Board({ puzzle, cells, frame, onMove, selection, won, brush = TRUE, speaker, asWritten }) {
  const dragged = useSignal(/** @type {Mark[]} */ ([]));
  const statements = statementsOf(puzzle, asWritten);
  const shown = marked(cells, dragged.value);
  const ghosts = new Map(frame?.marks);
  const ray = speaker === undefined ? [] : rayOf(puzzle, speaker);

  /** @param {number} cell */
  function look(cell) {
    const own = won ? answerAt(puzzle, cell) : MARKS[shown[cell]] ? shown[cell] : 0;
    const value = ghosts.get(cell) || own;
    const { direction, number, kind } = statements[cell];
    const mark = t(`truth.view.${value === own ? "marked" : "ghost"}.${MARKS[value]}`);
    const role = cell === speaker ? "speaker" : ray.includes(cell) ? "seen" : "";
    return {
      label: t("truth.view.cell", { sign: signOf(statements[cell]), claim: claimOf(statements[cell]), mark }),
      class: `truth-${MARKS[value]} ${value === own ? "" : "ghost"} ${role}`,
      face: value + direction + number + kind,
    };
  }

  /** @param {number} cell @param {number} value */
  function toggle(cell, value) {
    onMove?.([[cell, cells[cell] === value ? 0 : value]]);
    return true;
  }

  /** The True brush goes on to false, and from there to blank. @param {number} cell */
  function paint(cell) {
    const decided = [TRUE, FALSE].includes(cells[cell]);
    return !brush || toggle(cell, brush === TRUE && decided ? FALSE : brush);
  }

  /** A drag from the brush's own colour wipes it. Any other paints, and spares what is decided.
   * @param {number[]} path @param {boolean} done */
  function onDrag(path, done) {
    const wiping = cells[path[0]] === brush;
    const changes = (/** @type {number} */ cell) =>
      wiping ? cells[cell] === brush : cell === path[0] || ![TRUE, FALSE].includes(cells[cell]);
    /** @type {Mark[]} */
    const marks = brush ? path.filter(changes).map((cell) => [cell, wiping ? 0 : brush]) : [];
    dragged.value = done ? [] : marks;
    if (done && marks.length) onMove?.(marks);
  }

  /** @param {string} key @param {number} cell */
  function onKey(key, cell) {
    if (key === " " || key === "enter") return paint(cell);
    if (key === "backspace" || key === "delete") return toggle(cell, 0);
    return Object.hasOwn(KEYS, key) && toggle(cell, KEYS[key]);
  }

  return (
    <Grid
      class={won ? "truth won" : "truth"}
      size={puzzle.rows.length}
      label={t("truth.view.board", { size: puzzle.rows.length })}
      look={look}
      Face={Face}
      frame={frame}
      selection={selection}
      readOnly={!onMove}
      onTap={paint}
      onSecondaryTap={(cell) => toggle(cell, FALSE)}
      // The press has selected the cell, so holding it reads it and marks nothing.
      onLongPress={() => {}}
      onDrag={onDrag}
      onKey={onKey}
    />
  );
}
