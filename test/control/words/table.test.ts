import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'chai';
import { translate } from '../../../src/control/words/message';
import { STRINGS } from '../../../src/control/words/table';

const FOLDER = join(import.meta.dirname, '../../../src/control/words');
const placeholdersOf = (text: string) => [...new Set(text.match(/\{\w+\}/g))].sort();

describe('The table of strings', () => {
  it('has each in English and Chinese, with the same placeholders', () => {
    for (const [key, [english, chinese, ...more]] of Object.entries(STRINGS)) {
      expect([english.length > 0, chinese.length > 0, more], key).to.deep.equal([true, true, []]);
      expect(placeholdersOf(chinese), key).to.deep.equal(placeholdersOf(english));
    }
  });

  it('leaves no English word untranslated but the name of the language', () => {
    const untranslated = Object.entries(STRINGS)
      .filter(([, [english]]) => /[a-z]{3}/.test(english.replace(/\{\w+\}/g, '')))
      .filter(([, [, chinese]]) => !/\p{Script=Han}/u.test(chinese));
    expect(untranslated.map(([key]) => key)).to.deep.equal(['option.en']);
  });

  it("has every file's strings, with none hiding another's", async () => {
    const keys: string[] = [];
    for (const file of readdirSync(FOLDER)) {
      if (!readFileSync(join(FOLDER, file), 'utf8').includes('_STRINGS =')) continue;
      const tables: object[] = Object.values(await import(join(FOLDER, file)));
      keys.push(...tables.flatMap(Object.keys));
    }
    expect(keys).to.have.members(Object.keys(STRINGS));
  });

  it('puts a name in as plain text, whatever it holds', () => {
    const values = { name: '{score} $& <b>', score: 0 };
    expect(translate('en', { key: 'link.beatName', values })).to.contain('{score} $& <b> scored 0');
  });
});
