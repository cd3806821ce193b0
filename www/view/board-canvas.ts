import { type Frame, paint, squareAt } from '../engine/board.js';
import type { Square } from '../engine/types.js';

const GLIDE_MS = 220;
const TURN_MS = 700;
/** iOS paints nothing on a larger canvas. */
const LARGEST_SIDE = 4096;

/** What is on the board; the canvas adds its own size and the glide. */
export type Picture = Omit<Frame, 'side' | 'pixelRatio' | 'font' | 'glideFrom' | 'glideElapsed'>;

const isMotionReduced = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/** Its parent's, which stands still while the canvas turns. */
const boxOf = (canvas: Element): DOMRect =>
  (canvas.parentElement ?? canvas).getBoundingClientRect();

/** Keeps a canvas at the size of the pixels that it covers, and has Rust paint it. */
export class BoardCanvas {
  #canvas?: HTMLCanvasElement;
  #watching?: AbortController;
  #exactSide = 0;
  #request = 0;
  #painted?: Frame;
  #glide = { from: [] as number[], startedAt: Number.NEGATIVE_INFINITY };

  constructor(private readonly picture: () => Picture) {}

  /** Paints in the next frame, however often it is asked before then. */
  show(canvas: HTMLCanvasElement): void {
    if (canvas !== this.#canvas) this.#attach(canvas);
    this.#request ||= requestAnimationFrame(() => this.#paint());
  }

  detach(): void {
    this.#watching?.abort();
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    this.#canvas = this.#painted = undefined;
  }

  /** Lets the next picture arrive from this CSS transform, in place of a glide. */
  turnFrom(transform: string): void {
    if (isMotionReduced()) return;
    this.#glide.startedAt = performance.now();
    const turn = { transform: [transform, 'none'], scale: [1, 0.7, 1] };
    this.#canvas?.animate(turn, { duration: TURN_MS, easing: 'ease-in-out' });
  }

  squareUnder({ clientX, clientY }: MouseEvent): Square | undefined {
    if (!this.#canvas || !this.#painted) return undefined;
    const box = boxOf(this.#canvas);
    const scale = this.#painted.side / box.width;
    return squareAt(this.#painted, (clientX - box.left) * scale, (clientY - box.top) * scale);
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

    const watchRatio = () => {
      const ratio = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      ratio.addEventListener('change', watchRatio, { once: true, signal });
      this.show(canvas);
    };
    watchRatio();
    // A slide deck rescales its slides on resize, which changes no layout.
    addEventListener('resize', () => this.show(canvas), { signal });
  }

  #paint(): void {
    cancelAnimationFrame(this.#request);
    this.#request = 0;
    const canvas = this.#canvas;
    const context = canvas?.getContext('2d');
    if (!canvas?.clientWidth || !context) return;

    // The bounding box includes a host's transforms; the observer knows how pixels were snapped.
    const covered = boxOf(canvas).width * devicePixelRatio;
    const nearest = Math.abs(covered - this.#exactSide) < 1 ? this.#exactSide : Math.round(covered);
    const side = Math.min(nearest, LARGEST_SIDE);
    if (canvas.width !== side || canvas.height !== side) canvas.width = canvas.height = side;

    const picture = this.picture();
    const glideElapsed = this.#glideTo(picture.solution);
    const frame: Frame = {
      ...picture,
      side,
      pixelRatio: side / canvas.clientWidth,
      font: getComputedStyle(canvas).fontFamily,
      glideFrom: glideElapsed < 1 ? this.#glide.from : [],
      glideElapsed,
    };
    // Progress reports update the view far more often than they change the board.
    if (JSON.stringify(frame) !== JSON.stringify(this.#painted)) paint(context, frame);
    this.#painted = frame;
    if (frame.glideFrom.length > 0) this.show(canvas);
  }

  /** How far the glide to this solution has come, from 0 to 1. */
  #glideTo(solution: number[]): number {
    const before = this.#painted?.solution ?? [];
    const elapsed = () => Math.min((performance.now() - this.#glide.startedAt) / GLIDE_MS, 1);
    if (`${before}` !== `${solution}`) {
      // In quick succession the queens would never arrive, so they jump.
      const glides = elapsed() === 1 && before.length === solution.length && !isMotionReduced();
      this.#glide = { from: glides ? before : [], startedAt: performance.now() };
    }
    return this.#glide.from.length > 0 ? elapsed() : 1;
  }
}
