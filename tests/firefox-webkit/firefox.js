// Firefox, through Puppeteer and WebDriver BiDi.

import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installFirefox, installPuppeteer } from '../../scripts/lib/browsers.js';

const PREFERENCES = {
  // Puppeteer relaxes this, which would make file:// easier than it is for a user.
  'security.fileuri.strict_origin_policy': true,
  'ui.prefersReducedMotion': 1,
  'print.always_print_silent': true,
  print_printer: 'Mozilla Save to PDF',
  'print.printer_Mozilla_Save_to_PDF.print_to_file': true,
  'print.printer_Mozilla_Save_to_PDF.print_to_filename': join(tmpdir(), 'nqueens-printed.pdf'),
  // The tests name no host, so this stops only Firefox's own requests.
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'toolkit.telemetry.enabled': false,
  'app.update.auto': false,
};

/** @returns {Promise<import('./page.js').Engine>} */
export async function launchFirefox() {
  const executablePath = await installFirefox();
  installPuppeteer();
  const { launch } = await import('puppeteer-core');
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    extraPrefsFirefox: PREFERENCES,
    timeout: 180_000,
  });
  const [tab] = await browser.pages();
  return {
    version: await browser.version(),
    goto: (url) => tab.goto(url, { timeout: 120_000 }),
    resize: (width, height) => tab.setViewport({ width, height }),
    evaluate: (expression) => tab.evaluate(expression),
    clickAt: (x, y) => tab.mouse.click(x, y),
    tapAt: (x, y) => tab.touchscreen.tap(x, y),
    async drag(from, to) {
      await tab.mouse.move(...from);
      await tab.mouse.down();
      await tab.mouse.move(...to, { steps: 4 });
      await tab.mouse.up();
    },
    async chord(keys) {
      for (const key of keys) await tab.keyboard.down(key);
      for (const key of keys.toReversed()) await tab.keyboard.up(key);
    },
    screenshot: () => tab.screenshot(),
    close: () => browser.close(),
  };
}
