// What a journey can do to a page, the same in every engine.

import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { eventually } from './eventually.js';
import * as inPage from './in-page.js';

/**
 * The little that differs between the browsers. Points are in CSS pixels of the viewport.
 * @typedef {object} Engine
 * @property {string} version
 * @property {(url: string) => Promise<unknown>} goto
 * @property {(width: number, height: number) => Promise<unknown>} resize
 * @property {(expression: string) => Promise<unknown>} evaluate
 * @property {(x: number, y: number) => Promise<unknown>} clickAt
 * @property {(x: number, y: number) => Promise<unknown>} tapAt
 * @property {(from: number[], to: number[]) => Promise<unknown>} drag
 * @property {(keys: string[]) => Promise<unknown>} chord holds the keys down in order, then lets go
 * @property {() => Promise<Uint8Array>} screenshot
 * @property {() => Promise<unknown>} close
 */

/**
 * A selector is CSS, matched in the first `<n-queens>`'s shadow root and then in the document.
 * `button:text(Hint)` also asks for that `aria-label`, or else that text. Actions wait for their target.
 */
export class Page {
  #engine;
  #siteUrl;
  #errors = [];

  /** @param {Engine} engine */
  constructor(engine, siteUrl) {
    this.#engine = engine;
    this.#siteUrl = siteUrl;
  }

  /** Loads a link of the site, such as `#n=6`, or any whole URL. */
  async open(link = '', { width = 1366, height = 768 } = {}) {
    await this.#keepErrors();
    // Another hash alone would not load the page afresh.
    await this.#engine.goto('about:blank');
    await this.#engine.resize(width, height);
    await eventually(() => this.evaluate(() => [innerWidth, innerHeight]), [width, height]);
    await this.#engine.goto(new URL(link, this.#siteUrl).href);
    await this.evaluate(inPage.recordErrors);
    await this.evaluate(inPage.prepareSite);
  }

  /** What the pages have thrown since they loaded, or their policy has refused. */
  async takeErrors() {
    await this.#keepErrors();
    return this.#errors.splice(0);
  }

  /** Runs a function in the page. Its arguments and result travel as JSON. */
  evaluate(act, ...args) {
    return this.#run(`(${act})(...${JSON.stringify(args)})`);
  }

  /** Like `evaluate`, with the element first. */
  async on(selector, act, ...args) {
    await eventually(async () => {
      assert.ok(await this.#run(`Boolean(${this.#find(selector)})`), `${selector} is missing`);
    });
    return this.#run(`(${act})(${this.#find(selector)}, ...${JSON.stringify(args)})`);
  }

  text(selector) {
    return this.on(selector, (element) => element.textContent.trim());
  }

  /** It waits for the target to rest, since the click goes to a point and not to the element. */
  async click(selector) {
    const locate = () => this.#run(`(${inPage.uncoveredCentre})(${this.#find(selector)})`);
    let centre;
    await eventually(async () => {
      centre = await locate();
      assert.ok(centre, `${selector} is missing, hidden or covered`);
      await this.evaluate(inPage.twoFrames);
      assert.deepEqual(await locate(), centre, `${selector} keeps moving`);
    });
    await this.clickAt(...centre);
  }

  clickAt(x, y) {
    return this.#engine.clickAt(x, y);
  }

  /** Replaces a field's text, key by key. */
  async type(selector, text) {
    await this.click(selector);
    await this.on(selector, (field) => field.select());
    await this.press('Backspace');
    for (const key of text) await this.#engine.chord([key === '\n' ? 'Enter' : key]);
  }

  /** Each is a key's name, or a chord such as `Control+z`. */
  async press(...chords) {
    for (const chord of chords) await this.#engine.chord(chord.split(/(?<=.)\+/));
  }

  /** The queens that the pixels of an n×n board show, and the centres of its squares. */
  board(n) {
    return this.on('canvas', inPage.readBoard, n);
  }

  async clickSquare(n, [row, col]) {
    await this.#engine.clickAt(...(await this.board(n)).centres[row][col]);
  }

  async tapSquare(n, [row, col]) {
    await this.#engine.tapAt(...(await this.board(n)).centres[row][col]);
  }

  async dragSquare(n, from, to) {
    const { centres } = await this.board(n);
    await this.#engine.drag(...[from, to].map(([row, col]) => centres[row][col]));
  }

  /** Saves the viewport as a PNG file. */
  async screenshot(path) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, await this.#engine.screenshot());
  }

  #find(selector) {
    return `(${inPage.find})(${JSON.stringify(selector)})`;
  }

  /** The protocols disagree on `undefined` and on nested values, so both get text. */
  async #run(expression) {
    const json = await this.#engine.evaluate(
      `(async () => JSON.stringify({ value: await ${expression} }))()`,
    );
    return JSON.parse(json).value;
  }

  async #keepErrors() {
    this.#errors.push(...(await this.evaluate(() => window.recordedErrors?.splice(0) ?? [])));
  }
}
