/** The digits 1 to 9, each with how many of it are still to be placed. */
import { cells } from "../../play/session.js";
import { t } from "../../words.js";
import { litDigit, noting, press } from "./actions.js";
import { DIGITS, digitOf } from "./cells.js";

export function Pad() {
  const digits = cells.value.map(digitOf);
  return (
    <fieldset class={noting.value ? "sudoku-pad noting" : "sudoku-pad"} aria-label={t("sudoku.pad")}>
      {DIGITS.map((digit) => {
        const left = Math.max(0, 9 - digits.filter((each) => each === digit).length);
        return (
          <button
            key={digit}
            type="button"
            class={`${digit === litDigit.value ? "match" : ""} ${left ? "" : "spent"}`}
            aria-label={t(noting.value ? "sudoku.pad.note" : "sudoku.pad.digit", { digit, left })}
            data-left={left || ""}
            onClick={() => press(digit)}
          >
            {digit}
          </button>
        );
      })}
    </fieldset>
  );
}
