import { type Message, message } from '../locales/words.js';

/** The tab that the modes for a program and for its output share. */
export const CHECKING_TAB: Message = message('mode-checking');
