/** The lessons in order, and which of them the player has passed. */
import { hasSeen, markSeen } from "../../store/records.js";

/**
 * Chapter -> rule -> its picture, row by row: `#` is a cell that the rule is about, `c` a cat, `x` a cell that
 * it rules out, `o` one that was out before, `?` a trial cat.
 * @type {Record<string, Record<string, string>>}
 */
export const CHAPTERS = {
  basics: {
    "cat-row": ".... xcxx .... ....",
    "cat-column": ".x.. .c.. .x.. .x..",
    "cat-region": "xx.. xcx. ..x. ..xx",
    "cat-neighbours": "xxx. xcx. xxx. ....",
    "last-in-region": ".... .oo. .oc. ..o.",
    "last-in-row": ".... ooco .... ....",
    "last-in-column": "..o. ..o. ..c. ..o.",
  },
  squeezes: {
    "region-in-line": ".... x##x .... ....",
    "line-in-region": "xx.. #### .xx. ....",
    "shared-attack": ".... .#x. .##. ....",
  },
  advanced: {
    "regions-in-lines": ".... #x#x #x#x ....",
    "lines-in-regions": "x..x #### #### ...x",
    "what-if": "xxx. x?xx xxx. .x..",
  },
};

export const RULES = Object.values(CHAPTERS).flatMap(Object.keys);

// Kept with the tips that have been seen, so that they merge between tabs and travel in a backup.
/** @param {string} rule */
export const isPassed = (rule) => hasSeen(`lesson-${rule}`);

/** @param {string} rule */
export const pass = (rule) => markSeen(`lesson-${rule}`);
