import { build } from './lib/build.js';

await build();
// Loaded only now, because it imports a package that the build may just have installed.
const { serve } = await import('./lib/serve.js');
const { url } = await serve(Number(process.env.PORT ?? 8080));
console.log(`\nN-Queens is at ${url} (Ctrl+C stops it)`);
