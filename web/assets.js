// The build's files: fetched when hosted, read from the page itself in the offline file.
import { gunzip } from "../worker/gunzip.js";

export const isOfflineFile = OFFLINE_FILE;

/** @type {Map<string, Promise<any>>} */
const loaded = new Map();

/**
 * @param {string} path
 * @param {RequestInit} [options]
 * @returns {Promise<Response>}
 */
export async function openAsset(path, options) {
  const response = OFFLINE_FILE ? await embedded(path) : await fetch(path, options);
  if (!response.ok) throw new Error(`${path} is missing`);
  return response;
}

/** @param {string} path */
async function embedded(path) {
  // The payload follows the shell in the file, so it may not be parsed yet.
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
  const chunks = [...document.querySelectorAll(`[data-asset="${path}"]`)];
  if (!chunks.length) return Response.error();
  const stream = new ReadableStream({
    pull(bytes) {
      const chunk = chunks.shift();
      if (!chunk) return bytes.close();
      const text = atob(chunk.textContent);
      const decoded = new Uint8Array(text.length);
      for (let at = 0; at < text.length; at++) decoded[at] = text.charCodeAt(at);
      bytes.enqueue(decoded);
    },
  });
  return new Response(stream);
}

/** @param {Response} response a gzipped file */
export const inflated = async (response) =>
  new Response(gunzip(new Uint8Array(await response.arrayBuffer())));

/**
 * One piece of site data, shared by all who ask. A load that failed is tried again by the next.
 * @param {string} name
 * @returns {Promise<any>}
 */
export function loadData(name) {
  let data = loaded.get(name);
  if (!data) {
    data = openAsset(`${ASSETS.data}/${name}.bin`)
      .then(inflated)
      .then((response) => response.json());
    loaded.set(name, data);
    data.catch(() => loaded.delete(name));
  }
  return data;
}
