/** The board that is painted on. */
/** @import { Cells } from "../../../types" */
/** @import { Signal } from "@preact/signals" */

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { Grid } from "../../../board/Grid.jsx";
import { Cat } from "../../../kit/Cat.jsx";
import { ICONS, Icon } from "../../../kit/Icon.jsx";
import { isOn } from "../../../store/settings.js";
import { t } from "../../../words.js";
import { CAT, fillOf, X } from "../Board.jsx";
import { PALETTE } from "../palette.js";
import { LOCK } from "./Brushes.jsx";
import { amended, draw, drawing, letterOf, patchAt } from "./drawing.js";
import { imagesOf } from "./symmetry.js";

/** A region paints itself, "grow" paints the region that a drag starts in, "lock" locks cells, and "marks" puts Xs and cats. @typedef {number | "grow" | "lock" | "marks"} Brush */

/** @param {{face: string}} props the region's letter, the cell's value, which solution alone has a cat here, and whether it is locked */
function Face({ face }) {
  const [letter, value, rival, locked] = face.split(" ");
  return (
    <>
      <span class="letter" data-letter={letter} />
      {+locked > 0 && (
        <span class="editor-lock">
          <Icon path={LOCK} />
        </span>
      )}
      {+value === X && <Icon path={ICONS.close} />}
      {+value === CAT && <Cat />}
      {+rival > 0 && <span class="editor-rival" data-number={rival} />}
    </>
  );
}

/** @param {{brush: Signal<Brush>, answers?: Cells[]}} props */
export function Canvas({ brush, answers }) {
  const { regions, colours, marks, locked = [], doubts = [], changed = [] } = drawing.value;
  const outlined = [...doubts, ...changed];
  const selection = useSignal(0);
  const wet = useSignal(/** @type {{regions: number[], locked: number[]} | null} */ (null));
  const { regions: shown, locked: shownLocks } = wet.value ?? { regions, locked };
  const values = new Map(marks);

  /** What a stroke and its images make of the drawing. @param {number[]} stroke @param {Brush} tool */
  function painted(stroke, tool) {
    const strokes = imagesOf(stroke, colours.length);
    if (tool === "lock") {
      const touched = strokes.flat();
      const others = locked.filter((cell) => !touched.includes(cell));
      return { regions, locked: locked.includes(stroke[0]) ? others : [...new Set([...others, ...touched])] };
    }
    const next = [...regions];
    // Where images cross, the stroke itself comes last and wins.
    for (const cells of strokes.reverse())
      for (const cell of cells)
        if (!locked.includes(cell)) next[cell] = typeof tool === "number" ? tool : regions[cells[0]];
    return { regions: next, locked };
  }

  /** @param {number[]} cells @param {Brush} tool */
  function paint(cells, tool) {
    const next = painted(cells, tool);
    // A drag that grows a region says nothing of the cell that it starts from.
    const confirmed = tool === "grow" && cells.length > 1 ? cells.slice(1) : cells;
    if (
      tool === "lock" ||
      next.regions.some((region, cell) => region !== regions[cell]) ||
      confirmed.some((cell) => doubts.includes(cell))
    )
      draw(amended(drawing.value, next, confirmed));
    return true;
  }

  /** @param {number} cell */
  function tap(cell) {
    if (brush.value !== "marks")
      return paint(brush.value === "lock" ? patchAt(drawing.value, cell) : [cell], brush.value);
    values.set(cell, ((values.get(cell) ?? 0) + 1) % 3);
    draw(amended(drawing.value, { marks: [...values].filter(([, value]) => value) }, [cell]));
    return true;
  }

  /** @param {number[]} cells @param {boolean} done */
  function onDrag(cells, done) {
    if (brush.value === "marks") return;
    wet.value = done ? null : painted(cells, brush.value);
    if (done) paint(cells, brush.value);
  }

  /** @param {string} key @param {number} cell */
  function onKey(key, cell) {
    if (key === " " || key === "enter") return tap(cell);
    const region = colours.findIndex((_, each) => letterOf(each) === key.toUpperCase());
    if (region < 0) return false;
    brush.value = region;
    return paint([cell], region);
  }

  /** @param {number} cell */
  function look(cell) {
    const region = shown[cell];
    const differs = answers && answers[0][cell] !== answers[1][cell];
    const rival = differs ? answers.findIndex((answer) => answer[cell] === CAT) + 1 : 0;
    const value = rival ? 0 : values.get(cell);
    const state = value === CAT ? "own-cat" : value === X ? "own-x" : "empty";
    const isLocked = shownLocks.includes(cell);
    const content = t("cats.cell.lettered", {
      colour: t(`colour.${PALETTE[colours[region]].name}`),
      letter: letterOf(region),
      state: rival ? t("editor.cell.rival", { number: rival }) : t(`cats.cell.${state}`),
    });
    const label = isLocked ? t("editor.cell.locked", { label: content }) : content;
    return {
      label: outlined.includes(cell) ? t("editor.cell.flagged", { label }) : label,
      class: outlined.includes(cell) ? "editor-flagged" : "",
      fill: fillOf(colours[region]),
      face: `${isOn("letters") || shown.indexOf(region) === cell ? letterOf(region) : ""} ${value} ${rival} ${+isLocked}`,
    };
  }

  /** Shift with an arrow carries a region along. The grid moves the selection between the two phases. */
  const from = useRef(0);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the grid in it
    <div
      onKeyDownCapture={() => {
        from.current = selection.value;
      }}
      onKeyDown={({ shiftKey }) =>
        shiftKey &&
        from.current !== selection.value &&
        paint([from.current, selection.value], brush.value === "lock" ? "lock" : "grow")
      }
    >
      <Grid
        class="cats"
        size={colours.length}
        label={t("editor.board", { size: colours.length })}
        blocks={shown}
        look={look}
        Face={Face}
        selection={selection}
        onTap={tap}
        onDrag={onDrag}
        onKey={onKey}
      />
    </div>
  );
}
