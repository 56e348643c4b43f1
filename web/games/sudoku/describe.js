/** A cell in words, for screen readers. */
import en from "../../../purrplex/sudoku/locales/en/shell/view.json";
import zh from "../../../purrplex/sudoku/locales/zh/shell/view.json";
import { addWords, t } from "../../words.js";
import { digitOf, digitsIn } from "./cells.js";

addWords(en, zh);

/** @typedef {"given" | "confirmed" | "entry" | "wrong" | "ghost" | "supposed"} Kind */

/** @param {number} value @param {Kind} kind @param {boolean} clashing @param {number} [struck] notes that a hint rules out */
export function describe(value, kind, clashing, struck = 0) {
  const digit = digitOf(value);
  if (digit) {
    const label = t(`sudoku.cell.${kind}`, { digit });
    return clashing ? t("sudoku.cell.clash", { label }) : label;
  }
  const notes = kind === "ghost" ? "sudoku.cell.candidates" : "sudoku.cell.notes";
  const label = t(value ? notes : "sudoku.cell.empty", { digits: digitsIn(value).join(" ") });
  return struck ? t("sudoku.cell.struck", { label, digits: digitsIn(struck).join(" ") }) : label;
}
