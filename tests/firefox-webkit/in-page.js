// Functions that run inside the page. Each is sent as text, so none can call another.

export function recordErrors() {
  window.recordedErrors = [];
  const record = (type, describe) =>
    addEventListener(type, (event) => window.recordedErrors.push(`${describe(event)}`));
  record('error', ({ message }) => message);
  record('unhandledrejection', ({ reason }) => reason);
  record('securitypolicyviolation', ({ effectiveDirective }) => effectiveDirective);
}

/** Waits for the site's downloads, and then presses each mode's "More options" as it appears. */
export async function prepareSite() {
  if (!document.querySelector('script[src*=nqueens-module]')) return;
  const root = () => document.querySelector('n-queens').shadowRoot;
  while (!root()?.querySelector('.bar > *') || !root().querySelector('.side'))
    await new Promise((resolve) => setTimeout(resolve, 20));
  const disclose = () => root().querySelector('.disclosure[aria-expanded=false]')?.click();
  new MutationObserver(disclose).observe(root(), { subtree: true, attributes: true });
  disclose();
}

/** Keeps the latest file as `window.saved`, a Blob, in place of saving it. */
export function catchDownloads() {
  URL.createObjectURL = (blob) => {
    window.saved = blob;
    return '#';
  };
  HTMLAnchorElement.prototype.click = () => {};
}

export function find(selector) {
  const [, css, text] = selector.match(/^(.*?)(?::text\((.*)\))?$/);
  const roots = [document.querySelector('n-queens')?.shadowRoot, document];
  const nameOf = (element) => element.getAttribute('aria-label') ?? element.textContent.trim();
  return roots
    .flatMap((root) => [...(root?.querySelectorAll(css) ?? [])])
    .find((element) => !text || (nameOf(element) === text && element.getClientRects().length));
}

/** The point to click, unless the element is hidden or something lies over it. */
export function uncoveredCentre(element) {
  if (!element) return undefined;
  element.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = element.getBoundingClientRect();
  const centre = [left + width / 2, top + height / 2];
  return element.contains(element.getRootNode().elementFromPoint(...centre)) ? centre : undefined;
}

/** The board is the opaque square at the canvas's right edge, and a queen is a dark centre. */
export async function readBoard(canvas, n) {
  canvas.scrollIntoView({ block: 'nearest' });
  const frame = () => new Promise(requestAnimationFrame);
  await frame().then(frame).then(frame);
  const { width, height } = canvas;
  const context = canvas.getContext('2d');
  const edge = context.getImageData(width - 1, 0, 1, height).data;
  const alphas = edge.filter((_, index) => index % 4 === 3);
  const top = alphas.indexOf(255);
  const side = alphas.lastIndexOf(255) + 1 - top;
  const box = canvas.getBoundingClientRect();
  const toViewport = box.width / width;

  const queens = [];
  const centres = Array.from({ length: n }, (_, row) =>
    Array.from({ length: n }, (_, col) => {
      const [x, y] = [width - side + ((col + 0.5) * side) / n, top + ((row + 0.55) * side) / n];
      const [red, green, blue, alpha] = context.getImageData(x, y, 1, 1).data;
      if (alpha === 255 && red + green + blue < 150) queens.push([row, col]);
      return [box.left + x * toViewport, box.top + y * toViewport];
    }),
  );
  return { queens, centres };
}

export const twoFrames = () =>
  new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(() => resolve())));
