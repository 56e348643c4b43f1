/**
 * What the integer in a Sudoku cell holds. From the lowest bit: the digit (4 bits), the notes (9), a colour (3), and
 * the notes that the player took out by hand (9). Python reads the first two.
 */

const DIGIT = 0b1111;
const COLOUR_SHIFT = 13;
const COLOUR = 0b111 << COLOUR_SHIFT;
/** From a note's bit to the bit that says that it was taken out. */
const OUT_SHIFT = 12;

/** Numbered from 1. */
export const COLOURS = ["blue", "orange", "green", "pink"];

/** @param {number} size */
export const digitsUpTo = (size) => Array.from({ length: size }, (_, index) => index + 1);
/** @param {number} digit */
export const noteFor = (digit) => 8 << digit;
/** Every note of a board of this size: 0b111_0000 for 3. @param {number} size */
export const notesUpTo = (size) => noteFor(size + 1) - noteFor(1);

const [DIGITS, NOTES] = [digitsUpTo(9), notesUpTo(9)];

/** @param {number} notes */
export const digitsIn = (notes) => DIGITS.filter((digit) => notes & noteFor(digit));

/** @param {number} value */
export const digitOf = (value) => value & DIGIT;
/** Notes stay under an entry, and show again when it is erased. @param {number} value */
export const notesOf = (value) => value & NOTES;
/** @param {number} value */
export const colourOf = (value) => (value & COLOUR) >> COLOUR_SHIFT;
/** Unlike a note that was never made, one that was taken out says that the digit cannot stand here. @param {number} value */
export const takenOut = (value) => (value >> OUT_SHIFT) & NOTES;

/** @param {number} value @param {number} digit */
export const withDigit = (value, digit) => (value & ~DIGIT) | digit;
/** @param {number} value @param {number} colour */
export const withColour = (value, colour) => (value & ~COLOUR) | (colour << COLOUR_SHIFT);
/** These notes are neither made nor taken out. @param {number} value @param {number} [notes] */
export const forgetting = (value, notes = NOTES) => value & ~(notes | (notes << OUT_SHIFT));
/** @param {number} value @param {number} notes */
export const withNotes = (value, notes) => forgetting(value, notes) | notes;
/** @param {number} value @param {number} notes */
export const takingOut = (value, notes) => forgetting(value, notes) | (notes << OUT_SHIFT);
