import { type Endpoint, type Remote, wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { nodeThreads } from '../host.js';
import { trustedUrl } from '../trusted.js';
import type { WasmModule } from '../wasm/module.js';
import type { Service, SliceName } from './worker.js';

/** Every call is short, so a worker that takes longer to reply has died or never started. */
const REPLY_TIMEOUT_MS = 3000;
const GRACE_MS = 100;

interface Spawned {
  endpoint: Endpoint;
  terminate(): void;
}

/** The bundler inlines the whole source at each use of `WORKER_SOURCE`, so use it only once. */
const SOURCE = WORKER_SOURCE;
let sourceUrl: string | undefined;

function spawn(onDeath: () => void): Spawned {
  const threads = nodeThreads();
  if (threads) {
    // Without `execArgv`, a flag such as --input-type would change how the source is read.
    const worker = new threads.Worker(SOURCE, { eval: true, execArgv: [] });
    worker.on('error', onDeath).on('exit', onDeath);
    // Only the timer of a pending call keeps the process alive. A new listener undoes `unref`.
    queueMicrotask(() => worker.unref());
    return { endpoint: nodeEndpoint(worker), terminate: () => void worker.terminate() };
  }
  // A blob works from file:// and for a script from another origin, where a URL would not.
  sourceUrl ??= trustedUrl(URL.createObjectURL(new Blob([SOURCE], { type: 'text/javascript' })));
  const worker = new Worker(sourceUrl);
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    onDeath();
  });
  return { endpoint: worker, terminate: () => worker.terminate() };
}

/** One worker, whose calls reject if it dies. It takes one call at a time. */
export class Thread {
  readonly #worker: Spawned;
  readonly #service: Remote<Service>;
  /** The ids of the wasm modules that the worker has been sent. */
  readonly #modules = new Set<string>();
  #isDead = false;
  #abandonCall?: () => void;

  private constructor() {
    this.#worker = spawn(() => this.stop());
    this.#service = wrap<Service>(this.#worker.endpoint);
  }

  /** Starts a worker. Rejects if the environment does not allow workers. */
  static async start(): Promise<Thread> {
    const thread = new Thread();
    await thread.#watch(thread.#service.ping());
    return thread;
  }

  async run(module: WasmModule<unknown>, name: SliceName, args: unknown[]): Promise<unknown> {
    if (!this.#modules.has(module.id)) {
      await this.#watch(this.#service.instantiate(module.id, module.source.bytes()));
      this.#modules.add(module.id);
    }
    return this.#watch(this.#service.run(name, args));
  }

  stop(): void {
    this.#isDead = true;
    this.#worker.terminate();
    this.#abandonCall?.();
  }

  async #watch<T>(call: Promise<T>): Promise<T> {
    // If this thread was blocked, the reply may be queued behind the timeout, so wait once more.
    const startGracePeriod = () => {
      timer = setTimeout(() => this.stop(), GRACE_MS);
    };
    let timer = setTimeout(startGracePeriod, this.#isDead ? 0 : REPLY_TIMEOUT_MS);
    try {
      return await new Promise<T>((resolve, reject) => {
        this.#abandonCall = () => reject(new Error('The worker stopped'));
        call.then(resolve, reject);
      });
    } catch (error) {
      this.stop();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }
}
