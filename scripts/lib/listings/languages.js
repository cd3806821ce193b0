// How each language spells the variants of a listing.

/**
 * @typedef {object} Language
 * @property {string} name the value of the `code` attribute, which is Prism's name too
 * @property {string} extension
 * @property {Record<string, (line: string) => string>} first rewrites the lines of some statements
 * @property {{ helpers: string, setUp: string, test: string }} given the page puts the puzzle's
 *   rows in place of "GIVEN"
 * @property {string} [rowLoop] replaces the head of the loop in `show`, if `queens` holds the row
 *   of each column
 */

const LEGEND = 'Each string is a row. Q is a pinned queen, and X a blocked square.';

const ROW_LOOP = `for (int row = 0; row < n; row++) {
    int col = 0;
    while (queens[col] != row) col++;`;

/** @type {(type: string, indent: string) => Language['first']} */
const firstWithBraces = (type, indent) => ({
  ...(type && { enter: (/** @type {string} */ line) => line.replace('void', type) }),
  leave: () => 'return true;',
  call: (line) => `if (${line.slice(0, -1)}) return true; // found`,
  return: () => `${indent}return false;\n}`,
});

/** @type {Language[]} */
export const LANGUAGES = [
  {
    name: 'python',
    extension: '.py',
    rowLoop: 'for row in range(n):\n    col = queens.index(row)',
    first: {
      leave: () => 'return True',
      call: (line) => `if ${line}:\n    return True  # found`,
      return: () => 'return False',
    },
    given: {
      helpers: `# ${LEGEND}
given = ["GIVEN"]


def pinned(row):
    return given[row].find("Q")


def is_open(row, col):
    return given[row][col] != "X" and all(
        pinned(r) < 0 or abs(pinned(r) - col) not in (0, abs(r - row))
        for r in range(n))

`,
      setUp: 'queens = [pinned(row) for row in range(n)]',
      test: 'not is_open(row, col) or ',
    },
  },
  {
    name: 'java',
    extension: '.java',
    rowLoop: ROW_LOOP,
    first: firstWithBraces('boolean', '    '),
    given: {
      helpers: `// ${LEGEND}
static String[] given = {"GIVEN"};

static int pinned(int row) {
    return given[row].indexOf('Q');
}

static boolean isOpen(int row, int col) {
    for (int r = 0; r < n; r++) {
        int c = pinned(r);
        if (c >= 0 && (c == col || Math.abs(c - col) == Math.abs(r - row))) return false;
    }
    return given[row].charAt(col) != 'X';
}
`,
      setUp: 'for (int row = 0; row < n; row++) queens[row] = pinned(row);',
      test: '!isOpen(row, col) || ',
    },
  },
  {
    name: 'cpp',
    extension: '.cpp',
    rowLoop: ROW_LOOP,
    first: firstWithBraces('bool', '    '),
    given: {
      helpers: `// ${LEGEND}
const std::string given[] = {"GIVEN"};

int pinned(int row) {
    return given[row].find('Q');
}

bool isOpen(int row, int col) {
    for (int r = 0; r < n; r++) {
        int c = pinned(r);
        if (c >= 0 && (c == col || std::abs(c - col) == std::abs(r - row))) return false;
    }
    return given[row][col] != 'X';
}
`,
      setUp: 'for (int row = 0; row < n; row++) queens[row] = pinned(row);',
      test: '!isOpen(row, col) || ',
    },
  },
  {
    name: 'javascript',
    extension: '.js',
    rowLoop: 'for (let row = 0; row < n; row++) {\n  const col = queens.indexOf(row);',
    first: firstWithBraces('', '  '),
    given: {
      helpers: `// ${LEGEND}
const given = ["GIVEN"];

function pinned(row) {
  return given[row].indexOf('Q');
}

function isOpen(row, col) {
  for (let r = 0; r < n; r++) {
    const c = pinned(r);
    if (c >= 0 && (c === col || Math.abs(c - col) === Math.abs(r - row))) return false;
  }
  return given[row][col] !== 'X';
}
`,
      setUp: 'for (let row = 0; row < n; row++) queens[row] = pinned(row);',
      test: '!isOpen(row, col) || ',
    },
  },
  {
    name: 'pseudocode',
    extension: '.txt',
    first: {
      enter: (line) => line.replace('procedure', 'function'),
      leave: () => 'return true',
      call: (line) => `if ${line} then\n    return true // found`,
      return: () => 'return false',
    },
    given: {
      helpers: `// ${LEGEND}
given ← ["GIVEN"]

function pinned(row)
    for c ← 1 to n do
        if given[row][c] = "Q" then return c
    return 0

function isOpen(row, col)
    for r ← 1 to n do
        c ← pinned(r)
        if c > 0 and (c = col or |c − col| = |r − row|) then return false
    return given[row][col] ≠ "X"
`,
      setUp: 'for row ← 1 to n do x[row] ← pinned(row)',
      test: 'not isOpen(row, col) or ',
    },
  },
];
