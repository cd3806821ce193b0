function* extend(n, placed) {
  if (placed.length === n) {
    yield [...placed];
    return;
  }
  for (const col of Array(n).keys()) {
    if (placed.some((c, r) => c === col || Math.abs(c - col) === placed.length - r)) continue;
    placed.push(col);
    yield* extend(n, placed);
    placed.pop();
  }
}

export default function queens(n) {
  return extend(n, []);
}
