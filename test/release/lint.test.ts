import { expect } from 'chai';
import { ESLint } from 'eslint';
import { cp, mkdir, mkdtemp, realpath, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, posix, resolve } from 'node:path';

const PATHS = 'import-x/no-restricted-paths';
const IMPORTS = 'no-restricted-imports';
const SYNTAX = 'no-restricted-syntax';
const CYCLE = 'import-x/no-cycle';
const TWICE = 'local/unique-exports';
const OLDEST = 'browsers/oldest';
const ROOMS = ['bots', 'session', 'words', 'formats', 'input', 'menus'];

/** A small project's src, by path without its ending. */
const sources = new Map<string, string>();
const examples: { title: string; path: string; rule?: string }[] = [];

function example(title: string, path: string, source: string, rule?: string) {
  sources.set(path, source);
  examples.push({ title, path, rule });
}

const IMPORTING = {
  'a value': (from: string) => `import * as it from '${from}'; void it;`,
  'a type': (from: string) => `import type * as It from '${from}'; void (0 as keyof typeof It);`,
  'a lazy value': (from: string) => `void import('${from}');`,
};

function importing(folder: string, kind: keyof typeof IMPORTING, module: string, rule?: string) {
  sources.set(module, 'export {};');
  const source = IMPORTING[kind](posix.relative(folder, module));
  const title = `${folder} importing ${kind} from ${module}`;
  example(title, `${folder}/example-${examples.length}`, source, rule);
}

// Layers.
const REACH = {
  model: [],
  'control/menus': ['model'],
  view: ['model', 'control/menus'],
  io: ['model', 'control/menus'],
  server: ['model'],
};
for (const [folder, allowed] of Object.entries<string[]>(REACH)) {
  for (const other of [...Object.keys(REACH), 'page', 'cli'].filter((each) => each !== folder)) {
    importing(folder, 'a type', `${other}/part`, allowed.includes(other) ? undefined : PATHS);
  }
}
importing('io', 'a lazy value', 'view/part', PATHS);
importing('page', 'a value', 'view/part');
importing('cli', 'a value', 'server/part');
example('a package in the model', 'model/package', "import 'valibot';", IMPORTS);
example('Babylon in control', 'control/input/babylon', "import '@babylonjs/core/scene';", IMPORTS);
example('Babylon in the view', 'view/babylon', "import '@babylonjs/core/scene';");
example('the whole of Babylon', 'view/engine', "import '@babylonjs/core';", IMPORTS);
example('Node in control', 'control/input/node', "import 'node:fs';", IMPORTS);
example('Node in the view', 'view/node', "import 'node:fs';", IMPORTS);
example('the DOM in control', 'control/menus/dom', 'void document;', 'no-restricted-globals');
example('a lookbehind', 'io/lookbehind', 'void /(?<=a)b/;', OLDEST);
example('a static block', 'io/block', 'void class { static { void 0; } };', OLDEST);
example('a new built-in', 'io/built-in', 'void Promise.withResolvers();', OLDEST);
example('an offscreen canvas in the view', 'view/offscreen', 'new OffscreenCanvas(1, 1);', OLDEST);
example('an offscreen canvas in the importer', 'io/models/offscreen', 'new OffscreenCanvas(1, 1);');
example('inexact arithmetic in a bot', 'control/bots/sine', 'Math.sin(1);', SYNTAX);

// Rooms.
ROOMS.forEach((room, at) => {
  const [before, after] = [ROOMS[at - 1], ROOMS[at + 1]];
  if (before) importing(`control/${room}`, 'a value', `control/${before}/part`);
  if (after) importing(`control/${room}`, 'a type', `control/${after}/part`, PATHS);
});
importing('server', 'a value', 'control/formats/part');
importing('server', 'a type', 'control/input/part', PATHS);
example('a loose file in control', 'control/loose', 'export {};', SYNTAX);
example('a room that is not listed', 'control/attic/part', 'export {};', SYNTAX);

// Circles.
const typeAfter = (name: string, next: string) =>
  `import type { ${next} } from './${next}'; export type ${name} = ${next}[];`;
example('a circle of values', 'io/hen', "import './egg';", CYCLE);
sources.set('io/egg', "import './hen';");
example('a circle of three types', 'io/Rock', typeAfter('Rock', 'Paper'), CYCLE);
sources.set('io/Paper', typeAfter('Paper', 'Scissors'));
sources.set('io/Scissors', typeAfter('Scissors', 'Rock'));
example('a circle closed lazily', 'io/early', "import './late';", CYCLE);
sources.set('io/late', "void import('./early');");
example('a chain of types', 'io/Forest', typeAfter('Forest', 'Tree'));
sources.set('io/Tree', 'export type Tree = 1;');
example(
  'a type imported in passing',
  'io/inline',
  "export type Wood = import('./Tree').Tree;",
  '@typescript-eslint/consistent-type-imports',
);

// The view only reads.
for (const room of ['bots', 'session', 'formats', 'input', 'menus']) {
  importing('view', 'a type', `control/${room}/reading`);
  importing('view', 'a value', `control/${room}/writing`, IMPORTS);
}
importing('view', 'a value', 'model/pickups', IMPORTS);
importing('view', 'a lazy value', 'control/menus/part', SYNTAX);
importing('view/cars', 'a value', 'control/input/head-driving', IMPORTS);
for (const pure of ['model/tuning', 'control/input/head', 'control/words/menus']) {
  importing('view/cars', 'a value', pure);
}
for (const hidden of [
  'control/menus/game',
  'control/session/local-session',
  'model/match',
  'model/physics/collisions',
]) {
  importing('view', 'a type', hidden, PATHS);
}
const fromDeck = (name: string) => `import { ${name} } from '../model/deck'; void ${name};`;
example('the view measuring the deck', 'view/measure', fromDeck('safeDistance'));
example('the view placing a car', 'view/place', fromDeck('lineUp'), IMPORTS);

// Names.
sources.set('model/names', 'export const [one, two, three, four, five] = [1, 2, 3, 4, 5];');
example('a function exported twice', 'io/one', 'export function one(): void {}', TWICE);
example('a type named like a value', 'io/two', 'export interface two { a: 1 }', TWICE);
example('a name exported by a list', 'io/three', 'const a = 3; export { a as three };', TWICE);
example('a name passed on', 'io/four', "export { four } from '../model/names';", TWICE);
example('a private namesake', 'io/five', 'const five = 5; void five;');
example('a schema and its type', 'io/six', 'export const Six = 6; export type Six = 6;');

describe('the linter', () => {
  let root: string;
  let results: ESLint.LintResult[];
  const fileOf = (path: string) => join(root, 'src', `${path}.ts`);

  before(async () => {
    root = await realpath(await mkdtemp(join(tmpdir(), 'lint-')));
    for (const path of ['package.json', 'eslint.config.js', 'tools/lint']) {
      await cp(path, join(root, path), { recursive: true });
    }
    await symlink(resolve('node_modules'), join(root, 'node_modules'), 'junction');
    for (const [path, source] of sources) {
      await mkdir(dirname(fileOf(path)), { recursive: true });
      await writeFile(fileOf(path), source);
    }
    results = await new ESLint({ cwd: root }).lintFiles('src');
  });
  after(() => rm(root, { recursive: true }));

  for (const { title, path, rule } of examples) {
    it(`${rule ? 'refuses' : 'allows'} ${title}`, () => {
      const { messages } = results.find(({ filePath }) => filePath === fileOf(path))!;
      expect(messages.map(({ ruleId }) => ruleId)).to.deep.equal(rule ? [rule] : []);
    });
  }
});
