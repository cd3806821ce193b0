// The slips that students make, one at a time.

const SLIPS = [
  [/ \+ 1\b/g, ''],
  [/ - 1\b/g, ''],
  [/ \+ /g, ' - '],
  [/ - /g, ' + '],
  [/ ===? (?=n\b|N\b|self\.|this\.|len)/g, ' + 1 == '],
  [/ < /g, ' <= '],
  [/ >= /g, ' > '],
  [/ or /g, ' and '],
  [/ and /g, ' or '],
  [/ \|\| /g, ' && '],
  [/ && /g, ' || '],
  [/(Math\.)?abs\(/g, '('],
  [/range\((?=[\w.]+\))/g, 'range(1, '],
  [/range\((?=[\w.]+\))/g, 'range(-1 + '],
  [/ = 0;/g, ' = 1;'],
  [/\bcontinue\b/g, 'break'],
  [/\[:\]/g, ''],
  [/\blist\((?=board)/g, '('],
  [/\bTrue\b/g, 'False'],
  [/\bFalse\b/g, 'True'],
  [/<< 1/g, '>> 1'],
];

/** A statement that stands alone on its line, inside some block. */
const STATEMENT = /^( +)[^\s}.?:*].*[^:{,(>\n]$/gm;

/** Each is a program with one line changed. */
export function mutantsOf(program) {
  const { source, language } = program;
  const omission = [STATEMENT, language === 'python' ? '$1pass' : '$1;'];
  return [...SLIPS, omission].flatMap(([pattern, slip]) =>
    [...source.matchAll(pattern)].map(({ 0: text, 1: indent, index }) => {
      const before = source.slice(0, index);
      const changed = before + slip.replace('$1', indent) + source.slice(index + text.length);
      const line = before.split('\n').length;
      const name = `${program.name}:${line} ${changed.split('\n')[line - 1].trim()}`;
      return { ...program, name, line, source: changed, original: source };
    }),
  );
}
