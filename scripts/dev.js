// `npm run dev`: serves the page, and rebuilds and reloads it when a source file is saved.

import { installPackages, installRust } from './lib/setup.js';

installPackages();
installRust();
// Imported only now, because it needs packages that may just have been installed.
const { watchAndServe } = await import('./lib/watch.js');
await watchAndServe(Number(process.env.PORT ?? 8080));
