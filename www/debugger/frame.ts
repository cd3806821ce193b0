// The sandbox in a browser: a frame with no origin and no network, which starts workers.

import { addressOf } from '../engine/add-ons.js';
import type { Failure } from './api.js';
import { type Sandbox, within } from './platform.js';

const FILE = 'nqueens-sandbox.html';
const LOAD_SECONDS = 60;
/**
 * After its `load` event, a working frame replies within this time, unless the device is very busy.
 */
const USUAL_SECONDS = 0.5;
const BUSY_SECONDS = 5;

class Frame implements Sandbox {
  readonly element = document.createElement('iframe');

  get isOpen(): boolean {
    return this.element.isConnected;
  }

  spawn(source: string): MessagePort {
    const { port1, port2 } = new MessageChannel();
    this.element.contentWindow?.postMessage(source, '*', [port2]);
    return port1;
  }

  close(): void {
    this.element.remove();
  }
}

export async function openFrame(signal: AbortSignal): Promise<Sandbox | Failure> {
  const address = addressOf(FILE);
  const frame = new Frame();
  const { element } = frame;
  element.sandbox.add('allow-scripts');
  element.style.setProperty('display', 'none', 'important');
  element.src = address;
  let isReady = false;
  try {
    await within(LOAD_SECONDS, signal, (done) => {
      element.onload = done;
      document.documentElement.append(element);
    });
    // An empty source starts no worker. The frame only replies, to show that it is working.
    const port = frame.spawn('');
    const answer = new Promise((resolve) => {
      port.onmessage = resolve;
    });
    const answers = async (seconds: number) =>
      (await within(seconds, signal, (done) => answer.then(done))) !== undefined;
    isReady = await answers(USUAL_SECONDS);
    const failure = isReady ? undefined : await failureOfServer(address, signal);
    isReady ||= !failure && (await answers(BUSY_SECONDS));
    return isReady ? frame : (failure ?? { kind: 'sandboxMissing', address });
  } finally {
    if (!isReady) frame.close();
  }
}

/**
 * An iframe does not report why it failed to load, so look for the cause in the response headers.
 */
async function failureOfServer(address: string, signal: AbortSignal): Promise<Failure | undefined> {
  const response = await fetch(address, { signal }).catch(() => undefined);
  if (!response) return undefined;
  if (!response.ok) return { kind: 'sandboxMissing', address };
  const options = response.headers.get('X-Frame-Options')?.toLowerCase();
  const isOwn = new URL(response.url).origin === origin && window === window.top;
  if (options && !(options === 'sameorigin' && isOwn))
    return { kind: 'sandboxRefused', address, header: 'X-Frame-Options' };
  const header = 'Content-Security-Policy';
  const isStrict = /frame-ancestors '?none|(script|default)-src(?![^;]*unsafe-inline)/;
  return isStrict.test(response.headers.get(header) ?? '')
    ? { kind: 'sandboxRefused', address, header }
    : undefined;
}
