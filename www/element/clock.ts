/** Above this many steps a second, each frame takes all the steps that are due. */
const MAX_TIMED_SPEED = 30;
/** A hidden tab gets no frames, and must not catch up on all that it missed. */
const MAX_FRAME_MS = 100;

/** Says when steps are due while a board plays. */
export class Clock {
  #speed = 0;
  #timer?: ReturnType<typeof setInterval>;
  #frame = 0;

  constructor(private readonly onDue: (steps: number) => void) {}

  /** In steps a second. 0 stops it. */
  setSpeed(speed: number): void {
    if (speed === this.#speed) return;
    this.#speed = speed;
    clearInterval(this.#timer);
    cancelAnimationFrame(this.#frame);
    if (speed > MAX_TIMED_SPEED) this.#awaitFrame(performance.now());
    else if (speed > 0) this.#timer = setInterval(() => this.onDue(1), 1000 / speed);
  }

  #awaitFrame(since: number): void {
    this.#frame = requestAnimationFrame((now) => {
      const stepsAt = (time: number) => Math.floor((time * this.#speed) / 1000);
      const due = stepsAt(now) - stepsAt(Math.max(since, now - MAX_FRAME_MS));
      this.#awaitFrame(now);
      if (due > 0) this.onDue(due);
    });
  }
}
