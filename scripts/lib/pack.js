// Writes the wasm as ASCII text, for www/engine/unpack.ts to read.
//
// Base64 hides repeats from gzip by spreading bytes over characters, and weighs a third more once
// compressed. Here a byte always becomes the same text: one character if it is common, else two.

const FIRST = 35;
const BASE = 92;
/** The last two characters open a pair. */
const SINGLES = BASE - 2;

/**
 * A module whose default export is these bytes.
 * @param {Uint8Array} bytes
 */
export function packedModule(bytes) {
  const uses = Array.from({ length: 256 }, (_, value) => ({ value, count: 0 }));
  for (const byte of bytes) /** @type {{ count: number }} */ (uses[byte]).count++;
  const byRank = uses.sort((a, b) => b.count - a.count).map(({ value }) => value);

  const codes = new Map(byRank.map((value, rank) => [value, code(rank)]));
  const text = Array.from(bytes, (byte) => codes.get(byte)).join('');
  const packed = { text, byRank, length: bytes.length, first: FIRST, base: BASE, singles: SINGLES };
  return `import { unpack } from './www/engine/unpack.ts';
    export default unpack(${JSON.stringify(packed)});`;
}

/** @param {number} rank */
function code(rank) {
  if (rank < SINGLES) return String.fromCharCode(FIRST + rank);
  const rest = rank - SINGLES;
  return String.fromCharCode(FIRST + SINGLES + Math.floor(rest / BASE), FIRST + (rest % BASE));
}
