// Non-ASCII characters in the patterns are escaped, because a host page may use any encoding.

const GROUPED = /^\d{1,3}([,' \u2019_]\d{2,3})*[,' \u2019_]\d{3}$|^\d{1,3}(\.\d{3}){2,}$/;

/**
 * Parses a whole number as people type it: `1,000`, `1 000`, `−2`, `#47` or in full-width digits.
 * `1.000` is rejected, because it means 1 in some locales and 1000 in others.
 */
export function readWholeNumber(text: string): number | undefined {
  const plain = text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim();
  const [, sign = '', digits = ''] = plain.match(/^([-\u2212\u2013+#]?)\s*(.*)$/) ?? [];
  if (!/^\d+$/.test(digits) && !GROUPED.test(digits)) return undefined;
  const value = Number(digits.replace(/\D/g, ''));
  if (!Number.isSafeInteger(value)) return undefined;
  return /[-\u2212\u2013]/.test(sign) ? -value : value;
}

/** Parses a non-negative decimal number, such as `0.99` or `,5`. `1,000` is read as a thousand. */
export function readFraction(text: string): number | undefined {
  const plain = text.normalize('NFKC').trim().replace(',', '.');
  const whole = /^[1-9]/.test(plain) ? readWholeNumber(text) : undefined;
  if (whole !== undefined) return whole;
  return /^(\d+\.?\d*|\.\d+)(e-?\d+)?$/.test(plain) ? Number(plain) : undefined;
}

/** If `min` is greater than `max`, returns `max`. */
export const clamp = (value: number, min: number, max: number): number =>
  Math.min(Math.max(value, min), max);

export function readSize(text: string, max: number): number | undefined {
  const n = readWholeNumber(text);
  return n !== undefined && n >= 1 && n <= max ? n : undefined;
}

/** Solutions count from 1, or from -1 at the end. */
export function readSolutionNumber(text: string): number | undefined {
  return readWholeNumber(text) || undefined;
}

/** Steps count from 0, the start. */
export function readStep(text: string): number | undefined {
  const step = readWholeNumber(text);
  return step !== undefined && step >= 0 ? Math.abs(step) : undefined;
}

export type Range = [first: number, last: number];

export function readRange(text: string): Range | undefined {
  const ends = text.normalize('NFKC').split(/\p{Pd}|\u2212|\.{2,}/u);
  const [first = Number.NaN, last = Number.NaN] = ends.map(readStep);
  return ends.length === 2 && first < last ? [first, last] : undefined;
}
