import words from '../../locales/en/lessons.ftl';
import { english } from '../../locales/index.js';
import { lessonCard, lessonTitle } from './card.js';
import { lessonsDialog } from './dialog.js';
import styles from './lessons.css';
import type { LessonsCode } from './spec.js';

english.add(words);

export default {
  styles: [styles],
  dialog: lessonsDialog,
  heading: lessonTitle,
  card: lessonCard,
} satisfies LessonsCode;
