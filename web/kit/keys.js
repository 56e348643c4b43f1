/** What a key means, whatever the layout. */

/** One character that is neither ASCII nor a Latin letter, such as я, ζ or ㅋ. */
const OTHER_SCRIPT = /^[^\p{ASCII}\p{Script=Latin}]$/u;

/**
 * The key's name in lower case. A Latin layout keeps its own letters; in another script a key stands for the Latin
 * letter that is printed beside its own.
 * @param {KeyboardEvent} event
 */
export function keyOf({ key, code }) {
  return (OTHER_SCRIPT.test(key) && code.startsWith("Key") ? code.slice(3) : key).toLowerCase();
}
