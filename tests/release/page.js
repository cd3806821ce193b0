// What the element and the page give, as far as scripts, links and snippets can depend on it.
// Each function takes a blank browser page and the address of a build's index.html.

/** An element's markup, then what a script does to it, one statement in each task. */
const SCRIPTS = [
  [
    'solution="47"',
    'el.next()',
    'el.previous(); el.previous()',
    'el.solution = -1',
    'el.solution = 500',
    'el.solution = 500; el.n = 10',
    'el.n = 9; el.n = 10',
    'el.n = 6',
    'el.n = 8; el.pinned = [[0, 0]]; el.solution = 3',
    'el.pinned = ""',
    'el.next(); el.fundamental = true',
    'el.blocked = "a8 0,1"',
    'el.theme = "dark"; el.labels = "chess"; el.panels = "size"',
    'el.n = 33',
    'el.removeAttribute("n")',
  ],
  ['pinned="9,9"', 'el.n = 10', 'el.pinned = "b4"', 'el.n = 9'],
  [
    'n="6" mode="search" step="40" code="cpp"',
    'el.next()',
    'el.algorithm = "scan"',
    'el.algorithm = "bitmask"',
    'el.algorithm = "fewest"; el.step = 9',
    'el.range = "20-30"',
    'el.step = 99',
    'el.range = ""; el.step = 99999',
    'el.mode = "solutions"; el.solution = 2',
    'el.mode = "search"',
    'el.pinned = "0,1"',
  ],
  [
    'n="5" mode="play" pinned="0,0" placed="1,2"',
    'el.placed = [[1, 2], [2, 4]]',
    'el.previous()',
    'el.next()',
    'el.n = 6',
    'el.previous()',
    'el.show = "attacks"',
    'el.mode = "solutions"',
    'el.mode = "play"',
  ],
  [
    'mode="check" answer="0 2 4 1 3" show="missing" solution="-1"',
    'el.previous()',
    'el.answer = "[0,1,2,3] [1,3,0,2] [2,0,3,1]"; el.show = "right"',
    'el.next()',
    'el.show = "right transposed"',
    'el.mode = "solutions"',
    'el.mode = "check"',
  ],
  [
    'mode="local" method="hill-climbing" seed="3" step="2"',
    'el.next()',
    'el.sideways = 100; el.step = 47',
    'el.start = [4, 5, 6, 3, 4, 5, 6, 5]',
    'el.show = "by-columns"',
    'el.method = "min-conflicts"; el.n = 40',
  ],
  ['n="4" mode="search" show="predict"', 'el.next()', 'el.next()', 'el.previous()'],
  ['n="4" mode="search" show="lines first" step="3"', 'el.next()', 'el.next()', 'el.next()'],
  ['lesson="recipe/2"', 'el.next()', 'el.lesson = "symmetry/4"', 'el.lesson = ""'],
  ['n="1" autoplay', 'el.next()', 'el.autoplay = true', 'el.autoplay = false'],
];

const LINKS = [
  '',
  '#n=8&solution=47',
  '?n=6&solution=3#n=8',
  '#n=8&amp;solution=-2&unknown=1',
  '#n=14&solution=200000',
  '#n=24&solution=-2',
  '#n=10&solution=3&fundamental&pinned=0,2&blocked=1,5&labels=chess&theme=dark',
  '#solution=47&fundamental=false&show=heat&embed',
  '#pinned=B4%20D5&panels=size+gallery',
  '#n=33&solution=93',
  '#n=8&mode=search&algorithm=flags&step=27&panels=code+variables',
  '#n=8&mode=search&algorithm=merged&step=982&pinned=0,3',
  '#n=6&mode=search&algorithm=bitmask&step=5&range=10-14&code=cpp&embed',
  '#n=32&mode=search&algorithm=fewest&step=2000000&show=compare',
  '#n=6&mode=play&pinned=0,1&blocked=5,5&placed=1,3+2,5&show=attacks',
  '#mode=check&answer=1,3,0,2%0A1,3,2,0%0A2,0,3,1%0A2,1,3,0&solution=2',
  '#mode=check&solution=3&show=missing+transposed&answer=0+2+4+1+3',
  '#n=8&mode=local&method=annealing&seed=9&step=40&temperature=3&cooling=0.95',
  '#n=6&mode=local&method=genetic&seed=2&step=3&population=30&code=javascript&embed',
  '#n=6&mode=search&algorithm=forward&step=7&pinned=0,1&show=given+first&marks=1,3&caption=Look',
  '#n=5&mode=play&blocked=0,0&hints=asked&locked&labels=one',
  '#n=4&mode=debug&code=javascript&program=solve(4)',
  '#lesson=call-stack/5',
  '#lesson=local-search/3&theme=dark',
];

const SHARED = [
  LINKS[1],
  LINKS[6],
  LINKS[12].replace('&embed', ''),
  LINKS[14],
  LINKS[15],
  LINKS[17],
  LINKS[19],
];

/** The size, the clues, the level and the number. */
const CHALLENGES = [
  [4, 'Pinned queens', 'Easy', 0],
  [8, 'Pinned queens', 'Easy', 7],
  [8, 'Pinned queens', 'Medium', 4693],
  [12, 'Pinned queens', 'Hard', 4294967295],
  [6, 'Blocked squares', 'Easy', 1],
  [7, 'Blocked squares', 'Medium', 25],
  [8, 'Blocked squares', 'Hard', 9999],
  [32, 'Pinned queens', 'Hard', 12],
];

/** The labels that these functions look for. They override ours, so that ours can be reworded. */
const LABELS = `
cell = { $square }: { $piece }
task = Place { $n } queens on the board
solutions-heat = Heat map
search-next-backtrack = Next backtrack
play-shade = Shade attacked
challenge-pinned = Pinned queens
challenge-blocked = Blocked squares
challenge-easy = Easy
challenge-medium = Medium
challenge-hard = Hard
challenge-number = Challenge number
`;

const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Waits until the element has been free of progress bars for a few frames. */
const settled = (board) =>
  board.evaluate(async (board) => {
    const isBusy = () => !board.shadowRoot || board.shadowRoot.querySelector('progress');
    for (let calm = 0; calm < 3; calm = isBusy() ? 0 : calm + 1)
      await new Promise(requestAnimationFrame);
  });

/** The named properties, the queens, and whether there is a notice. */
async function look(frame, names) {
  const board = frame.locator('n-queens');
  await settled(board);
  return board.evaluate((board, names) => {
    const notice = board.shadowRoot.querySelector('[role=alert]') ? 'notice' : [];
    const values = names.filter((name) => board[name]).map((name) => `${name}=${board[name]}`);
    return [...values, `queens=${board.queens.join(' ')}`].concat(notice).join('; ');
  }, names);
}

/** What only each panel has. */
const PANELS = {
  about: '.body p:text-matches("^Place .* queens on")',
  tools: '[part=panels] button:text-matches("^(Heat map|Next backtrack|Shade attacked)")',
  gallery: 'section.gallery',
  images: 'section.images',
  text: 'section.text',
  code: 'section.code',
  variables: 'section.variables',
  tree: 'section.tree',
  compare: 'section.comparison',
  challenge: 'section.challenge',
  answer: 'textarea[aria-invalid]',
  verdict: 'section.judged',
};

/** The panels on show, or under a tab. */
async function panelsOn(frame) {
  const found = new Set();
  for (const tab of [undefined, ...(await frame.locator('.deck > .tabs button').all())]) {
    await tab?.click();
    for (const [name, selector] of Object.entries(PANELS))
      if ((await frame.locator(selector).count()) > 0) found.add(name);
  }
  return [...found].sort();
}

/** A page may respell a link's values, so squares count by what the board holds. */
async function lookAtBoard(frame) {
  const names = ['n', 'mode', 'solution', 'fundamental', 'algorithm', 'step', 'range', 'code'];
  const seen = await look(frame, [...names, 'show', 'labels', 'theme', 'answer']);
  const panels = await panelsOn(frame);
  await frame.getByRole('grid').focus();
  const count = (hasText) => frame.getByRole('gridcell').filter({ hasText }).count();
  return `${seen}; pinned×${await count('pinned')}; blocked×${await count('blocked')}; panels=${panels}`;
}

const prepared = new WeakSet();

/** As in a new tab, unless the window has a name. */
async function open(page, url) {
  if (!prepared.has(page)) {
    prepared.add(page);
    await page.addInitScript((messages) => {
      if (location.host && !window.name) sessionStorage.clear();
      window.NQueensCatalogues = [{ lang: 'en', messages }];
    }, LABELS);
  }
  await page.goto('about:blank');
  await page.goto(url);
}

/** A page beside index.html, with this body. */
async function openHost(page, site, body) {
  const url = new URL('host', site).href;
  await page.route(url, (route) => route.fulfill({ body, contentType: 'text/html' }));
  await open(page, url);
}

export async function observeElement(page, site) {
  const observed = {};
  for (const [markup, ...statements] of SCRIPTS) {
    const script = '<script src="dist/nqueens.js"></script>';
    await openHost(page, site, `${script}<n-queens ${markup}></n-queens>`);
    const names = await page.evaluate(() => {
      window.changes = 0;
      document.addEventListener('change', () => window.changes++);
      return `n mode solution fundamental algorithm step range code pinned blocked placed show
        labels theme panels autoplay answer`.split(/\s+/);
    });
    observed[markup] = [await look(page, names)];
    for (const statement of statements) {
      const attributes = await page.locator('n-queens').evaluate(async (el, statement) => {
        window.changes = 0;
        new Function('el', statement)(el);
        await el.updateComplete;
        return el.getAttributeNames().sort();
      }, statement);
      const seen = await look(page, names);
      const changes = await page.evaluate(() => window.changes);
      observed[markup].push(`${statement} → ${seen}; has ${attributes}; changed=${changes > 0}`);
    }
  }
  return observed;
}

export async function observeLinks(page, site) {
  const observed = {};
  for (const link of LINKS) {
    await open(page, site + link);
    observed[link] = await lookAtBoard(page);
  }
  return observed;
}

/** What Share writes, with the page's address as index.html. */
export async function takeSnippets(page, site) {
  const snippets = [];
  for (const link of SHARED) {
    await open(page, site + link);
    await button(page, 'Share').click();
    for (const kind of ['Iframe', 'Script']) {
      await button(page, kind).click();
      snippets.push((await page.locator('dialog pre').textContent()).replace(site, 'index.html'));
      if (kind === 'Iframe') await button(page, 'Board only').click();
    }
  }
  return snippets;
}

export async function observeSnippets(page, site, snippets) {
  const observed = {};
  for (const snippet of snippets) {
    await openHost(page, site, snippet.replace('"nqueens.js"', '"dist/nqueens.js"'));
    const frame = snippet.startsWith('<iframe') ? page.frameLocator('iframe') : page;
    observed[snippet] = await lookAtBoard(frame);
  }
  return observed;
}

export async function observeChallenges(page, site) {
  const observed = {};
  for (const [n, clues, level, number] of CHALLENGES) {
    await open(page, `${site}#n=${n}&mode=play`);
    await button(page, clues).click();
    await button(page, level).click();
    await page.getByRole('textbox', { name: 'Challenge number' }).fill(`${number}`);
    await page.keyboard.press('Enter');
    observed[`${n}, ${clues}, ${level}, ${number}`] = await look(page, ['pinned', 'blocked']);
  }
  return observed;
}

const MODES = ['solutions', 'search', 'local', 'debug', 'check', 'play'];

/** What the page stores after a visit to every mode, with the site's URL as index.html. */
export async function takeStorage(page, site) {
  await open(page, site + LINKS[1]);
  for (const link of [10, 17, 21, 15, 14].map((index) => LINKS[index])) {
    await settled(page.locator('n-queens'));
    await page.evaluate((link) => location.assign(link), link);
  }
  await settled(page.locator('n-queens'));
  await page.evaluate(() => document.querySelector('n-queens').previous());
  await page.waitForTimeout(500);
  const stored = await page.evaluate(() => {
    dispatchEvent(new Event('pagehide'));
    return { link: location.hash, session: { ...sessionStorage }, entry: history.state };
  });
  const local = { 'n-queens': JSON.stringify({ version: 1, wins: ['4', '5 blocked easy 1'] }) };
  return [JSON.stringify({ ...stored, local }).replaceAll(site, 'index.html')];
}

export async function observeStorage(page, site, records) {
  const observed = {};
  for (const record of records) {
    const stored = JSON.parse(record.replaceAll('index.html', site));
    await openHost(page, site, '');
    await page.evaluate(({ session, local, entry, link }) => {
      window.name = 'keeps its storage';
      Object.assign(sessionStorage, session);
      Object.assign(localStorage, local);
      history.replaceState(entry, '', `/${link}`);
    }, stored);
    await page.reload();
    observed[record] = [];
    for (const mode of [undefined, ...MODES]) {
      await settled(page.locator('n-queens'));
      if (mode)
        await page.locator('n-queens').evaluate((el, mode) => el.setAttribute('mode', mode), mode);
      const names = ['mode', 'n', 'solution', 'step', 'seed', 'answer', 'program', 'placed'];
      observed[record].push(await look(page, names));
    }
    await page.locator('n-queens').evaluate((board) => board.next());
    observed[record].push(await look(page, ['placed']), await page.locator('.won').count());
  }
  return observed;
}
