/** A short name that any device gives to the same JSON: the 64-bit FNV-1a hash of its text. @param {unknown} value */
export function hashOf(value) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify(value))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(36).slice(-9);
}
