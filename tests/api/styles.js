// Ways to print a board, put together at random from parts, and prose to go around them.

/** @param {(below: number) => number} random */
export function stylist(random) {
  const pick = (...choices) => choices[random(choices.length)];
  const range = (n) => Array.from({ length: n }, (_, at) => at);
  const shuffled = (items) =>
    items
      .map((item) => [random(1000), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  const bracket = () => pick(['[', ']'], ['(', ')'], ['{', '}'], ['[ ', ' ]']);
  const cells = (board, queen, empty) =>
    board.map((col, row) => range(board.length).map((at) => (at === col ? queen : empty(row, at))));
  const marks = () =>
    pick(
      ...['.', '_', '-', '*', '0', 'x', '#', '·', '□', '⭘'].map((empty) => [pick('Q', '♛'), empty]),
      ['1', '0'],
      ['X', '.'],
      ['R', '.'],
      ['🟥', '⬜'],
    );

  const families = {
    lines() {
      const [queen, empty] = marks();
      const [gap, indent] = [pick('', ' ', ' ', '\t', '  ', ',', '|'), pick('', '', '  ')];
      const label =
        gap === ' '
          ? pick(
              () => '',
              (row) => `${row + 1} `,
              (row) => `${row}: `,
            )
          : () => '';
      const end = gap.trim() ? '' : pick('', gap);
      return (board) =>
        cells(board, queen, () => empty)
          .map((row, at) => `${indent}${label(at)}${row.join(gap)}${end}`)
          .join('\n');
    },
    strings() {
      const [quote, [open, close], between] = [
        pick('"', "'", ''),
        bracket(),
        pick(', ', ',', ',\n '),
      ];
      return (board) =>
        open +
        cells(board, 'Q', () => '.')
          .map((row) => quote + row.join('') + quote)
          .join(between) +
        close;
    },
    matrix() {
      const [queen, empty] = pick(
        ['1', '0'],
        ['1.0', '0.0'],
        ['1.', '-0.'],
        ['True', 'False'],
        ["'Q'", "'.'"],
      );
      const [gap, between] = pick([', ', ', '], [', ', ',\n '], [' ', '\n ']);
      return (board) =>
        `[${cells(board, queen, () => empty)
          .map((row) => `[${row.join(gap)}]`)
          .join(between)}]`;
    },
    boxed() {
      const [shade, joint] = [pick('   ', '###', '///', ':::', '░░░'), pick('+', '-', ' ')];
      return (board) => {
        const rule = `${joint}${board.map(() => '---').join(joint)}${joint}`;
        const rows = cells(board, ' Q ', (row, col) => ((row + col) % 2 ? shade : '   '));
        return [rule, ...rows.flatMap((row) => [`|${row.join('|')}|`, rule])].join('\n');
      };
    },
    list() {
      const [base, [open, close]] = [random(2), pick(bracket(), ['', ''])];
      const gap = open ? pick(', ', ',', ' ', '; ') : pick(' ', ', ', '\t', '  ', ' -> ');
      const label = pick('', '', 'cols = ', 'Answer: ');
      return (board) => label + open + board.map((col) => col + base).join(gap) + close;
    },
    pairs() {
      const base = random(2);
      const [item, between] = pick(
        ...['(R, C)', '(R,C)', '[R, C]', 'R-C', 'R/C', 'queen(R,C)', '<R,C>'].map((item) => [
          item,
          pick(' ', ', ', '\n'),
        ]),
        ...[
          'R C',
          'row R, column C',
          'column C of row R',
          'Zeile R, Spalte C',
          'the queen of row R stands in column C',
          'Reina K: fila R, columna C',
          'queen K at (R, C)',
          '第R行第C列',
        ].map((item) => [item, '\n']),
      );
      const fill = (row, col) =>
        item.replace(/\b[RCK]\b/g, (key) => ({ R: row + base, C: col + base, K: row + 1 })[key]);
      return (board) => board.map((col, row) => fill(row, col)).join(between);
    },
    assignments() {
      const [item, between] = [
        pick('Q_R = C', 'q[R] = C', 'xR=C', 'queens(R): C'),
        pick('\n', ', '),
      ];
      const [rows, cols, order] = [random(2), random(2), pick(shuffled, (items) => items)];
      return (board) =>
        order(board.map((col, row) => item.replace('R', row + rows).replace('C', col + cols))).join(
          between,
        );
    },
    variables() {
      const [name, base] = [pick('x_R_C', 'x[R,C]', 'b[R][C]', 'Queen_(R,_C)'), random(2)];
      const [[one, zero], withZeros] = [
        pick(['1', '0'], ['1.0', '0.0'], ['True', 'False']),
        random(2),
      ];
      return (board) =>
        cells(board, one, () => zero)
          .flatMap((row, at) =>
            row.map((value, col) => [name.replace('R', at + base).replace('C', col + base), value]),
          )
          .filter(([, value]) => withZeros || value === one)
          .map((entry) => entry.join(' = '))
          .join('\n');
    },
    sat() {
      const write = pick(
        (literals) => `[${literals.join(', ')}]`,
        (literals) => `v ${literals.join(' ')} 0`,
      );
      return (board) =>
        write(
          cells(board, 1, () => -1)
            .flat()
            .map((sign, at) => sign * (at + 1)),
        );
    },
    chess() {
      const [piece, between] = [pick('', 'Q'), pick(' ', ', ', '\n')];
      return (board) =>
        board
          .map((col, row) => `${piece}${String.fromCharCode(97 + col)}${board.length - row}`)
          .join(between);
    },
  };

  const prose = (n, count) =>
    pick(
      `Solving for a ${n}x${n} board...`,
      `Enter the number of queens: ${n}`,
      `${n}`,
      `${count}`,
      `Found ${count} solutions in 0.0${random(90)} s`,
      `nodes=${random(99999)} backtracks=${random(999)}`,
      `[2026-0${1 + random(9)}-1${random(9)} 0${random(9)}:1${random(9)}:2${random(9)}] INFO solver started`,
      `Python 3.${random(14)}.${random(9)} on an i${3 + 2 * random(3)} at 2.${random(9)} GHz`,
      `warning: unused variable 'x${random(9)}' [main.c:${1 + random(90)}:${random(20)}]`,
      `ana@lab${random(9)}:~/hw${random(9)}$ ./queens ${n}`,
      'dead end :(',
      'Press any key to continue . . .',
      '='.repeat(3 + random(30)),
      '-'.repeat(3 + random(30)),
      '*** N-Queens ***',
      'Is this right?',
      '',
    );

  /** The boards in one style, with a heading for each or none, between lines of prose. */
  return (boards, damageLast = (written) => written) => {
    const family = pick(...Object.keys(families));
    const write = families[family]();
    const heading = pick(
      () => '',
      (at) => `Solution ${at + 1}:\n`,
      (at) => `--- #${at + 1} of ${boards.length} ---\n`,
    );
    const written = boards.map(
      (board, at) =>
        heading(at) + (at === boards.length - 1 ? damageLast(write(board)) : write(board)),
    );
    const between = written[0].includes('\n') || random(2) ? '\n\n' : '\n';
    const around = () => range(random(4)).map(() => prose(boards[0].length, boards.length));
    const text = [...around(), written.join(between), ...around()].join('\n');
    return { family, text: random(4) ? text : text.replaceAll('\n', '\r\n') };
  };
}
