import "./cat.css";

/** @typedef {"calm" | "cross" | "pleased"} Mood */

const HEAD =
  "M9.5 9.5c.3-2.6 2.4-3.5 4.6-2.1L25 15.2a31 31 0 0 1 14 0l10.9-7.8c2.2-1.4 4.3-.5 4.6 2.1l1.3 17.3C57.9 30 59 33.4 59 37c0 12.5-11.5 19.5-27 19.5S5 49.5 5 37c0-3.6 1.1-7 3.2-10.2z";

/** @type {Record<Mood, import("preact").JSX.Element>} */
const EYES = {
  calm: (
    <>
      <path class="eye" d="M21 28.5a6 6.5 0 1 0 .01 0M43 28.5a6 6.5 0 1 0 .01 0" />
      <path class="pupil" d="M21.7 30.7a3.5 4.5 0 1 0 .01 0M42.3 30.7a3.5 4.5 0 1 0 .01 0" />
      <path class="glint" d="M23 31.7a1.4 1.4 0 1 0 .01 0M43.6 31.7a1.4 1.4 0 1 0 .01 0" />
    </>
  ),
  cross: (
    <>
      <path class="eye" d="M14.5 30l13 5.5c-1 7.5-14.5 7.5-13-5.5M49.5 30l-13 5.5c1 7.5 14.5 7.5 13-5.5" />
      <path class="pupil" d="M21.5 32.5a1.8 3.3 0 1 0 .01 0M42.5 32.5a1.8 3.3 0 1 0 .01 0" />
    </>
  ),
  pleased: (
    <>
      <path class="stroke" stroke-width="3.2" d="M15.5 36.5q5.5-8 11 0M37.5 36.5q5.5-8 11 0" />
      <path class="pink" d="M14.5 40.5a4.2 2.6 0 1 0 .01 0M49.5 40.5a4.2 2.6 0 1 0 .01 0" />
    </>
  ),
};

/** @param {{mood?: Mood}} props */
export function Cat({ mood = "calm" }) {
  return (
    <svg class={`cat ${mood}`} viewBox="0 0 64 64" aria-hidden="true">
      <path class="whiskers" d="M8 40 1.5 38.5M9 44.5 2.5 46.5M56 40l6.5-1.5M55 44.5l6.5 2" />
      <path class="fur" d={HEAD} />
      <path
        class="pink"
        d="M14 13l7 5.2q-4.5 1.8-7.7 5zM50 13l-7 5.2q4.5 1.8 7.7 5zM29 41h6q1.2 .3 .4 1.5L32.7 45h-1.4l-2.7-2.5q-.8-1.2.4-1.5"
      />
      {EYES[mood]}
      <path
        class="stroke"
        stroke-width="1.7"
        d={mood === "cross" ? "M27 51q5-5.5 10 0" : "M26 47.5q3.5 3.5 6-1.5 2.5 5 6 1.5"}
      />
    </svg>
  );
}
