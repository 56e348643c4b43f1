/** The row of digit keys, each with how many of it are still to be placed. */
import { useRef } from "preact/hooks";
import { LONG_PRESS_MS } from "../../board/gestures.js";
import { t } from "../../words.js";
import { digitsUpTo } from "./values.js";
import "./pad.css";

/** Tells a tap on a key from a long press, which a right-click stands for. @param {(key: number, long: boolean) => void} onPress */
function usePresses(onPress) {
  const press = useRef({ timer: 0, spent: false }).current;
  const stop = () => clearTimeout(press.timer);
  /** @param {number} key */
  return (key) => ({
    /** @param {PointerEvent} event */
    onPointerDown({ button }) {
      stop();
      press.spent = false;
      if (button === 2) onPress(key, true);
      if (button) return;
      press.timer = window.setTimeout(() => {
        press.spent = true;
        onPress(key, true);
      }, LONG_PRESS_MS);
    },
    onPointerUp: stop,
    onPointerLeave: stop,
    onPointerCancel: stop,
    onContextMenu: (/** @type {Event} */ event) => event.preventDefault(),
    /** A click with no `detail` comes from the keyboard. @param {MouseEvent} event */
    onClick({ detail }) {
      if (!press.spent || !detail) onPress(key, false);
      press.spent = false;
    },
  });
}

/**
 * @param {{size: number, digits: number[], onPress: (digit: number, long: boolean) => void, noting?: boolean,
 *   lit?: number, held?: number}} props `digits` are those on the board. With `held` the keys are toggles
 */
export function Digits({ size, digits, onPress, noting, lit, held }) {
  const handlers = usePresses(onPress);
  return (
    <fieldset
      class={noting ? "sudoku-pad noting" : "sudoku-pad"}
      style={{ "--keys": size }}
      aria-label={t("sudoku.pad")}
    >
      {digitsUpTo(size).map((digit) => {
        const left = Math.max(0, size - digits.filter((each) => each === digit).length);
        return (
          <button
            key={digit}
            type="button"
            class={`${digit === lit ? "match" : ""} ${left ? "" : "spent"}`}
            aria-label={t(noting ? "sudoku.pad.note" : "sudoku.pad.digit", { digit, left })}
            aria-pressed={held === undefined ? undefined : digit === held}
            data-left={left || ""}
            {...handlers(digit)}
          >
            {digit}
          </button>
        );
      })}
    </fieldset>
  );
}
