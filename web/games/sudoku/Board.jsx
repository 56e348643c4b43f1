/** @import { BoardProps, Frame, Mark } from "../../types" */
/** @import { Kind } from "./describe.js" */
import { useMemo } from "preact/hooks";
import { Grid } from "../../board/Grid.jsx";
import { t } from "../../words.js";
import { digitOf, digitsIn, noteFor, opening, ruledOut } from "./cells.js";
import { describe } from "./describe.js";
import { digitKey } from "./digit-keys.js";
import "./sudoku.css";

const BOXES = Array.from({ length: 81 }, (_, cell) => 3 * Math.floor(cell / 27) + Math.floor((cell % 9) / 3));

/** @param {{face: string}} props the cell's value, its struck notes and its lit note */
function Face({ face }) {
  const [value, struck, lit] = face.split(" ").map(Number);
  if (digitOf(value)) return <span class="sudoku-digit">{digitOf(value)}</span>;
  return (
    <span class="sudoku-notes">
      {digitsIn(value | struck).map((digit) => (
        <span
          key={digit}
          data-digit={digit}
          class={struck & noteFor(digit) ? "struck" : lit & noteFor(digit) ? "match" : undefined}
          style={{ gridArea: `${Math.ceil(digit / 3)} / ${((digit - 1) % 3) + 1}` }}
        >
          {!(struck & noteFor(digit)) && `${digit} `}
        </span>
      ))}
    </span>
  );
}

/**
 * @param {Omit<BoardProps, "frame"> & {
 *   frame?: (Frame & {struck?: Mark[], supposed?: Mark[]}) | null,
 *   confirmed?: number[],
 *   wrong?: number[],
 *   litDigit?: number,
 *   onTap?: (cell: number) => void,
 * }} props
 */
export function Board({
  puzzle,
  cells,
  frame,
  onMove,
  selection,
  won,
  confirmed = [],
  wrong = [],
  litDigit = 0,
  onTap,
}) {
  const given = opening(puzzle);
  const barred = useMemo(() => ruledOut(puzzle, cells.map(digitOf)), [puzzle, cells]);
  const ghosts = new Map(frame?.marks);
  const supposed = new Map(frame?.supposed);
  const struck = cells.map(() => 0);
  for (const [cell, digit] of frame?.struck ?? []) struck[cell] |= noteFor(digit);
  // A hint has its own lights, and the selection's would muddle them.
  const selected = (onMove && selection?.value) ?? -1;
  const near = new Set(frame ? [] : puzzle.groups.filter((group) => group.includes(selected)).flat());
  const litNote = litDigit && !frame ? noteFor(litDigit) : 0;

  /** @param {number} cell @returns {[value: number, kind: Kind]} */
  function content(cell) {
    const own = cells[cell];
    const [trial, ghost] = [supposed.get(cell), ghosts.get(cell)];
    if (given[cell]) return [own, "given"];
    if (trial) return [trial, "supposed"];
    if (ghost && !digitOf(own)) return [ghost, "ghost"];
    return [own, confirmed.includes(cell) ? "confirmed" : wrong.includes(cell) ? "wrong" : "entry"];
  }

  /** @param {number} cell */
  function look(cell) {
    const [value, kind] = content(cell);
    const digit = digitOf(value);
    const clashing = digit > 0 && kind !== "supposed" && Boolean(barred[cell] & noteFor(digit));
    const states = {
      selected: cell === selected,
      near: near.has(cell),
      match: noteFor(digit) === litNote,
      clash: clashing,
      assumed: digit > 0 && struck[cell] > 0,
    };
    return {
      label: describe(value, kind, clashing, struck[cell]),
      class: [kind, ...Object.entries(states).flatMap(([name, on]) => (on ? name : []))].join(" "),
      face: value ? `${value} ${struck[cell]} ${value & litNote}` : undefined,
    };
  }

  /** @param {string} key @param {number} cell @param {KeyboardEvent} event */
  function onKey(key, cell, event) {
    // With Shift the keypad sends arrows, which must not move the selection before the note is made.
    if (digitKey(event)?.shifted) return true;
    if (!onTap || (key !== " " && key !== "enter")) return false;
    onTap(cell);
    return true;
  }

  return (
    <Grid
      class={won ? "sudoku won" : "sudoku"}
      size={9}
      label={t("sudoku.board")}
      blocks={BOXES}
      look={look}
      Face={Face}
      frame={frame}
      selection={selection}
      readOnly={!onMove && !onTap}
      onTap={onTap}
      onKey={onKey}
    />
  );
}
