/** Bytes as scripts/lib/pack.js writes them. */
interface Packed {
  text: string;
  /** The byte values, the most common first. */
  byRank: number[];
  length: number;
  /** A character is a digit in this base, from the code `first` up. */
  base: number;
  first: number;
  /** Digits below this are a rank on their own, and the others take one more. */
  singles: number;
}

export function unpack({ text, byRank, length, base, first, singles }: Packed): Uint8Array {
  const bytes = new Uint8Array(length);
  for (let index = 0, at = 0; index < length; index++) {
    let rank = text.charCodeAt(at++) - first;
    if (rank >= singles) rank = singles + (rank - singles) * base + text.charCodeAt(at++) - first;
    bytes[index] = byRank[rank] as number;
  }
  return bytes;
}
