const rows = require('fs').readFileSync('/dev/stdin', 'utf8').split('\n');
function ways(row, cols, left, right) {
  if (row === 8) return 1;
  let total = 0;
  for (let col = 0; col < 8; col++) {
    const bit = 1 << col;
    if (rows[row][col] === '*' || (cols | left | right) & bit) continue;
    total += ways(row + 1, cols | bit, (left | bit) << 1, (right | bit) >> 1);
  }
  return total;
}
console.log(ways(0, 0, 0, 0));
