/** Safari throws after 100 history updates in 30 seconds. These two limits allow at most 95. */
const BURST = 20;
const REFILL_MS = 400;
/**
 * Longer than the interval between autoplay steps, so an iframe makes no updates while it plays.
 */
const PAUSE_MS = 1500;

/**
 * Throttles `update` to stay within Safari's limit, and always runs it after the last call. A page
 * and all its iframes share that limit, so an iframe leaves nearly all of it to its host.
 */
export function throttled(update: () => void): () => void {
  return window === window.top ? rateLimited(update) : debounced(update);
}

/** A token bucket: runs `update` immediately, unless it has been called too often. */
function rateLimited(update: () => void): () => void {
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

function debounced(update: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(update, PAUSE_MS);
  };
}
