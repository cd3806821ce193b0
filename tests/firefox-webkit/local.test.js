import { localSearch } from '../../dist/index.js';
import { button, journey, paints, says } from './journey.js';

journey('a seed gives the run that it gives in Node', async (page) => {
  const { queens, steps } = await localSearch(8, { method: 'annealing', seed: 7 });
  await page.open(`#mode=local&method=annealing&seed=7&step=${steps}`);
  await paints(
    page,
    8,
    queens.map((col, row) => [row, col]),
  );
});

journey('a large board is solved, and its queen is followed', async (page) => {
  await page.open('#mode=local&n=100000');
  await says(page, '.sentence', /The attacked queen on row/);
  await page.click(button('Follow the queen'));
  await says(page, '.sight', /^Rows [\d,]+–/);
  await page.press('End');
  await says(page, '.sentence', /^Solved/);
});
