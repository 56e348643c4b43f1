/** @import { BoardProps, Puzzle, View } from "../../types" */
import en from "../../../purrplex/latin/locales/en/shell/view.json";
import zh from "../../../purrplex/latin/locales/zh/shell/view.json";
import { Grid } from "../../board/Grid.jsx";
import { addWords, t } from "../../words.js";

addWords(en, zh);

const SIZE = 4;

/** @param {unknown[]} rows */
const digitsOf = (rows) => [...rows.join("")].map((symbol) => Number(symbol) || 0);
/** @param {Puzzle} puzzle */
const opening = ({ rows }) => digitsOf(rows);
/** @param {Puzzle} puzzle */
const answer = ({ solution }) => digitsOf(solution);

/** @param {{face: number}} props */
const Face = ({ face }) => <span style={{ fontSize: "calc(var(--cell) / 2)" }}>{face}</span>;

/** @param {BoardProps} props */
function Board({ puzzle, cells, frame, selection, onMove }) {
  const clues = opening(puzzle);
  const ghosts = new Map(frame?.marks);
  /** @param {number} cell @param {number} digit */
  const enter = (cell, digit) => clues[cell] || onMove?.([[cell, digit]]);
  return (
    <Grid
      {...{ size: SIZE, label: t("game.latin"), Face, frame, selection, readOnly: !onMove }}
      look={(cell) => ({
        label: String(cells[cell] || t("latin.empty")),
        face: ghosts.get(cell) || cells[cell] || undefined,
        fill: clues[cell] ? "var(--line)" : undefined,
      })}
      onTap={(cell) => enter(cell, (cells[cell] + 1) % (SIZE + 1))}
      onKey={(key, cell) => {
        const isDigit = /^[0-4]$/.test(key);
        if (isDigit) enter(cell, Number(key));
        return isDigit;
      }}
    />
  );
}

/** @type {View} */
export default {
  opening,
  answer,
  isWon: (cells, { puzzle }) => cells.join() === answer(puzzle).join(),
  Board,
  keys: [["0, 1, 2, 3, 4", "latin.keys.digit"]],
};
