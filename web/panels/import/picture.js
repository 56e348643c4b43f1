/** Decodes a picture for Python to read, and opens the editor on the reading. */
import enPicture from "../../../purrplex/locales/en/core/picture.json";
import zhPicture from "../../../purrplex/locales/zh/core/picture.json";
import { call, failure } from "../../engine/client.js";
import { FIRST_GAME, openEditor } from "../../play/views.js";
import { addWords, t } from "../../words.js";

addWords(enPicture, zhPicture);

const MOST_MEGAPIXELS = 50;
const LONGEST_SIDE = 1200;
const SHORTEST_SIDE = 36;
const CROP_SIDE = 800;
const MOST_NUDGE = 8;
const PNG_HEADER = 0x49484452; // "IHDR"

/** @param {string} key @param {Record<string, unknown>} [params] */
const refusal = (key, params) => failure(key, t(key, params));

/** @param {Blob} file @param {AbortSignal} signal */
export async function bringPicture(file, signal) {
  const image = await opened(file);
  const { width, height, data } = pixelsOf(image);
  const bytes = new Uint8Array(data.buffer);
  const reading = await call("read_picture", { width, height, bytes }, { signal });
  const { variant, rows, colours, marks, unsure, note, crop } = reading;
  const picture = await cropped(image, crop);
  signal.throwIfAborted();
  return openEditor(FIRST_GAME, {
    brought: { variant, rows, colours, marks, doubts: unsure, note, picture },
  });
}

/** An image tells its size before it is decoded, so one that is refused costs nothing. @param {Blob} file */
async function opened(file) {
  // Browsers call a PNG damaged if a side is very long, so its header is asked first.
  const head = new DataView(await file.slice(0, 24).arrayBuffer());
  if (head.byteLength === 24 && head.getUint32(12) === PNG_HEADER)
    checkSize(head.getUint32(16), head.getUint32(20));
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(refusal("picture.unreadable"));
    image.src = URL.createObjectURL(file);
  }).finally(() => URL.revokeObjectURL(image.src));
  checkSize(image.naturalWidth, image.naturalHeight);
  return image;
}

/** @param {number} width @param {number} height */
function checkSize(width, height) {
  if (width * height > MOST_MEGAPIXELS * 1e6) throw refusal("picture.too-large", { most: MOST_MEGAPIXELS });
  if (Math.min(width, height) * LONGEST_SIDE < SHORTEST_SIDE * Math.max(width, height))
    throw refusal("picture.too-narrow", { width, height });
}

/** A part of the image, on white. @param {HTMLImageElement} image @param {number[]} crop its edges, as shares @param {number} longest */
function drawn(image, [left, top, right, bottom], longest) {
  const { naturalWidth: across, naturalHeight: down } = image;
  const sides = [(right - left) * across, (bottom - top) * down];
  const scale = Math.min(1, longest / Math.max(...sides));
  const [width, height] = sides.map((side) => Math.max(1, Math.round(side * scale)));
  const pen = filled(width, height, "#fff");
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, left * across, top * down, sides[0], sides[1], 0, 0, width, height);
  return pen;
}

/** @param {number} width @param {number} height @param {string} colour */
function filled(width, height, colour) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  pen.fillStyle = colour;
  pen.fillRect(0, 0, width, height);
  return pen;
}

/** Against fingerprinting, some browsers give back noise or white. Others only nudge a level, which does no harm. */
function isScrambled() {
  const known = [60, 120, 180, 255];
  const { data } = filled(16, 16, `rgb(${known.slice(0, 3)})`).getImageData(0, 0, 16, 16);
  return data.some((level, index) => Math.abs(level - known[index % 4]) > MOST_NUDGE);
}

/** @param {HTMLImageElement} image */
function pixelsOf(image) {
  if (isScrambled()) throw refusal("picture.scrambled");
  const pen = drawn(image, [0, 0, 1, 1], LONGEST_SIDE);
  return pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
}

/** @param {HTMLImageElement} image @param {number[]} crop @returns {Promise<Blob | null>} */
const cropped = (image, crop) =>
  new Promise((resolve) => drawn(image, crop, CROP_SIDE).canvas.toBlob(resolve, "image/jpeg", 0.92));
