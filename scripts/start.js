import { build } from './lib/build.js';
import { serve } from './lib/serve.js';

await build();
const { url } = await serve(Number(process.env.PORT ?? 8080));
console.log(`\nN-Queens is at ${url} (Ctrl+C stops it)`);
