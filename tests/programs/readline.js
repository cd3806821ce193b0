const readline = require('node:readline');
const input = readline.createInterface({ input: process.stdin });

input.on('line', (line) => {
  const n = Number(line);
  let total = 0;
  (function place(cols, left, right) {
    if (cols === (1 << n) - 1) total++;
    for (let free = ~(cols | left | right) & ((1 << n) - 1); free; free &= free - 1) {
      const bit = free & -free;
      place(cols | bit, (left | bit) << 1, (right | bit) >> 1);
    }
  })(0, 0, 0);
  console.log(total);
});
