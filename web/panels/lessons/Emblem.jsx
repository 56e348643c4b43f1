import { CHAPTERS } from "./course.js";
import "./emblem.css";

const PICTURES = Object.assign({}, ...Object.values(CHAPTERS));

/** A rule at a glance. @param {{rule: string}} props */
export function Emblem({ rule }) {
  const signs = [...PICTURES[rule].replaceAll(" ", "")];
  /** @param {string} wanted @param {string} shape drawn from the middle of each cell with a wanted sign */
  const each = (wanted, shape) =>
    signs
      .map((sign, cell) =>
        wanted.includes(sign) ? `M${(cell % 4) * 10 + 5} ${(cell >> 2) * 10 + 5}${shape}` : "",
      )
      .join("");
  const square = "m-4.5-4.5h9v9h-9z";
  return (
    <svg class="learn-emblem" viewBox="0 0 40 40" aria-hidden="true">
      <path class="blank" d={each(".x?", square)} />
      <path class="about" d={each("#co", square)} />
      <path class="out" d={each("xo", "m-2-2 4 4m0-4-4 4")} />
      <path class="head" d={each("c?", "m-3.4-3.6 2.2 1.7h2.4l2.2-1.7v4.2c0 3.8-6.8 3.8-6.8 0z")} />
    </svg>
  );
}
