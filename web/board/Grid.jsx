// biome-ignore-all lint/a11y/useSemanticElements: a table cannot keep its cells square
// biome-ignore-all lint/a11y/useFocusableInteractive: in the grid pattern the cells take the focus, not the rows
/** The square ARIA grid under every game: input, roving focus, lines and a hint's highlights. It knows no rules. */
/** @import { Frame } from "../types" */
import { useSignal } from "@preact/signals";
import { Component, createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { keyOf } from "../kit/keys.js";
import { language, t } from "../words.js";
import { pointerHandlers } from "./gestures.js";
import { edgesBetween, outline } from "./outline.js";
import "./board.css";

/**
 * A cell is redrawn only when one of these changes.
 * @typedef {object} Look
 * @property {string} label what is in it; the grid adds where it is
 * @property {string} [class]
 * @property {string} [fill] a CSS colour
 * @property {string | number} [face] handed to `Face`
 */

/** The cells whose marks are only being tried. */
export const Tried = createContext(/** @type {number[] | null} */ (null));

/** @typedef {import("preact").ComponentType<{face: any}>} Face */

/** @type {typeof Component<Look & {Face: Face, current: boolean, row: number, column: number, emphasis: string, language: string}>} */
const CellBase = Component;

class Cell extends CellBase {
  /** @param {Record<string, unknown>} next */
  shouldComponentUpdate(next) {
    /** @type {Record<string, unknown>} */
    const now = this.props;
    for (const name in next) if (next[name] !== now[name]) return true;
    return false;
  }

  render() {
    const { label, fill, face, Face, current, row, column, emphasis } = this.props;
    return (
      <div
        role="gridcell"
        aria-label={t(emphasis && emphasis !== "dim" ? `cell.${emphasis}` : "cell", {
          row: row + 1,
          column: column + 1,
          label,
        })}
        tabIndex={current ? 0 : -1}
        class={`cell ${this.props.class} ${emphasis}`}
        style={{ "--fill": fill }}
      >
        {face !== undefined && <Face face={face} />}
      </div>
    );
  }
}

/** @param {KeyboardEvent} event @param {number} cell @param {number} size @returns {number | undefined} */
function destination({ key, ctrlKey }, cell, size) {
  const column = cell % size;
  return {
    ArrowLeft: column ? cell - 1 : cell,
    ArrowRight: column < size - 1 ? cell + 1 : cell,
    ArrowUp: cell >= size ? cell - size : cell,
    ArrowDown: cell + size < size * size ? cell + size : cell,
    Home: ctrlKey ? 0 : cell - column,
    End: ctrlKey ? size * size - 1 : cell - column + size - 1,
  }[key];
}

/**
 * @param {import("./gestures.js").Gestures & {
 *   size: number,
 *   label: string,
 *   look: (cell: number) => Look,
 *   Face: Face,
 *   blocks?: ArrayLike<unknown>,
 *   frame?: Frame | null,
 *   selection?: import("@preact/signals").Signal<number>,
 *   onKey?: (key: string, cell: number, event: KeyboardEvent) => boolean | void,
 *   readOnly?: boolean,
 *   class?: string,
 *   children?: import("preact").ComponentChildren,
 * }} props `blocks` has a value for each cell, and a bold line runs where it changes. `onKey` gets the key as
 *   `keyOf` names it, and returns true if it used it. `children` lie over the board.
 */
export function Grid(props) {
  const { size, look, Face, blocks, frame, readOnly } = props;
  const own = useSignal(0);
  const selection = props.selection ?? own;
  const selected = Math.min(selection.value, size * size - 1);
  const grid = useRef(/** @type {HTMLDivElement | null} */ (null));
  const elements = () =>
    /** @type {HTMLElement[]} */ ([...(grid.current?.querySelectorAll("[role=gridcell]") ?? [])]);
  /** @param {Event} event */
  const cellOf = ({ target }) => elements().indexOf(/** @type {HTMLElement} */ (target));
  /** @param {number} cell */
  const select = (cell) => {
    selection.value = cell;
  };

  const latest = useRef({ ...props, onPress: select });
  latest.current = readOnly
    ? { size, look, Face, label: "", onPress: select }
    : { ...props, onPress: select };
  const pointer = useMemo(() => pointerHandlers(() => latest.current, cellOf), []);
  useLayoutEffect(() => {
    const listening = new AbortController();
    for (const [name, listener] of Object.entries(pointer.window)) {
      addEventListener(name, /** @type {EventListener} */ (listener), { signal: listening.signal });
    }
    return () => listening.abort();
  }, [pointer]);
  useLayoutEffect(() => {
    if (grid.current?.contains(document.activeElement)) elements()[selected].focus();
  }, [selected]);

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const next = destination(event, selection.value, size);
    const plain = !(event.ctrlKey || event.metaKey || event.altKey);
    if (!plain || !latest.current.onKey?.(keyOf(event), selection.value, event)) {
      if (next === undefined || event.altKey) return;
      select(next);
    }
    event.preventDefault();
  }

  const hairlines = useMemo(() => edgesBetween(size, (cell) => cell), [size]);
  const borders = useMemo(() => blocks && edgesBetween(size, (cell) => blocks[cell]), [size, blocks]);
  const tried = useContext(Tried);
  const lit = new Set(frame?.evidence);
  const inFrame = new Set(frame ? [...frame.areas.flat(), ...lit, ...frame.marks.map(([cell]) => cell)] : []);
  const outlines = frame?.areas.map((area) => outline(size, area)).join("");
  const lines = [...Array(size).keys()];

  /** @param {number} row @param {number} column */
  function cellAt(row, column) {
    const cell = row * size + column;
    const { label, fill, face, class: kind = "" } = look(cell);
    const emphasis = tried?.includes(cell)
      ? "tried"
      : lit.has(cell)
        ? "lit"
        : inFrame.size && !inFrame.has(cell)
          ? "dim"
          : "";
    return (
      <Cell
        key={column}
        row={row}
        column={column}
        label={label}
        language={language.value}
        emphasis={emphasis}
        class={kind}
        fill={fill}
        face={face}
        Face={Face}
        current={cell === selected}
      />
    );
  }

  return (
    <div class={`board ${props.class ?? ""}`} style={{ "--size": size }}>
      <div
        ref={grid}
        role="grid"
        aria-label={props.label}
        aria-readonly={readOnly}
        onPointerDown={pointer.onPointerDown}
        onTouchMove={pointer.onTouchMove}
        onKeyDown={onKeyDown}
        onFocusIn={(event) => select(cellOf(event))}
        onContextMenu={(event) => event.preventDefault()}
        onClick={pointer.onClick}
      >
        {lines.map((row) => (
          <div role="row" key={row}>
            {lines.map((column) => cellAt(row, column))}
          </div>
        ))}
      </div>
      <svg class="lines" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
        <path class="hairlines" d={hairlines} />
        <path class="borders" d={borders} />
      </svg>
      <svg class="lines areas" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
        <path class="halo" d={outlines} />
        <path class="area" d={outlines} />
      </svg>
      {props.children}
    </div>
  );
}
