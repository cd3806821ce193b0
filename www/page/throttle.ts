/** Safari throws after 100 history updates in 30 seconds; these make at most 95. */
const BURST = 20;
const REFILL_MS = 400;

/** Runs `update` at once while it is called rarely, and always once more after the last call. */
export function throttled(update: () => void): () => void {
  let allowance = BURST;
  let lastAt = performance.now();
  let timer: ReturnType<typeof setTimeout> | undefined;
  return function request() {
    clearTimeout(timer);
    allowance = Math.min(allowance + (performance.now() - lastAt) / REFILL_MS, BURST);
    lastAt = performance.now();
    if (allowance < 1) {
      timer = setTimeout(request, REFILL_MS);
    } else {
      allowance--;
      update();
    }
  };
}
