import { build } from './lib/build.js';
import { runAsync } from './lib/run.js';

await build();
// Loaded only now, because it imports a package that the build may just have installed.
const { serve } = await import('./lib/serve.js');
const { url } = await serve(Number(process.env.PORT ?? 8080));
console.log(`\nN-Queens is at ${url} (Ctrl+C stops it)`);
// The first build of the C and C++ compiler takes a while, and nothing else waits for it.
await runAsync(process.execPath, ['scripts/build-compiler.js']);
