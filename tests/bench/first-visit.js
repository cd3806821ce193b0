// A first visit on a slow phone: 1.6 Mbit/s, 150 ms of latency, and the CPU slowed four times.

import { root } from '../../scripts/lib/run.js';
import { siteOf } from './server.js';

const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 94_000,
};

/** `working` resolves after the first frame that has the board painted and a usable Next button. */
function watchBoard() {
  let isPainted = false;
  const { fill } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fill = function (...args) {
    isPainted = true;
    fill.apply(this, args);
  };
  window.working = new Promise((resolve) => {
    const hasNext = () =>
      document.querySelector('n-queens')?.shadowRoot?.querySelector('.next[aria-disabled=false]');
    const finish = () => {
      const files = ['navigation', 'resource'].flatMap((type) =>
        performance.getEntriesByType(type),
      );
      const bytes = files.reduce((sum, { transferSize }) => sum + transferSize, 0);
      resolve({ ms: performance.now(), KB: bytes / 1000 });
    };
    const look = () =>
      setTimeout(() => (isPainted && hasNext() ? finish() : requestAnimationFrame(look)));
    requestAnimationFrame(look);
  });
}

/** Returns the `ms` from the start of navigation until the board works, and the `KB` until then. */
export async function firstVisit(browser, checkout = root) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.addInitScript(watchBoard);
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', NETWORK);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  // A new tab keeps the browser's other processes busy for a moment.
  await page.waitForTimeout(500);
  await page.goto(await siteOf(checkout), { waitUntil: 'commit' });
  const result = await page.evaluate(() => window.working);
  await page.close();
  return result;
}
