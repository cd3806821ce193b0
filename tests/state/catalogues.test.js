// Each translation against the English catalogue.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { parse, Resource, serialize } from '@fluent/syntax';
import { LANGUAGES } from '../../scripts/lib/add-ons.js';
import { catalogueOf } from '../../scripts/lib/languages.js';

/** The command line speaks English only. */
const UNTRANSLATED = ['command.ftl'];
const PLURALS = ['zero', 'one', 'two', 'few', 'many', 'other'];

/** The source of each message, by its id. */
function messagesOf(language) {
  const messages = new Map();
  for (const [file, source] of catalogueOf(language)) {
    for (const entry of UNTRANSLATED.includes(file) ? [] : parse(source, {}).body) {
      assert.notEqual(entry.type, 'Junk', `${language}/${file}: ${entry.content}`);
      if (entry.type !== 'Message') continue;
      const { name } = entry.id;
      assert.ok(!messages.has(name), `${language}: ${name} is there twice`);
      const text = serialize(new Resource([Object.assign(entry, { comment: null })]), {});
      messages.set(name, text.slice(text.indexOf('=') + 1));
    }
  }
  return messages;
}

const found = (text, pattern) => [...new Set(text.match(pattern))].sort();
/** What a message shows, with what the messages that it names show. */
const shownIn = (messages, id) => [
  ...found(messages.get(id), /\$\w+\b(?! ->)/g),
  ...found(messages.get(id), /(?<=\{ )[a-z][\w-]*(?= \})/g).flatMap((other) => {
    assert.ok(messages.has(other), `${id} names ${other}`);
    return shownIn(messages, other);
  }),
];
const casesIn = (text) =>
  found(text, /(?<=^\s+\*?\[)[a-z][\w-]*(?=\])/gim).filter((key) => !PLURALS.includes(key));
const figuresIn = (text) => found(text.replace(/(?<=\d)[,.\s](?=\d{3}\b)/g, ''), /\d+/g);

const english = messagesOf('en');

test('there is a Chinese and a Spanish translation', () => {
  assert.deepEqual(
    ['es', 'zh'].filter((each) => LANGUAGES.includes(each)),
    ['es', 'zh'],
  );
});

for (const language of LANGUAGES) {
  const messages = messagesOf(language);
  const shared = [...english.keys()].filter((id) => messages.has(id));

  test(`${language} has every message, and no other`, () => {
    const lacking = (one, other) => [...other.keys()].filter((id) => !one.has(id));
    assert.deepEqual(
      { missing: lacking(messages, english), unknown: lacking(english, messages) },
      { missing: [], unknown: [] },
    );
  });

  test(`${language} shows what English does, in every case, and asks for no other variable`, () => {
    for (const id of shared) {
      const [own, original] = [messages.get(id), english.get(id)];
      const given = [...found(original, /\$\w+/g), ...shownIn(english, id)];
      for (const name of found(own, /\$\w+/g)) assert.ok(given.includes(name), `${id}: ${name}`);
      for (const name of shownIn(english, id))
        assert.ok(shownIn(messages, id).includes(name), `${id} lacks ${name}`);
      for (const key of casesIn(original)) assert.ok(casesIn(own).includes(key), `${id}: [${key}]`);
      assert.equal(own.split('<b>').length, own.split('</b>').length, id);
    }
  });

  test(`${language} states the same figures in the lessons`, () => {
    for (const id of shared.filter((id) => /^lesson-.*-\d+(-[a-d])?$/.test(id)))
      assert.deepEqual(figuresIn(messages.get(id)), figuresIn(english.get(id)), id);
  });
}
