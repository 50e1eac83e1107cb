import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { it } from 'node:test';

const LIB = new URL('../../dist/lib/element/src/', import.meta.url);
const files = readdirSync(LIB, { recursive: true }).map((file) => file.replaceAll('\\', '/'));

const english = {};
for (const file of files.filter((each) => each.endsWith('/messages.js'))) {
  for (const [name, texts] of Object.entries(await import(new URL(file, LIB)))) {
    if (name.endsWith('ENGLISH')) Object.assign(english, texts);
  }
}

const placeholdersOf = (messages) =>
  Object.fromEntries(
    Object.entries(messages).map(([key, text]) => [key, new Set(text.match(/\{\w+\}/g))]),
  );

for (const lang of ['ar', 'de', 'es', 'fr', 'ja', 'pt', 'zh']) {
  it(`${lang} has the texts of every element, with their placeholders, and imports nothing`, async () => {
    const file = new URL(`locales/${lang}.js`, LIB);
    assert.deepEqual(placeholdersOf((await import(file)).default), placeholdersOf(english));
    assert.doesNotMatch(readFileSync(file, 'utf8'), /^import/m);
  });
}
