import { nothing } from 'lit';
import { attribute } from '../../attributes/attribute.js';
import { mustBe, oneOf } from '../../attributes/values.js';
import { message } from '../../locales/words.js';
import type { ValueType } from '../../store/attribute.js';
import type { State } from '../../store/state.js';
import { hasPanel } from '../../store/state.js';
import { downloadStatus } from '../../ui/shell/loading.js';
import type { Feature, FeatureCode, Guide } from '../../ui/view.js';
import { LESSONS } from './boards.js';
import type { Lesson } from './state.js';
import { editLesson, lessonField, lessonOf } from './state.js';
import { lessonNavigation, openLesson } from './steps.js';

/** Parses a built-in lesson as `name` or `name/3`, or a step of the author's own lesson as `3`. */
const lessonAmong = (names: string[]): ValueType<Lesson | undefined> => ({
  parse(text, { name: attribute, report }) {
    if (!text?.trim()) return undefined;
    const [, word = '', number = 1] = /^(\D*?)\/?(\d{1,9})?$/.exec(text.trim()) ?? [text, text];
    const name = oneOf(names).read(word);
    if (name || !word) return { name, step: Math.max(Number(number), 1) - 1 };
    report(message('ignored', { problem: mustBe(attribute, oneOf(names), word) }));
    return undefined;
  },
  format(lesson) {
    if (!lesson?.name) return lesson && `${lesson.step + 1}`;
    return lesson.step > 0 ? `${lesson.name}/${lesson.step + 1}` : lesson.name;
  },
});

const LESSON = lessonAmong(Object.keys(LESSONS));

/** The parts of a guide that are downloaded with the dialog. */
export interface LessonsCode
  extends FeatureCode,
    Pick<Guide, 'heading' | 'card' | 'tap' | 'adjust'> {}

export const lessonsSpec: Omit<Feature, 'code'> = {
  title: message('dialog-lessons'),
  icon: 'lessons',
  prominence: 'always',
  invitation: {
    title: message('invitation-learn'),
    about: message('invitation-learn-about'),
    open: ({ codec }) => openLesson(codec, Object.keys(LESSONS)[0]),
  },
  isOffered: ({ site, state, guide }) => !!site && (hasPanel(state, 'modes') || !!guide),
  attributes: {
    lesson: attribute<State, Lesson | undefined>(LESSON, lessonOf, (lesson, state) =>
      lessonField.edit({ lesson })(state, {}),
    ),
  },
  save: (state) => ({ work: lessonOf(state)?.work, kept: lessonOf(state)?.kept }),
  restore: editLesson,

  guide({ codec, state }, code) {
    const navigation = lessonNavigation(codec, state);
    const loaded = code.value as LessonsCode | undefined;
    return (
      navigation && {
        code,
        navigation,
        tap: loaded?.tap,
        adjust: loaded?.adjust,
        heading: (view) => loaded?.heading(view) ?? nothing,
        card: (view) => loaded?.card(view) ?? downloadStatus(view, code),
      }
    );
  },
};
