/** A backup as a JSON file and as a save code. docs/formats.md describes both. */
import * as v from "valibot";
import * as schemas from "../../store/schemas.js";
import { VERSION } from "../../store/slots.js";

export const FORMAT = "purrplex-backup";
export const MOST_BYTES = 10_000_000;
const CODE = "purrplex-save:";

const backup = v.object({
  format: v.literal(FORMAT),
  v: v.literal(VERSION),
  records: schemas.records,
  runs: v.array(schemas.run),
  bookmarks: v.array(schemas.bookmark),
  settings: schemas.settings,
  current: v.nullable(schemas.current),
  seen: schemas.seen,
});

/** @typedef {v.InferOutput<typeof backup>} Backup */

/** Its message is a dictionary key. */
export class Unusable extends Error {
  /** @param {string} key @param {Record<string, unknown>} [params] */
  constructor(key, params) {
    super(key);
    this.params = params;
  }
}

/** @param {BodyInit} body @param {CompressionStream | DecompressionStream} through */
const piped = (body, through) => /** @type {ReadableStream} */ (new Response(body).body).pipeThrough(through);

/** @param {Backup} data */
export async function saveCode(data) {
  const packed = await new Response(piped(JSON.stringify(data), new CompressionStream("gzip"))).arrayBuffer();
  return CODE + btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {string} base64 */
function unpack(base64) {
  let size = 0;
  const bounded = new TransformStream({
    transform(chunk, out) {
      size += chunk.length;
      out.enqueue(chunk);
      if (size > MOST_BYTES) out.terminate();
    },
  });
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(piped(bytes, new DecompressionStream("gzip")).pipeThrough(bounded)).text();
}

/** @param {string} text a file's contents or a save code @returns {Promise<Backup>} throws Unusable */
export async function readBackup(text) {
  if (text.length > MOST_BYTES) throw new Unusable("backup.too-large");
  const code = text.trim().startsWith(CODE) && text.trim().slice(CODE.length);
  let data;
  try {
    const json = code === false ? text : await unpack(code);
    if (json.length > MOST_BYTES) throw new Unusable("backup.too-large");
    data = JSON.parse(json);
  } catch (error) {
    if (error instanceof Unusable) throw error;
    throw new Unusable(code !== false || text.includes(FORMAT) ? "backup.cut-short" : "backup.foreign");
  }
  if (data?.format !== FORMAT) throw new Unusable("backup.foreign");
  if (data.v > VERSION) throw new Unusable("backup.newer");
  const { success, output, issues } = v.safeParse(backup, data, { abortEarly: true });
  if (!success) throw new Unusable("backup.damaged", { place: v.getDotPath(issues[0]) });
  return output;
}
