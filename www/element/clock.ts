/**
 * Above this many steps per second, each animation frame advances by all the steps that are due.
 */
const MAX_TIMED_SPEED = 30;
/** A hidden tab gets no animation frames. This limits how far playback catches up afterward. */
const MAX_FRAME_MS = 100;

/** Calls `onDue` whenever playback should advance. */
export class Clock {
  #speed = 0;
  #timer?: ReturnType<typeof setInterval>;
  #frame = 0;

  constructor(private readonly onDue: (steps: number) => void) {}

  /** Sets the speed in steps per second. 0 stops the clock. */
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
