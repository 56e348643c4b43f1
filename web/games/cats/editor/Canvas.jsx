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
import { amended, draw, drawing, letterOf } from "./drawing.js";

/** A region paints itself, "grow" paints the region that a drag starts in, and "marks" puts Xs and cats. @typedef {number | "grow" | "marks"} Brush */

/** @param {{face: string}} props the region's letter, the cell's value, and which solution alone has a cat here */
function Face({ face }) {
  const [letter, value, rival] = face.split(" ");
  return (
    <>
      <span class="letter" data-letter={letter} />
      {+value === X && <Icon path={ICONS.close} />}
      {+value === CAT && <Cat />}
      {+rival > 0 && <span class="editor-rival" data-number={rival} />}
    </>
  );
}

/** @param {{brush: Signal<Brush>, answers?: Cells[]}} props */
export function Canvas({ brush, answers }) {
  const { regions, colours, marks, doubts = [], changed = [] } = drawing.value;
  const outlined = [...doubts, ...changed];
  const selection = useSignal(0);
  const wet = useSignal(/** @type {number[] | null} */ (null));
  const shown = wet.value ?? regions;
  const values = new Map(marks);

  /** @param {number[]} cells @param {Brush} region */
  function painted(cells, region) {
    const next = [...regions];
    for (const cell of cells) next[cell] = typeof region === "number" ? region : regions[cells[0]];
    return next;
  }

  /** @param {number[]} cells @param {Brush} region */
  function paint(cells, region) {
    const next = painted(cells, region);
    // A drag that grows a region says nothing of the cell that it starts from.
    const confirmed = region === "grow" && cells.length > 1 ? cells.slice(1) : cells;
    if (confirmed.some((cell) => next[cell] !== regions[cell] || doubts.includes(cell)))
      draw(amended(drawing.value, { regions: next }, confirmed));
    return true;
  }

  /** @param {number} cell */
  function tap(cell) {
    if (brush.value !== "marks") return paint([cell], brush.value);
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
    const label = t("cats.cell.lettered", {
      colour: t(`colour.${PALETTE[colours[region]].name}`),
      letter: letterOf(region),
      state: rival ? t("editor.cell.rival", { number: rival }) : t(`cats.cell.${state}`),
    });
    return {
      label: outlined.includes(cell) ? t("editor.cell.flagged", { label }) : label,
      class: outlined.includes(cell) ? "editor-flagged" : "",
      fill: fillOf(colours[region]),
      face: `${isOn("letters") || shown.indexOf(region) === cell ? letterOf(region) : ""} ${value} ${rival}`,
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
        shiftKey && from.current !== selection.value && paint([from.current, selection.value], "grow")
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
