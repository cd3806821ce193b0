import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { installPython } from '../../scripts/lib/programs.js';
import { naiveSolutions } from '../api/oracle.js';
import { open, www } from '../state/headless.js';

const { localListingOf } = www;
const METHODS = ['min-conflicts', 'hill-climbing', 'annealing', 'genetic'];

test('each listing runs as it is copied, with the settings on show, and marks every step', async () => {
  const solutions = naiveSolutions(5).map(String);
  for (const method of METHODS) {
    const board = await open(
      `mode=local&method=${method}&n=5&restarts=500&population=30&cooling=0.9995&limit=9000`,
    );
    for (const [language, ...command] of [
      ['python', installPython(), '-c'],
      ['javascript', process.execPath, '-e'],
    ]) {
      const lines = localListingOf(board.model.settings, language);
      const source = lines
        .flatMap(({ tokens }) => tokens.map((token) => [token].flat().at(-1)))
        .join('');
      assert.match(source, /n = 5\b.*limit = 9000\b/s);
      const printed = execFileSync(command[0], [command[1], source], { encoding: 'utf8' });
      assert.ok(solutions.includes(`${JSON.parse(printed)}`), `${method} ${language}: ${printed}`);
      const marks = lines.flatMap(({ statements = [] }) => statements);
      const recording = board.model.run.value;
      for (let step = 0; step <= recording.last; step++)
        assert.ok(marks.includes(recording.frame(step).next ?? recording.stop));
    }
  }
});
