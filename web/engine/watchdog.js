/**
 * Barks after a silence. It counts its own ticks while the page is visible and never reads a clock,
 * so a hidden tab, a sleeping laptop or a moved clock adds nothing.
 * @param {() => number} patience in seconds; Infinity while nothing is awaited
 * @param {() => void} bark
 * @param {AbortSignal} until
 * @returns {() => void} to be called at each sign of life
 */
export function watchdog(patience, bark, until) {
  let silence = 0;
  const timer = setInterval(() => {
    if (document.hidden || patience() === Infinity) silence = 0;
    else if (++silence > patience()) bark();
  }, 1000);
  until.addEventListener("abort", () => clearInterval(timer));
  return () => {
    silence = 0;
  };
}
