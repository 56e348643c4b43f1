/** Each variant's course, loaded when first shown, and which of its lessons the player has passed. */
/** @import { Course } from "../../types" */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { notifyFailure } from "../../kit/notices.js";
import { loadView } from "../../play/views.js";
import { hasSeen, markSeen } from "../../store/records.js";
import { identityOf } from "../../store/variants.js";

const loaded = signal(/** @type {Record<string, Course>} */ ({}));

/** @param {string} key a variant's @returns {Course | undefined} */
export function useCourse(key) {
  useEffect(() => {
    if (loaded.value[key]) return;
    const { game, variant } = identityOf(key);
    loadView(game)
      .then((view) => view.course?.(variant))
      .then((module) => {
        if (module) loaded.value = { ...loaded.value, [key]: module.default };
      }, notifyFailure);
  }, [key]);
  return loaded.value[key];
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
