// Prints what a built checkout gives: node tests/release/record.js FOLDER > tests/release/COMMIT.json

import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchChromium } from '../../scripts/lib/chromium.js';
import { observeFunctions } from './functions.js';
import * as observers from './page.js';

const load = (path) => import(pathToFileURL(resolve(process.argv[2], path)));
const { serve } = await load('scripts/lib/serve.js');
const [{ server, url }, browser] = await Promise.all([serve(0), launchChromium()]);
const newPage = () => browser.newPage({ viewport: { width: 1366, height: 768 } });
const page = await newPage();

const record = {
  functions: await observeFunctions(await load('dist/index.js')),
  element: await observers.observeElement(page, url),
  links: await observers.observeLinks(page, url),
  snippets: await observers.observeSnippets(page, url, await observers.takeSnippets(page, url)),
  storage: await observers.observeStorage(
    await newPage(),
    url,
    await observers.takeStorage(page, url),
  ),
  challenges: await observers.observeChallenges(page, url),
};
console.log(JSON.stringify(record, null, 2));
await browser.close();
server.close();
