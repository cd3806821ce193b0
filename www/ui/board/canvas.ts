import { boardArea, paint, squareAt } from '../../engine/board.js';
import type { Square } from '../../engine/types.js';
import type { Appearance, Camera, Picture, Surface } from '../../engine/wasm/types.js';
import type { WideBoard } from '../../engine/wide.js';
import type { Labels } from '../../store/options.js';

const GLIDE_MS = 220;
const TURN_MS = 700;
/** iOS paints nothing on a larger canvas. */
const MAX_SIDE = 4096;

export interface Scene {
  picture: Picture;
  /** In place of the picture. */
  wide?: { board: WideBoard; version: string; camera: Camera };
  labels: Labels;
  isDark: boolean;
}

export function paintScene(
  context: CanvasRenderingContext2D,
  { picture, wide }: Pick<Scene, 'picture' | 'wide'>,
  surface: Surface,
  appearance: Appearance,
): void {
  if (wide) wide.board.paint(context, wide.camera, surface, appearance);
  else paint(context, picture, surface, appearance);
}

/** The parent's box, which stands still while the canvas turns. */
const boxOf = (canvas: Element): DOMRect =>
  (canvas.parentElement ?? canvas).getBoundingClientRect();

/** The CSS zoom around an element, in a browser whose boxes leave it out, such as Safari. */
function unreportedZoom(element?: Element): number {
  if (!element || element.currentCSSZoom) return 1;
  const parent =
    element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot)?.host;
  return (Number(getComputedStyle(element).zoom) || 1) * unreportedZoom(parent);
}

/** Keeps a canvas at the size of the pixels that it covers, and has Rust paint it. */
export class BoardCanvas {
  #canvas?: HTMLCanvasElement;
  #watching?: AbortController;
  #exactSide = 0;
  #request = 0;
  #painted?: { picture: Picture; surface: Surface; appearance: Appearance };
  #glide = { from: [] as number[], startedAt: Number.NEGATIVE_INFINITY };

  constructor(
    private readonly scene: () => Scene,
    private readonly prefersReducedMotion: () => boolean,
  ) {}

  /** Paints in the next frame, however often it is asked before then, or else at once. */
  show(canvas: HTMLCanvasElement, isUrgent = false): void {
    if (canvas !== this.#canvas) this.#attach(canvas);
    if (isUrgent) this.#paint();
    else this.#request ||= requestAnimationFrame(() => this.#paint());
  }

  detach(): void {
    this.#watching?.abort();
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#canvas = this.#painted = undefined;
  }

  /** Lets the next picture arrive from this CSS transform, in place of a glide. */
  turnFrom(transform: string): void {
    if (this.prefersReducedMotion()) return;
    this.#glide.startedAt = performance.now();
    const turn = { transform: [transform, 'none'], scale: [1, 0.7, 1] };
    this.#canvas?.animate(turn, { duration: TURN_MS, easing: 'ease-in-out' });
  }

  /** For an event on the canvas. Its offsets hold under any transform of the host's. */
  squareUnder({ offsetX, offsetY }: MouseEvent): Square | undefined {
    if (!this.#canvas || !this.#painted) return undefined;
    const { picture, surface } = this.#painted;
    const zoom = this.#canvas.currentCSSZoom ?? unreportedZoom(this.#canvas);
    const scale = surface.side / (this.#canvas.clientWidth * zoom);
    return squareAt(picture.board.n, surface, offsetX * scale, offsetY * scale);
  }

  #attach(canvas: HTMLCanvasElement): void {
    this.detach();
    this.#canvas = canvas;
    this.#watching = new AbortController();
    const { signal } = this.#watching;
    const observer = new ResizeObserver(([entry]) => {
      this.#exactSide = entry?.devicePixelContentBoxSize?.[0]?.inlineSize ?? 0;
      this.#paint();
    });
    observer.observe(canvas);
    signal.addEventListener('abort', () => observer.disconnect());

    // A reset of the GPU leaves the canvas blank.
    const repaint = () => {
      this.#painted = undefined;
      this.show(canvas);
    };
    canvas.addEventListener('contextrestored', repaint, { signal });

    const watchRatio = () => {
      const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      ratio.addEventListener('change', watchRatio, { once: true, signal });
      this.show(canvas);
    };
    watchRatio();
    // A slide show may have rescaled the board by then, which no ResizeObserver reports.
    for (const type of ['resize', 'transitionend', 'animationend'])
      addEventListener(type, () => this.show(canvas), { signal });
  }

  #paint(): void {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    const canvas = this.#canvas;
    const context = canvas?.getContext('2d');
    if (!canvas?.clientWidth || !context) return;

    // A host's transform that shrinks the board may end without any event, so only growth counts.
    const { width } = boxOf(canvas);
    const laidOut = canvas.clientWidth * (canvas.currentCSSZoom ?? 1);
    const covered =
      (width < 0.99 * laidOut ? laidOut : width) * unreportedZoom(canvas) * devicePixelRatio;
    // The observer knows how pixels were snapped.
    const nearest = Math.abs(covered - this.#exactSide) < 1 ? this.#exactSide : Math.round(covered);
    const side = Math.min(nearest, MAX_SIDE);
    if (canvas.width !== side || canvas.height !== side) canvas.width = canvas.height = side;

    const { picture, wide, labels, isDark } = this.scene();
    const surface = { side, pixelRatio: side / canvas.clientWidth, labels };
    const glideElapsed = this.#glideTo(picture.solution ?? []);
    const glideFrom = glideElapsed < 1 ? this.#glide.from : [];
    const style = getComputedStyle(canvas);
    // base.css lends these properties to the board's colours, so that the browser resolves them.
    const colours = {
      lightSquare: style.caretColor,
      darkSquare: style.textDecorationColor,
      queen: style.columnRuleColor,
      label: style.color,
    };
    const appearance = { isDark, font: style.fontFamily, colours, glideFrom, glideElapsed };
    const frame = { picture, wide, surface, appearance };
    // Progress reports update the view far more often than they change the board.
    if (JSON.stringify(frame) !== JSON.stringify(this.#painted))
      paintScene(context, frame, surface, appearance);
    if (JSON.stringify(surface) !== JSON.stringify(this.#painted?.surface))
      alignGrid(canvas, surface);
    this.#painted = frame;
    if (glideFrom.length > 0) this.show(canvas);
  }

  /** How far the glide to this solution has come, from 0 to 1. */
  #glideTo(solution: number[]): number {
    const before = this.#painted?.picture.solution ?? [];
    const elapsed = () => Math.min((performance.now() - this.#glide.startedAt) / GLIDE_MS, 1);
    if (`${before}` !== `${solution}`) {
      // In quick succession the queens would never arrive, so they jump.
      const glides =
        elapsed() === 1 && before.length === solution.length && !this.prefersReducedMotion();
      this.#glide = { from: glides ? before : [], startedAt: performance.now() };
    }
    return this.#glide.from.length > 0 ? elapsed() : 1;
  }
}

/** Puts the screen reader's grid over the drawn squares, and not over their labels. */
function alignGrid(canvas: HTMLCanvasElement, surface: Surface): void {
  const { left, top, side } = boardArea(surface);
  const insets = [top, 0, surface.side - top - side, left];
  const inset = insets.map((pixels) => `${(100 * pixels) / surface.side}%`).join(' ');
  canvas.parentElement?.style.setProperty('--squares-inset', inset);
}
