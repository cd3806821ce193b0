import { join } from 'node:path';
import { tryApt } from './programs.js';
import { fail, findProgram, isProgram, root, say, succeeds } from './run.js';

/** The headless shell first: it opens a page several times as fast as a whole browser. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];
const APPS = [
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

async function findChromium() {
  const chosen = process.env.CHROMIUM;
  if (chosen) return isProgram(chosen) ? chosen : fail(`CHROMIUM is not a program: ${chosen}`);
  const { chromium } = await import('playwright-core');
  return findProgram(NAMES) ?? [...APPS, chromium.executablePath()].find(isProgram);
}

/** The path of a Chromium, which is installed first if there is none. */
export async function installChromium() {
  const found = await findChromium();
  if (found) return found;
  say('The browser tests need Chromium. To use your own, stop now and set CHROMIUM to its path.');
  tryApt('chromium-headless-shell');
  if (!(await findChromium())) {
    const playwright = join(root, 'node_modules', 'playwright-core', 'cli.js');
    succeeds(process.execPath, [playwright, 'install', '--no-shell', 'chromium']);
  }
  return (await findChromium()) ?? fail('Install Chromium or Chrome, or set CHROMIUM to its path.');
}

/** @param {string[]} flags */
export async function launchChromium(...flags) {
  const { chromium } = await import('playwright-core');
  return chromium.launch({
    executablePath: await installChromium(),
    args: ['--disable-quic', ...flags],
  });
}
