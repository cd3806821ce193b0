const search = (n, cols = []) =>
  cols.length === n
    ? [cols]
    : [...Array(n).keys()]
        .filter((c) => cols.every((q, r) => ![0, cols.length - r].includes(Math.abs(c - q))))
        .flatMap((c) => search(n, [...cols, c]));
console.log(search(Number(require('fs').readFileSync(0, 'utf8'))).length);
