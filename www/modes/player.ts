/** Steps a second. */
export const SPEEDS = [0.5, 1, 2, 5, 10, 30];

/** Anything that can be played through, one step at a time. */
export interface Playable {
  /** While a slow step is under way, beats are skipped and not queued. */
  isBusy(): boolean;
  isAtEnd(): boolean;
  advance(): void;
  rewind(): void;
}

type State = 'paused' | 'once' | 'looping';

export class Player {
  #speed = 1;
  #state: State = 'paused';
  #timer?: ReturnType<typeof setInterval>;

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
    this.#enter('once');
    if (this.playable.isAtEnd()) this.playable.rewind();
    else this.#beat();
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
  }

  resume(): void {
    this.suspend();
    if (this.isPlaying) this.#timer = setInterval(() => this.#beat(), 1000 / this.#speed);
  }

  #enter(state: State): void {
    this.#state = state;
    this.resume();
    this.onChange();
  }

  #beat(): void {
    const { playable } = this;
    if (playable.isBusy()) return;
    if (!playable.isAtEnd()) playable.advance();
    else if (this.#state === 'looping') playable.rewind();
    if (this.#state === 'once' && playable.isAtEnd()) this.pause();
  }
}
