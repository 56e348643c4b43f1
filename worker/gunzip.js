/**
 * Blob.stream() would be shorter, but fails in a WebKit worker on file://.
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export const gunzip = (bytes) =>
  new ReadableStream({
    start(stream) {
      stream.enqueue(bytes);
      stream.close();
    },
  }).pipeThrough(new DecompressionStream("gzip"));
