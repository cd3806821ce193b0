import { build, buildCompiler } from './lib/build.js';
import { run } from './lib/run.js';

await build();
await buildCompiler();
run(process.execPath, ['tests/bench/main.js', ...process.argv.slice(2)], { stdio: 'inherit' });
