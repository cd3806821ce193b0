// The searches written the plain way, with every step recorded.

export const attacks = ([r, c], [row, col]) =>
  r === row || c === col || Math.abs(c - col) === Math.abs(r - row);

/** The lines in the order in which the flags are read. */
const LINES = [([, col]) => col, ([row, col]) => row + col, ([row, col]) => row - col];

export const LOOKING_AHEAD = ['forward', 'fewest', 'arc'];
export const ALGORITHMS = ['scan', 'flags', 'merged', 'bitmask', ...LOOKING_AHEAD];

const hasEmptyRow = (choices) => [...choices.values()].some((cols) => cols.length === 0);

/** AC-3. It gives the number of pairs that it compared. */
function makeConsistent(choices) {
  const rows = [...choices.keys()];
  const queue = rows.flatMap((a) => rows.filter((b) => a !== b).map((b) => [a, b]));
  let compared = 0;
  while (compared < queue.length && !hasEmptyRow(choices)) {
    const [a, b] = queue[compared++];
    const kept = choices.get(a).filter((x) => choices.get(b).some((y) => !attacks([a, x], [b, y])));
    if (kept.length < choices.get(a).length)
      queue.push(...rows.filter((r) => r !== a && r !== b).map((r) => [r, a]));
    choices.set(a, kept);
  }
  return compared;
}

/** Every snapshot, without its variables, and the checks made up to each. */
export function naiveTrace(puzzle, algorithm) {
  const { n, pinned = [], blocked = [] } = puzzle.n ? puzzle : { n: puzzle };
  const all = [...Array(n).keys()];
  const queens = [];
  const counts = { placed: 0, rejected: 0, removed: 0, solutions: 0 };
  const [snapshots, checksAt] = [[], []];
  let checks = 0;
  const standing = () => [...queens, ...pinned].sort(([a, x], [b, y]) => a - b || x - y);
  const record = (event, counter, details) => {
    if (counter) counts[counter]++;
    snapshots.push({ event, ...details, queens: standing(), ...counts });
    checksAt.push(checks);
  };
  const isBlocked = (square) => blocked.some((each) => `${each}` === `${square}`);
  const pinAgainst = (square) =>
    pinned.toSorted(([a], [b]) => a - b).find((pin) => pin !== square && attacks(pin, square));
  const looksAhead = LOOKING_AHEAD.includes(algorithm);
  const visitsAll = !looksAhead && algorithm !== 'bitmask';

  function attackerOf(square) {
    if (algorithm === 'scan')
      return standing().find((queen) => queen[0] < square[0] && ++checks && attacks(queen, square));
    for (const line of LINES) {
      checks++;
      const found = queens.find((queen) => line(queen) === line(square));
      if (found) return found;
    }
  }

  /** The details of a square's rejection, if it is rejected. */
  function rejection(square) {
    if (isBlocked(square)) return { square };
    const attacker = pinAgainst(square) ?? attackerOf(square);
    return attacker && { square, attacker };
  }

  function narrowed(choices, queen) {
    const rest = [...choices].filter(([row]) => row !== queen[0]);
    const left = new Map(
      rest.map(([row, cols]) => [row, cols.filter((col) => !attacks(queen, [row, col]))]),
    );
    if (looksAhead) checks += left.size;
    if (algorithm === 'bitmask') checks += Math.sign(left.size);
    if (algorithm === 'arc') checks += makeConsistent(left);
    return left;
  }

  function search(choices) {
    if (choices.size === 0) return record('solution', 'solutions');
    const rows = [...choices.keys()];
    if (algorithm === 'fewest') rows.sort((a, b) => choices.get(a).length - choices.get(b).length);
    for (const col of visitsAll ? all : choices.get(rows[0])) {
      const square = [rows[0], col];
      const details = visitsAll && rejection(square);
      if (details) {
        record('reject', 'rejected', details);
        continue;
      }
      queens.push(square);
      const left = narrowed(choices, square);
      record('place', 'placed', { square });
      if (!(looksAhead && hasEmptyRow(left))) search(left);
      queens.pop();
      record('remove', 'removed', { square });
    }
  }

  record('start');
  if (algorithm === 'bitmask') checks++;
  const isRuledOut = (square) => isBlocked(square) || pinAgainst(square);
  const unpinned = all.filter((row) => pinned.every(([r]) => r !== row));
  const open = (row) => [row, all.filter((col) => !isRuledOut([row, col]))];
  const opening = new Map(unpinned.map(open));
  if (pinned.some(isRuledOut)) return { snapshots, checksAt };
  if (algorithm === 'arc') checks += makeConsistent(opening);
  if (!(algorithm === 'arc' && hasEmptyRow(opening))) search(opening);
  return { snapshots, checksAt };
}

/** The placements and removals up to the first solution: what a student has to predict. */
export function naiveMoves(puzzle, algorithm) {
  const { snapshots } = naiveTrace(puzzle, algorithm);
  return snapshots.filter(({ event, solutions }) => !solutions && /place|remove/.test(event));
}
