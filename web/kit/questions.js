/** A question that stops play until it is answered. */
import { signal } from "@preact/signals";

/** @typedef {{title: string, text: string, yes: string, no?: string, danger?: boolean}} Question */

export const question = signal(/** @type {(Question & {answer: (yes: boolean) => void}) | null} */ (null));

/** @param {Question} words @returns {Promise<boolean>} */
export function ask(words) {
  question.peek()?.answer(false);
  return new Promise((resolve) => {
    /** @param {boolean} yes */
    function answer(yes) {
      question.value = null;
      resolve(yes);
    }
    question.value = { ...words, answer };
  });
}
