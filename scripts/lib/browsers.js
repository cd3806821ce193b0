// Firefox, WebKit and what drives them, for tests/firefox-webkit.

import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { aptCommand, tryApt } from './programs.js';
import { fail, findProgram, isProgram, root } from './run.js';
import { installLocked } from './setup.js';

/** While another install runs, apt waits for only one of its locks, and fails on the others. */
const APT_ATTEMPTS = 4;
const APT_PAUSE_MS = 20_000;

const FIREFOX_APPS = [
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];

/** @param {string} debianPackage */
function tryLeanApt(debianPackage) {
  if (process.env.APT_CONFIG) return tryApt(debianPackage);
  process.env.APT_CONFIG = join(root, 'tests', 'firefox-webkit', 'apt.conf');
  tryApt(debianPackage);
  delete process.env.APT_CONFIG;
}

/**
 * What `find` gives, after installing a Debian package if need be.
 * @param {string} debianPackage
 * @param {() => string | undefined} find
 */
async function install(debianPackage, find) {
  const canInstall = !find() && aptCommand();
  for (let attempt = 0; canInstall && attempt < APT_ATTEMPTS && !find(); attempt++) {
    if (attempt > 0) await sleep(APT_PAUSE_MS);
    tryLeanApt(debianPackage);
  }
  return find();
}

/** The path of a Firefox, which is installed first if there is none. */
export async function installFirefox() {
  const chosen = process.env.FIREFOX;
  if (chosen) return isProgram(chosen) ? chosen : fail(`FIREFOX is not a program: ${chosen}`);
  const find = () => findProgram(['firefox-esr', 'firefox']) ?? FIREFOX_APPS.find(isProgram);
  return (
    (await install('firefox-esr', find)) ??
    fail(
      'Install Firefox (on Debian: sudo apt-get install firefox-esr), or set FIREFOX to its path.',
    )
  );
}

/** The paths of WebKitGTK's driver and of the X server that it needs, installed if need be. */
export async function installWebKit() {
  const driver = await install('webkit2gtk-driver', () => findProgram(['WebKitWebDriver']));
  const xvfb = driver && (await install('xvfb', () => findProgram(['Xvfb'])));
  if (driver && xvfb) return { driver, xvfb };
  return fail(
    'The WebKit tests need Linux, with WebKitWebDriver and Xvfb on PATH. On Debian:\n' +
      '  sudo apt-get install webkit2gtk-driver xvfb',
  );
}

/** Puppeteer has a lock file of its own, so that a build does not wait for it. */
export function installPuppeteer() {
  installLocked(join(root, 'tests', 'firefox-webkit'), 'Puppeteer');
}
