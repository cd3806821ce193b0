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
  /** A large board, painted instead of `picture`. */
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

/** Returns the parent's bounding box, which stays still while the canvas rotates. */
const boxOf = (canvas: Element): DOMRect =>
  (canvas.parentElement ?? canvas).getBoundingClientRect();

/**
 * Returns the CSS zoom on an element in browsers that omit it from bounding boxes, such as Safari.
 */
function unreportedZoom(element?: Element): number {
  if (!element || element.currentCSSZoom) return 1;
  const parent =
    element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot)?.host;
  return (Number(getComputedStyle(element).zoom) || 1) * unreportedZoom(parent);
}

/** Keeps a canvas's resolution equal to the device pixels it covers, and has Rust paint it. */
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

  /** Schedules a single paint for the next frame, or paints immediately if `isUrgent` is set. */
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

  /** Animates the next picture from this CSS transform, instead of sliding the queens. */
  turnFrom(transform: string): void {
    if (this.prefersReducedMotion()) return;
    this.#glide.startedAt = performance.now();
    const turn = { transform: [transform, 'none'], scale: [1, 0.7, 1] };
    this.#canvas?.animate(turn, { duration: TURN_MS, easing: 'ease-in-out' });
  }

  /** Returns the square under a canvas event. Event offsets stay correct under host transforms. */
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
    // A slide show may have rescaled the board when these fire, which ResizeObserver misses.
    for (const type of ['resize', 'transitionend', 'animationend'])
      addEventListener(type, () => this.show(canvas), { signal });
  }

  #paint(): void {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    const canvas = this.#canvas;
    const context = canvas?.getContext('2d');
    if (!canvas?.clientWidth || !context) return;

    // A host transform that shrinks the board may end without an event, so only transforms that
    // enlarge it affect the resolution.
    const { width } = boxOf(canvas);
    const laidOut = canvas.clientWidth * (canvas.currentCSSZoom ?? 1);
    const covered =
      (width < 0.99 * laidOut ? laidOut : width) * unreportedZoom(canvas) * devicePixelRatio;
    // Prefer the ResizeObserver's size, which accounts for snapping to device pixels.
    const nearest = Math.abs(covered - this.#exactSide) < 1 ? this.#exactSide : Math.round(covered);
    const side = Math.min(nearest, MAX_SIDE);
    if (canvas.width !== side || canvas.height !== side) canvas.width = canvas.height = side;

    const { picture, wide, labels, isDark } = this.scene();
    const surface = { side, pixelRatio: side / canvas.clientWidth, labels };
    const glideElapsed = this.#glideTo(picture.solution ?? []);
    const glideFrom = glideElapsed < 1 ? this.#glide.from : [];
    const style = getComputedStyle(canvas);
    // base.css puts the board's colors in these properties, so that the browser resolves them.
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

  /** Returns the progress, from 0 to 1, of the animation that slides queens to this solution. */
  #glideTo(solution: number[]): number {
    const before = this.#painted?.picture.solution ?? [];
    const elapsed = () => Math.min((performance.now() - this.#glide.startedAt) / GLIDE_MS, 1);
    if (`${before}` !== `${solution}`) {
      // If solutions change faster than the animation can finish, the queens jump instead.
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
