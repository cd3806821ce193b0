import words from '../../locales/en/lessons.ftl';
import resultWords from '../../locales/en/result.ftl';
import steps from '../../locales/en/steps.ftl';
import { english } from '../../locales/index.js';
import listing from '../../ui/controls/listing.css';
import result from '../../ui/controls/result.css';
import { lessonCard, lessonTitle } from './card.js';
import { lessonsDialog } from './dialog.js';
import styles from './lessons.css';
import question from './question.css';
import type { LessonsCode } from './spec.js';
import { tap, withAnswer } from './step.js';

english.add(steps, resultWords, words);

export default {
  styles: [listing, result, styles, question],
  dialog: lessonsDialog,
  heading: lessonTitle,
  card: lessonCard,
  tap,
  adjust: withAnswer,
} satisfies LessonsCode;
