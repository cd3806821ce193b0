// One-off effects, such as running a program or saving a file. An action starts a command, and the
// command names the action to dispatch when it ends.

import type { Message } from '../locales/words.js';
import type { Action, Busy, Scope } from './mode.js';
import type { State } from './state.js';
import type { Work, WorkStatus } from './work.js';
import { runWork } from './work.js';

export interface Command<T = unknown, Interim = never> extends Work<T, Interim> {
  /** Starting a command abandons any running one with the same name. */
  name: string;
  onDone(value: T): Action;
  /** The command is abandoned as soon as this returns false. */
  isCurrent?(state: State): boolean;
  /** Called when the user cancels, before the signal is aborted. */
  onCancel?(interim: Interim | undefined): Action;
  /**
   * Dispatched if the command ends early in any other way, or is canceled without an `onCancel`.
   */
  onAbandon?: Action;
}

type AnyCommand = Command<unknown, unknown>;
type Request = { start: AnyCommand } | { cancel: string };

/** Actions are pure, so they attach requests to the state. The store removes them immediately. */
type WithRequests = State & { commandRequests?: Request[] };

const request =
  (next: Request): Action =>
  (state: WithRequests) => ({
    ...state,
    commandRequests: [...(state.commandRequests ?? []), next],
  });

export const startCommand = <T, Interim = never>(command: Command<T, Interim>): Action =>
  request({ start: command as AnyCommand });

export const cancelCommand = (name: string): Action => request({ cancel: name });

interface Running {
  command: AnyCommand;
  status: WorkStatus;
  controller: AbortController;
}

/** The running commands of one store. */
export class Commands {
  readonly #running = new Map<string, Running>();

  constructor(private readonly dispatch: (...actions: Action[]) => void) {}

  get isIdle(): boolean {
    return this.#running.size === 0;
  }

  status(name: string): WorkStatus | undefined {
    return this.#running.get(name)?.status;
  }

  /**
   * Carries out the requests in the state, and abandons the commands that are no longer current.
   * Returns the state without the requests, and the actions of the commands that have ended.
   */
  update({ commandRequests = [], ...state }: WithRequests): { state: State; actions: Action[] } {
    const actions = commandRequests.flatMap((each) => {
      if ('cancel' in each) return this.#end(each.cancel, true);
      const ended = this.#end(each.start.name);
      this.#start(each.start);
      return ended;
    });
    for (const [name, { command }] of this.#running)
      if (command.isCurrent?.(state) === false) actions.push(...this.#end(name));
    return { state, actions };
  }

  abandonAll(): Action[] {
    return [...this.#running.keys()].flatMap((name) => this.#end(name));
  }

  async #start(command: AnyCommand): Promise<void> {
    const running = { command, status: { progress: {} }, controller: new AbortController() };
    const { signal } = running.controller;
    this.#running.set(command.name, running);
    // The store has not finished its update yet, so progress must not dispatch synchronously.
    const redraw = () => queueMicrotask(() => this.dispatch());
    let value: unknown;
    try {
      value = await runWork(command, signal, running.status, redraw);
    } catch (error) {
      if (signal.aborted && error === signal.reason) return;
      if (!signal.aborted) this.dispatch(...this.#end(command.name));
      throw error;
    }
    if (signal.aborted) return;
    this.#running.delete(command.name);
    this.dispatch(command.onDone(value));
  }

  #end(name: string, isByUser = false): Action[] {
    const running = this.#running.get(name);
    if (!running) return [];
    const { command, status, controller } = running;
    this.#running.delete(name);
    const action = (isByUser && command.onCancel?.(status.interim)) || command.onAbandon;
    controller.abort();
    return action ? [action] : [];
  }
}

/** Describes a running command for a progress bar with a Cancel button. */
export function commandBusy(scope: Scope, name: string, title: Message): Busy | undefined {
  const progress = scope.command(name)?.progress;
  return progress && { title, progress, cancel: cancelCommand(name) };
}
