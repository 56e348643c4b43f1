/**
 * The digit from 1 to 9 that a key stands for, and whether Shift was added to it.
 * @param {KeyboardEvent} event
 * @returns {{digit: number, shifted: boolean} | null}
 */
export function digitKey(event) {
  const { key, code, shiftKey } = event;
  const typed = /^[1-9]$/.test(key);
  const [, block, place] = code.match(/^(Digit|Numpad)([1-9])$/) ?? [];
  const digit = Number(typed ? key : place);
  // In the top row Shift turns a digit into a symbol, except on layouts where the digits themselves need it.
  if (block !== "Numpad") return digit ? { digit, shifted: shiftKey && !typed } : null;
  // On the keypad it turns a digit into an arrow, and Windows then hides that Shift is down.
  const shifted = shiftKey || (!typed && event.getModifierState("NumLock"));
  return typed || shifted ? { digit, shifted } : null;
}
