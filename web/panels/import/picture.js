/** Decodes a picture for Python to read, and opens the editor on the reading. */
import enPicture from "../../../purrplex/locales/en/core/picture.json";
import zhPicture from "../../../purrplex/locales/zh/core/picture.json";
import { call, failure } from "../../engine/client.js";
import { openPanel } from "../../kit/panels.js";
import { addWords, t } from "../../words.js";

addWords(enPicture, zhPicture);

const MOST_MEGAPIXELS = 50;
const LONGEST_SIDE = 1200;

/** @param {string} key @param {Record<string, unknown>} [params] */
const refusal = (key, params) => failure(key, t(key, params));

/** @param {Blob} picture @param {AbortSignal} signal */
export async function bringPicture(picture, signal) {
  const { width, height, data } = await pixelsOf(picture);
  const bytes = new Uint8Array(data.buffer);
  const { game, rows, marks, unsure, note } = await call(
    "read_picture",
    { width, height, bytes },
    { signal },
  );
  const { colours } = await call("dress", { game, rows }, { signal });
  return openPanel("editor", { brought: { rows, colours, marks, flagged: unsure, note, picture } });
}

/** An image tells its size before it is decoded, so one that is too large costs nothing. @param {Blob} picture */
async function pixelsOf(picture) {
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(refusal("picture.unreadable"));
    image.src = URL.createObjectURL(picture);
  }).finally(() => URL.revokeObjectURL(image.src));
  const sides = [image.naturalWidth, image.naturalHeight];
  if (sides[0] * sides[1] > MOST_MEGAPIXELS * 1e6)
    throw refusal("picture.too-large", { most: MOST_MEGAPIXELS });
  const scale = Math.min(1, LONGEST_SIDE / Math.max(...sides));
  const [width, height] = sides.map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}
