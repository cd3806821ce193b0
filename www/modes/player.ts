/** Above this many steps a second, each frame takes all the steps that are due. */
const FASTEST_BEAT = 30;
/** A hidden tab gets no frames, and must not catch up on all that it missed. */
const LONGEST_FRAME_MS = 100;

/** Anything that can be played through, one step at a time. */
export interface Playable {
  /** While a slow step is under way, beats are skipped and not queued. */
  isBusy(): boolean;
  isAtEnd(): boolean;
  /** Whether it is meant to be played round and round. */
  loops(): boolean;
  advance(steps: number): void;
  rewind(): void;
}

type State = 'paused' | 'once' | 'looping';

export class Player {
  #speed = 1;
  #state: State = 'paused';
  #timer?: ReturnType<typeof setInterval>;
  #frame = 0;

  constructor(
    private readonly playable: Playable,
    private readonly onChange: () => void,
  ) {}

  get isPlaying(): boolean {
    return this.#state !== 'paused';
  }

  get speed(): number {
    return this.#speed;
  }

  set speed(speed: number) {
    this.#speed = speed;
    this.resume();
  }

  /** Plays to the end, starting over if it is there already. */
  play(): void {
    this.#enter(this.playable.loops() ? 'looping' : 'once');
    if (this.playable.isAtEnd()) this.playable.rewind();
    else this.#beat(1);
  }

  /** Plays round and round, after a beat on the board that is there. */
  loop(): void {
    this.#enter('looping');
  }

  pause(): void {
    this.#enter('paused');
  }

  /** Stops the clock until `resume`, and remembers whether it was playing. */
  suspend(): void {
    clearInterval(this.#timer);
    cancelAnimationFrame(this.#frame);
  }

  resume(): void {
    this.suspend();
    if (!this.isPlaying) return;
    if (this.#speed > FASTEST_BEAT) this.#awaitFrame(performance.now());
    else this.#timer = setInterval(() => this.#beat(1), 1000 / this.#speed);
  }

  #awaitFrame(since: number): void {
    this.#frame = requestAnimationFrame((now) => {
      const from = Math.max(since, now - LONGEST_FRAME_MS);
      const stepsAt = (time: number) => Math.floor((time * this.#speed) / 1000);
      this.#awaitFrame(now);
      if (stepsAt(now) > stepsAt(from)) this.#beat(stepsAt(now) - stepsAt(from));
    });
  }

  #enter(state: State): void {
    this.#state = state;
    this.resume();
    this.onChange();
  }

  #beat(steps: number): void {
    const { playable } = this;
    if (playable.isBusy()) return;
    if (!playable.isAtEnd()) playable.advance(steps);
    else if (this.#state === 'looping') playable.rewind();
    if (this.#state === 'once' && playable.isAtEnd()) this.pause();
  }
}
