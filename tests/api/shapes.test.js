// Output in the shapes that solvers, judges and tools give it, at several sizes.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { check, format, parse } from 'nqueens-wasm';
import { asRows, naiveSolutions, publishedTotal } from './oracle.js';

const range = (n) => Array.from({ length: n }, (_, at) => at);
const cells = (board, queen, empty) =>
  board.map((col, row) =>
    range(board.length).map((at) => (at === col ? queen(row, col) : empty(row, at))),
  );
const grid = (board, queen, empty, gap = '') =>
  cells(board, () => queen, typeof empty === 'string' ? () => empty : empty).map((row) =>
    row.join(gap),
  );
const checker = (light, dark) => (row, col) => ((row + col) % 2 ? dark : light);
const each =
  (write, between = '\n') =>
  (boards) =>
    boards.map(write).join(between);
const queens = (write, between = '\n') =>
  each((board) => board.map((col, row) => write(row, col)).join(between), '\n\n');
const lines = (write) => each((board) => write(board).join('\n'), '\n\n');

const SHAPES = {
  'side by side': (boards) =>
    range(boards[0].length)
      .map((row) => boards.map((board) => asRows(board)[row]).join('   '))
      .join('\n'),
  'spaced, side by side': (boards) =>
    range(boards[0].length)
      .map((row) => boards.map((board) => grid(board, 'Q', '.', ' ')[row]).join('    '))
      .join('\n'),
  'beside a table of numbers': lines((board) =>
    grid(board, 'Q', checker('-', '.'), ' ').map(
      (row, at) => `${row}     ${board.map((col) => 2 + ((col + at) % 3)).join('  ')}`,
    ),
  ),
  'a checker of dots and spaces': lines((board) => grid(board, 'Q', checker('.', ' '))),
  'only spaces around the queens': lines((board) =>
    grid(board, '#', ' ', '  ').map((row, at) => `${at + 1} ${row}`.trimEnd()),
  ),
  'shade around the queen': lines((board) =>
    cells(board, checker('/Q/', ' Q '), checker('///', '   ')).map((row) => `|${row.join('|')}|`),
  ),
  'queens as their columns, in boxes': lines((board) =>
    cells(
      board,
      (_, col) => ` ${col} `,
      () => '   ',
    ).flatMap((row) => [`|${row.join('|')}|`, `|${'-'.repeat(4 * board.length - 1)}|`]),
  ),
  'a Markdown table': lines((board) => [
    `| ${range(board.length).join(' | ')} |`,
    `|${'---|'.repeat(board.length)}`,
    ...grid(board, 'Q', '.', ' | ').map((row) => `| ${row} |`),
  ]),
  'a frame of hashes': lines((board) => {
    const edge = '#'.repeat(board.length + 2);
    return [edge, ...asRows(board).map((row) => `#${row}#`), edge];
  }),
  'squares of two characters': lines((board) => grid(board, 'Q.', '..', ' ')),
  'R’s vectors': each((board) => `[1] ${board.map((col) => col + 1).join(' ')}`),
  'indented JSON of pairs': (boards) =>
    JSON.stringify(
      boards.map((board) => [...board.entries()]),
      null,
      2,
    ),
  'numbered moves': each((board) =>
    format(board, 'squares')
      .split(' ')
      .map((name, at) => `${at + 1}. Q${name}`)
      .join(' '),
  ),
  'a stray blank line': lines((board) => grid(board, '1', '0', ';').toSpliced(2, 0, ' ')),
  'an empty cell among zeros': lines((board) =>
    grid(board, '1', '0', ';')
      .join('\n')
      .replace(/(\d;)0(;\d)/, '$1$2')
      .split('\n'),
  ),
  'a matrix on one line': each((board) => grid(board, '1', '0', ' ').join(' ')),
  'decimal commas': lines((board) => grid(board, '1,00', '0,00', ';')),
  'exponents and noise': lines((board) =>
    grid(board, '9.9999999e-01', checker('-0.', '1E-15'), ' '),
  ),
  'a FEN in an address': each(
    (board) => `https://example.org/editor/${format(board, 'fen').replaceAll(' ', '_')}?side=white`,
  ),
  'dashed pairs': each((board) => `${board.map((col, row) => `${row}-${col}, `).join('')}.`),
  'pairs on one line': each((board) => board.map((col, row) => `${row + 1} ${col + 1}`).join(' ')),
  'ranks and files': queens((row, col) => `  R${row + 1} F${col + 1}`),
  ordinals: queens(
    (row, col) => `${row + 1}${['st', 'nd', 'rd'][row] ?? 'th'} row has column ${col + 1}`,
  ),
  'an SMT model': queens((row, col) => `  (define-fun col_${row + 1} () Int\n    ${col + 1})`),
  'rows from 0 and columns from 1': each(
    (board) => `Found: ${board.map((col, row) => `Q_${row}=${col + 1}, `).join('')}`,
  ),
  'true literals': each(
    (board) => `[${board.map((col, row) => row * board.length + col + 1).join(', ')}]`,
  ),
  'a SAT model over lines, with further variables': each((board) => {
    const signs = [
      ...cells(
        board,
        () => 1,
        () => -1,
      ).flat(),
      -1,
      1,
      -1,
    ];
    return `s SATISFIABLE\nv ${signs.map((sign, at) => `${sign * (at + 1)}${at % 10 === 9 ? '\nv' : ''}`).join(' ')} 0`;
  }),
  'a grid and its list': lines((board) => [...asRows(board), `columns: ${board.join(' ')}`]),
  'CSV with its columns in another order': (boards) =>
    [range(boards[0].length).map((row) => `row_${row}`), ...boards]
      .map((row) => row.toReversed().join())
      .join('\n'),
  'after a warning': (boards) =>
    `Warning: unused [X1,X2,X3,X4,X5]\n${each((board) => `L = [${board.map((col, row) => `${row + 1}/${col + 1}`).join(', ')}].`)(boards)}`,
  'after brackets that never close': (boards) =>
    `${'stuck [sigh\n'.repeat(50)}${each((board) => `[${board}]`)(boards)}`,
  'a judge’s panel': (boards) =>
    `Input:\n${boards[0].length}\nYour Output:\n${each((board) => `[${board.join(' ')} ]`, ' ')(boards)}\nExpected Output:\n[0 2 1 3 ]`,
};

for (const [name, write] of Object.entries(SHAPES)) {
  test(`reads ${name}`, () => {
    for (const n of [4, 5, 6, 8, 9]) {
      for (const boards of [1, 2, 5].map((count) => naiveSolutions(n).slice(0, count))) {
        const text = write(boards);
        const { reading, ...parsed } = parse(text);
        const expected = { n, boards: boards.map((board) => [...board.entries()]), blocked: [] };
        assert.deepEqual(parsed, expected, `${text}\n${reading}`);
        assert.doesNotMatch(reading, /left out/, text);
      }
    }
  });
}

test('what holds no board is refused, with the true cause', () => {
  const totals = range(9).map((at) => [at + 1, publishedTotal(at + 1)]);
  for (const [text, cause] of [
    [totals.map(([n, total]) => `Size ${n}\nTotal ${total}`).join('\n\n'), /table of totals/],
    [
      totals
        .slice(3)
        .map((row) => row.join('\t'))
        .join('\n'),
      /table of totals/,
    ],
    [totals.map(([, total]) => total).join(', '), /table of totals/],
    ['cpu: i7 at 3.2 GHz\n8 92 0.01 s', /contains no board/],
    ['letting n = 6\nletting diags = [[1,0],[4,1]]', /excluded diagonals/],
    [
      `${asRows([1, 3, 0, 2]).join('\n')}\n\n${asRows([0, 2, 4, 1, 3]).join('\n')}`,
      /several sizes: 4×4 and 5×5/,
    ],
    ['[[1, 3, 0, 2], [2, 0, 3, 1], [0]]', /several sizes: 1×1 and 4×4/],
    [
      range(20)
        .map((at) => `try (${at >> 3}, ${at % 4})`)
        .join('\n'),
      /moves of a search/,
    ],
    ['board = [[0] * n for _ in range(n)]\nif board[i][0] == 1: return False', /contains no board/],
    ['<> Q <> <>\n<> <> <> Q\nQ <> <> <>\n<> <> Q <>', /contains no board/],
    ['[]', /its size is unknown; give n/],
  ]) {
    assert.throws(() => parse(text), { name: 'RangeError', message: cause }, text);
  }
});

test('the steps of a search are named as steps, and what it arrives at is judged', () => {
  const path = [[0], [0, 2], [0, 3], [0, 3, 1], [1], [1, 3], [1, 3, 0], [1, 3, 0, 2], [1, 3, 0, 2]];
  const padded = (columns) => range(4).map((row) => columns[row] ?? -1);
  for (const write of [
    (columns) => `${grid(padded(columns), 'Q', '.').join('\n')}\n`,
    (columns) => `[${padded(columns)}]`,
  ]) {
    const { reading, right, wrong, repeated, bug } = check(path.map(write).join('\n'));
    assert.match(reading, /9 boards are the steps of a search/);
    assert.deepEqual([right, wrong, repeated, bug], [1, 0, 0, null]);
  }
});

test('so are the lists of a search, which grow and shrink', () => {
  const { reading, right, wrong } = check(
    '[0]\n[0, 2]\n[0, 3]\n[0, 3, 1]\n[1]\n[1, 3]\n[1, 3, 0]\n[1, 3, 0, 2]',
  );
  assert.match(reading, /steps of a search/);
  assert.deepEqual([right, wrong], [1, 0]);
});

test('a list of two columns reads back as a board', () => {
  for (const board of [
    [1, 0],
    [0, 1],
    [0, 0],
    [1, 1],
  ])
    assert.deepEqual(parse(format(board, 'columns')).boards, [[...board.entries()]]);
});

test('rows that are lists of characters are right, but said not to be LeetCode’s', () => {
  const boards = naiveSolutions(4).map((board) => asRows(board).map((row) => [...row]));
  const { right, reading } = check(JSON.stringify(boards));
  assert.equal(right, 2);
  assert.match(reading, /not yet an answer to LeetCode 51/);
});

test('a row of a table that has lost a number keeps the answer from being correct', () => {
  for (const lost of ['NaN', 'n/a', '']) {
    const { correct, reading } = check(`1,3,0,2\n2,0,3,1\n0,${lost},1,3`);
    assert.equal(correct, false);
    assert.match(reading, /Line 3 looks like a board too/);
  }
});

test('lists of all the solutions outweigh a drawing of one of them', () => {
  const report = check('.Q..\n...Q\nQ...\n..Q.\n2 0 3 1\n1 3 0 2');
  assert.equal(report.correct, true);
  assert.match(report.reading, /^Read 2 boards of 4×4, given as the column of each row/);
});

test('a queen without the space that follows an empty square is still one square', () => {
  const { boards } = parse('. Q. . \n. . . Q\nQ. . . \n. . Q. ');
  assert.deepEqual(boards, parse('1 3 0 2').boards);
});

test('a lone queen, repeated, is so many boards, up to their limit', () => {
  for (const one of ['[1]', '[0]\n', '[0], '])
    assert.match(parse(one.repeat(40)).reading, /^Read 40 boards of 1×1/);
  assert.throws(() => parse('[1]'.repeat(1_000_001)), {
    name: 'RangeError',
    message: 'the text contains more than the limit of 1,000,000 boards',
  });
});
