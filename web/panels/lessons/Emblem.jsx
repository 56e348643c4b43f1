import { run } from "../../play/session.js";
import { variantKey } from "../../store/variants.js";
import { lessonOf, useCourse } from "./course.js";
import "./emblem.css";

const SQUARE = "m-4.5-4.5h9v9h-9z";
const CROSS = "m-2-2 4 4m0-4-4 4";
const QUESTION = "m-1.6-1.4a1.6 1.5 0 1 1 1.6 1.5v.7m0 2v.1";

/**
 * A rule at a glance. Its picture has four rows of four signs: `.` is a cell, `x` one that is ruled out, `q` a
 * question, and other letters are the course's glyphs. `#` and capitals are what the rule is about.
 * @param {{variant?: string, rule: string}} props
 */
export function Emblem({ variant = variantKey(run.value.puzzle), rule }) {
  const course = useCourse(variant);
  const picture = course ? (course.pictures[rule] ?? course.pictures[lessonOf(course, rule)]) : "";
  /** @param {(sign: string) => string | undefined | false} shapeOf drawn from the middle of the sign's cell */
  const each = (shapeOf) =>
    [...picture.replaceAll(" ", "")]
      .map((sign, cell) =>
        shapeOf(sign) ? `M${(cell % 4) * 10 + 5} ${(cell >> 2) * 10 + 5}${shapeOf(sign)}` : "",
      )
      .join("");
  /** @type {Record<string, string>} */
  const stroked = { x: CROSS, q: QUESTION, ...course?.glyphs.stroked };
  return (
    <svg class="learn-emblem" viewBox="0 0 40 40" aria-hidden="true">
      <path class="blank" d={each(() => SQUARE)} />
      <path class="about" d={each((sign) => /[#A-Z]/.test(sign) && SQUARE)} />
      <path class="stroked" d={each((sign) => stroked[sign.toLowerCase()])} />
      <path class="filled" d={each((sign) => course?.glyphs.filled?.[sign.toLowerCase()])} />
    </svg>
  );
}
