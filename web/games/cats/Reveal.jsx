/** After a win on a board with a picture: the rest fades, and the picture gets its name. */
/** @import { Puzzle } from "../../types" */
import en from "../../../purrplex/cats/locales/en/shell/figures.json";
import zh from "../../../purrplex/cats/locales/zh/shell/figures.json";
import { outline } from "../../board/outline.js";
import { addWords, t } from "../../words.js";
import "./reveal.css";

addWords(en, zh);

/** @param {string} name */
function wordsFor(name) {
  if (name.length > 1) return t(`figure.${name}`);
  return t(/\d/.test(name) ? "figure.digit" : "figure.letter", { name: name.toUpperCase() });
}

/** @param {{puzzle: Puzzle}} props */
export default function Reveal({ puzzle }) {
  const { name, regions } = /** @type {{name: string, regions: number[]}} */ (puzzle.figure);
  const size = puzzle.rows.length;
  const letters = puzzle.rows.join("");
  const cells = [...Array(size ** 2).keys()];
  const shown = cells.filter((cell) => regions.includes(letters.charCodeAt(cell) - 65));
  const veil = cells
    .filter((cell) => !shown.includes(cell))
    .map((cell) => `M${cell % size} ${Math.floor(cell / size)}h1v1h-1z`);
  return (
    <div class="reveal">
      <svg class="lines" viewBox={`0 0 ${size} ${size}`} aria-hidden="true">
        <path class="veil" d={veil.join("")} />
        <path class="edge" d={outline(size, shown)} />
      </svg>
      <p role="status">{wordsFor(name)}</p>
    </div>
  );
}
