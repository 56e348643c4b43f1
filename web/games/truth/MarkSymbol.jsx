/** By a cell's value: every colour has a symbol too. */
const SHAPES = [
  "",
  "m4.5 12.5 5 5 10-11",
  "m6 6 12 12M18 6 6 18",
  "M12 5.5a6.5 6.5 0 1 0 .01 0z",
  "m12 4.5 7.5 7.5-7.5 7.5L4.5 12z",
];

/** @param {{value: number}} props */
export function MarkSymbol({ value }) {
  return (
    <svg class="truth-symbol" viewBox="0 0 24 24" aria-hidden="true">
      <path d={SHAPES[value]} />
    </svg>
  );
}
