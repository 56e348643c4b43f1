/** Takes a text or a file to Python, and opens the panel for what was in it. */
import enPicture from "../../../purrplex/locales/en/core/picture.json";
import zhPicture from "../../../purrplex/locales/zh/core/picture.json";
import { call, failure } from "../../engine/client.js";
import { openPanel } from "../../kit/panels.js";
import { addWords, t } from "../../words.js";
import { MOST_BYTES as MOST_BACKUP_BYTES } from "../backup/format.js";

addWords(enPicture, zhPicture);

export const MOST_TEXT_BYTES = 1_000_000;
const MOST_MEGAPIXELS = 50;
const LONGEST_SIDE = 1200;

/** @param {string} key @param {Record<string, unknown>} [params] */
const refusal = (key, params) => failure(key, t(key, params));

/** @param {string} text */
const isBackup = (text) => /purrplex-save:|"format":\s*"purrplex-backup"/.test(text.slice(0, 1000));

/** Rejects with a `code` and a worded `message`. @param {string | Blob} brought @param {AbortSignal} signal */
export async function bring(brought, signal) {
  if (typeof brought !== "string" && brought.type.startsWith("image/")) return bringPicture(brought, signal);
  const text = typeof brought === "string" ? brought : await textOf(brought);
  signal.throwIfAborted();
  if (isBackup(text)) return openPanel("backup", { text });
  if (new Blob([text]).size > MOST_TEXT_BYTES) throw refusal("import.too-long");
  return openPanel("preview", await call("read_text", { text }, { signal }));
}

/** @param {Blob} file */
async function textOf(file) {
  const most = isBackup(await file.slice(0, 1000).text()) ? MOST_BACKUP_BYTES : MOST_TEXT_BYTES;
  if (file.size > most)
    throw refusal(most === MOST_TEXT_BYTES ? "import.too-long" : "import.backup-too-long");
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch {
    throw refusal("import.not-text");
  }
}

/** @param {Blob} picture @param {AbortSignal} signal */
async function bringPicture(picture, signal) {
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

/** The picture on the clipboard, else its text. */
export async function pasted() {
  const [item] = await navigator.clipboard.read().catch(() => Promise.reject(refusal("import.no-paste")));
  const type = item?.types.find((each) => each.startsWith("image/")) ?? "text/plain";
  if (!item?.types.includes(type)) throw refusal("import.empty-clipboard");
  const blob = await item.getType(type);
  return type === "text/plain" ? blob.text() : blob;
}
