/** Each game's course, loaded when first shown, and which of its lessons the player has passed. */
/** @import { ComponentType } from "preact" */
/** @import { BoardProps, Cells, Frame, Puzzle } from "../../types" */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { notifyFailure } from "../../kit/notices.js";
import { hasSeen, markSeen } from "../../store/records.js";

/**
 * The board of an exercise. Without `onPick` it is read-only.
 * @typedef {{puzzle: Puzzle, cells: Cells, frame: Frame, rule: string, chosen: number[], onPick?: (cells: number[]) => void}} PracticeProps
 */

/**
 * The default export of games/<game>/course.jsx. A rule or a lesson is named by the entry `<game>.rule.<name>`.
 * @typedef {object} Course
 * @property {Record<string, string[]>} chapters the lessons in order, under the entries `<game>.chapter.<name>`
 * @property {Record<string, string>} sharedLessons the lesson of each rule that has none of its own name
 * @property {Record<string, string>} pictures an `Emblem` for each lesson, and for any rule
 * @property {{stroked?: Record<string, string>, filled?: Record<string, string>}} glyphs the pictures' own letters
 * @property {string} tipPrefix before a rule or a lesson, the key of its one-sentence tip
 * @property {string} passPrefix before a lesson, its record
 * @property {ComponentType<BoardProps>} Board
 * @property {ComponentType<PracticeProps>} Practice
 * @property {(puzzle: Puzzle) => string[]} [rowsAsShown]
 */

const loaded = signal(/** @type {Record<string, Course>} */ ({}));

/** @param {string} game @returns {Course | undefined} */
export function useCourse(game) {
  useEffect(() => {
    if (loaded.value[game]) return;
    import(`../../games/${game}/course.jsx`).then(({ default: course }) => {
      loaded.value = { ...loaded.value, [game]: course };
    }, notifyFailure);
  }, [game]);
  return loaded.value[game];
}

/** @param {Course} course */
export const lessonsOf = (course) => Object.values(course.chapters).flat();

/** @param {Course} course @param {string} rule */
export const lessonOf = (course, rule) => course.sharedLessons[rule] ?? rule;

/**
 * Passes are kept with the tips that have been seen, so that they merge between tabs and travel in a backup.
 * A pass under the name of any of its rules counts for the lesson.
 * @param {Course} course @param {string} lesson
 */
export const isPassed = (course, lesson) =>
  [lesson, ...Object.keys(course.sharedLessons).filter((rule) => lessonOf(course, rule) === lesson)].some(
    (name) => hasSeen(course.passPrefix + name),
  );

/** @param {Course} course @param {string} lesson */
export const pass = (course, lesson) => markSeen(course.passPrefix + lesson);
