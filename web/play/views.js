/** @import { View } from "../types" */
import cats from "../games/cats/view.jsx";

/** Cats is in the first load; any other view comes when it is first opened. @param {string} game @returns {Promise<View>} */
export const loadView = async (game) =>
  game === "cats" ? cats : (await import(`../games/${game}/index.jsx`)).default;
