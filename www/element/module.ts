// dist/nqueens-module.js: the element, which downloads each of its parts on first use.

import { setScriptUrl } from '../engine/add-ons.js';
import { defineElement } from './define.js';
import { downloadEngine } from './engine.js';

setScriptUrl(import.meta.url);
await downloadEngine();
defineElement();
