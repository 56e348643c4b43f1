import { t } from "../words.js";

/** A count on a button, unless it is 0. @param {{count: number, words: string}} props `words` is the key that a screen reader hears */
export const Badge = ({ count, words }) =>
  count > 0 && (
    <b class="badge">
      <span aria-hidden="true">{count}</span>
      <span class="unseen">{t(words, { count })}</span>
    </b>
  );
