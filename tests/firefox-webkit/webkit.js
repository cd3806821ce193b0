// WebKitGTK's MiniBrowser on a virtual screen, through the WebDriver protocol.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { installWebKit } from '../../scripts/lib/browsers.js';
import { eventually } from './eventually.js';

/** The protocol's codes for the keys that are not characters. */
const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Escape: '\uE00C',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
};

const GTK_FILES = {
  // WebKit reads this as a wish for reduced motion.
  'settings.ini': '[Settings]\ngtk-enable-animations=false',
  // The toolbar would keep the window wider than a phone.
  'gtk.css': '* { min-width: 0; margin: 0; padding: 0; border: 0; }',
};

/** Starts a program in a group of its own, so that `stop` ends its children too. */
function start(program, args, env) {
  const child = spawn(program, args, { env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
  const ended = once(child, 'close');
  const stop = () => {
    process.off('exit', stop);
    try {
      process.kill(-child.pid);
    } catch {
      // It has ended by itself.
    }
    return ended;
  };
  process.on('exit', stop);
  return { lines: createInterface(child.stdout), ended, stop };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** A home folder that keeps the user's own settings out. */
function makeHome() {
  const home = mkdtempSync(join(tmpdir(), 'nqueens-webkit-'));
  const settings = join(home, '.config', 'gtk-3.0');
  mkdirSync(settings, { recursive: true });
  for (const [name, text] of Object.entries(GTK_FILES)) writeFileSync(join(settings, name), text);
  process.on('exit', () => rmSync(home, { recursive: true, force: true }));
  return home;
}

/** Starts the screen and the driver. `send` posts a command, or gets one that has no body. */
async function startDriver() {
  const { driver: driverPath, xvfb } = await installWebKit();
  // A signal would end Node without the exit handlers.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

  const screen = start(xvfb, [
    '-displayfd',
    '1',
    '-nolisten',
    'tcp',
    '-screen',
    '0',
    '1920x1200x24',
  ]);
  const [display] = await Promise.race([
    once(screen.lines, 'line'),
    screen.ended.then(() => Promise.reject(new Error('Xvfb did not start'))),
  ]);
  const port = await freePort();
  const driver = start(driverPath, [`--port=${port}`, '--host=127.0.0.1'], {
    PATH: process.env.PATH,
    HOME: makeHome(),
    LANG: 'C.UTF-8',
    DISPLAY: `:${display}`,
    // Otherwise GTK starts a session bus that outlives the tests.
    DBUS_SESSION_BUS_ADDRESS: 'disabled:',
    NO_AT_BRIDGE: '1',
  });

  const send = async (path, body) => {
    const request = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  return { send, stop: () => driver.stop().then(screen.stop) };
}

async function startSession({ send }) {
  await eventually(async () => (await send('status')).ready, true);
  return send('session', { capabilities: { alwaysMatch: { timeouts: { script: 180_000 } } } });
}

/** @returns {Promise<import('./page.js').Engine>} */
export async function launchWebKit() {
  const driver = await startDriver();
  const { sessionId, capabilities } = await startSession(driver).catch(async (error) => {
    await driver.stop();
    throw error;
  });

  const send = (path, body) => driver.send(`session/${sessionId}/${path}`, body);
  const evaluate = (expression) =>
    send('execute/sync', { script: `return ${expression}`, args: [] });
  const act = (type, actions) => send('actions', { actions: [{ type, id: type, actions }] });
  const moveTo = (x, y) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
  const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
  const strokes = (type, keys) => keys.map((key) => ({ type, value: KEYS[key] ?? key }));
  const toolbarHeight = await evaluate('outerHeight - innerHeight');
  return {
    version: `WebKitGTK/${capabilities.browserVersion}`,
    goto: (url) => send('url', { url }),
    resize: (width, height) => send('window/rect', { width, height: height + toolbarHeight }),
    evaluate,
    clickAt: (x, y) => act('pointer', [moveTo(x, y), down, up]),
    // WebKitGTK's driver has no touch.
    tapAt: (x, y) => act('pointer', [moveTo(x, y), down, up]),
    drag: (from, to) => act('pointer', [moveTo(...from), down, moveTo(...to), up]),
    chord: (keys) =>
      act('key', [...strokes('keyDown', keys), ...strokes('keyUp', keys.toReversed())]),
    screenshot: async () => Buffer.from(await send('screenshot'), 'base64'),
    close: driver.stop,
  };
}
