const n = 8;
const sideways = 0;
const restarts = 0;
const limit = 8000;

const lines = [...Array(n).keys()];
const pick = (list) => list[Math.floor(Math.random() * list.length)];
const randomBoard = () => lines.map(() => pick(lines));

function attacks(queens) {
  let pairs = 0;
  for (let a = 0; a < n; a++)
    for (let b = 0; b < a; b++) if ([0, a - b].includes(Math.abs(queens[a] - queens[b]))) pairs++;
  return pairs;
}

function neighbours(queens) {
  const others = (row) => lines.filter((col) => col !== queens[row]);
  return lines.flatMap((row) => others(row).map((col) => queens.with(row, col)));
}

function search() {
  let [queens, flat, starts, steps] = [randomBoard(), 0, 1, 0];
  while (attacks(queens) > 0) {
    if (steps === limit) return null; // limit
    const [h, boards] = [attacks(queens), neighbours(queens)];
    const least = Math.min(...boards.map(attacks));
    if (least < h || (least === h && flat < sideways)) {
      [flat, steps] = [least === h ? flat + 1 : 0, steps + 1];
      queens = pick(boards.filter((b) => attacks(b) === least)); // move
    } else if (starts <= restarts) {
      [queens, flat, starts] = [randomBoard(), 0, starts + 1]; // restart
    } else {
      return null; // stuck
    }
  }
  return queens; // solved
}

console.log(search());
