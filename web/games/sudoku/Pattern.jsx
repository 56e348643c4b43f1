/** What lies over the board while a frame is read: the numbers of rows and columns, and the links as arrows. */
/** @import { Frame, Mark } from "../../types" */
import { arrowOf } from "./arrows.js";
import { digitsUpTo } from "./values.js";
import "./pattern.css";

/** @param {{frame: Frame, size: number}} props */
export function Pattern({ frame: { links = [], roles = [], struck = [] }, size }) {
  /** @type {Mark[]} */
  const marked = [...struck, ...roles.map(([cell, digit]) => /** @type {Mark} */ ([cell, digit]))];
  return (
    <>
      {["columns", "rows"].map((side) => (
        <div key={side} class={`sudoku-numbers ${side}`} aria-hidden="true">
          {digitsUpTo(size).map((number) => (
            <span key={number} data-number={number} />
          ))}
        </div>
      ))}
      <svg class="sudoku-links" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
        {links.map((link, index) => {
          const { shaft, head, bands } = arrowOf(link, marked, size);
          const read = index === links.length - 1;
          return (
            <g key={index} class={`${link.strong ? "strong" : "weak"} ${read ? "read" : ""}`}>
              <path class="band" d={bands} />
              <path class="rim" d={shaft} />
              <path class="shaft" d={shaft} />
              <path class="head" d={head} />
            </g>
          );
        })}
      </svg>
    </>
  );
}
