import { join } from 'node:path';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import { uniqueExports } from './unique-exports.js';

/** The rooms of src/control. Each may use only those before it. */
const ROOMS = ['bots', 'session', 'words', 'formats', 'input', 'menus'];
const roomsThrough = (last) =>
  ROOMS.slice(0, ROOMS.indexOf(last) + 1).map((room) => `control/${room}`);

/** What each folder of src may import, besides itself. The page and the command line are free. */
const MAY_IMPORT = {
  model: [],
  ...Object.fromEntries(ROOMS.map((room) => [`control/${room}`, ['model', ...roomsThrough(room)]])),
  view: ['model', 'control'],
  io: ['model', 'control'],
  // It points the cars of phones that are used as pads.
  server: [
    'model',
    ...roomsThrough('formats'),
    'control/input/pointing.ts',
    'control/input/device.ts',
  ],
};

/** Modules whose values change no match and no menu. From all others the view takes only types. */
const VALUES_FOR_THE_VIEW = [
  ...['model/arenas', 'model/arithmetic', 'model/deck', 'model/events', 'model/hexagon'],
  ...['model/arena-files/list', 'model/layout/(layout|polygons|surveying)'],
  ...['model/bodies', 'model/random', 'model/setup', 'model/state', 'model/tuning'],
  ...[
    'control/session/picture',
    'control/session/show',
    'control/session/paints',
    'control/session/looks',
    'control/words/[^/]+',
  ],
  ...['control/input/targets', 'control/input/head', 'control/formats/saves/settings'],
];
/** Even as types, these would hand the view the methods that run the game. */
const HIDDEN_FROM_THE_VIEW = [
  'control/menus/game.ts',
  'control/session/{*session,backdrop}.ts',
  'model/{match,stages,falling}.ts',
  'model/physics/**',
];

const BABYLON = { group: ['@babylonjs/*'], message: 'Babylon belongs to the view.' };
const BABYLON_INDEX = {
  regex: '^@babylonjs/(core|gui|loaders)$',
  message: 'Import Babylon by deep path, or the whole engine is bundled.',
};
const PACKAGES = { regex: '^[^.]', message: 'The model imports nothing.' };
const NODE = { group: ['node:*'], message: 'This layer also runs in the browser.' };
const WRITERS = {
  regex: `^(\\.\\./)+(?=(model|control)/)(?!(${VALUES_FOR_THE_VIEW.join('|')})$)`,
  allowTypeImports: true,
  message: 'The view only reads: import a type, or see tools/lint/architecture.js.',
};
const DECK_WRITERS = {
  regex: '/model/deck$',
  allowImportNamePattern: 'Distance$',
  allowTypeImports: true,
  message: 'The view only reads: it may measure the deck, but not place cars on it.',
};

const forbidImports = (...patterns) => ({ 'no-restricted-imports': ['error', { patterns }] });
const forbidSyntax = (selector, message) => ({
  'no-restricted-syntax': ['error', { selector, message }],
});

const ZONES = [
  ...Object.entries(MAY_IMPORT).map(([folder, others]) => ({
    target: folder,
    from: '.',
    except: [...new Set([folder, ...others])],
    message: `That is out of reach from src/${folder}: see docs/architecture.md.`,
  })),
  ...HIDDEN_FROM_THE_VIEW.map((from) => ({
    target: 'view',
    from,
    message: 'The view only reads, and this runs the game.',
  })),
  { target: 'control', from: 'model/hexagon.ts', message: 'Ask model/deck about its shape.' },
];

/** The rules of docs/architecture.md, for the project in the folder `root`. */
export function architecture(root) {
  const src = join(root, 'src');
  return [
    {
      files: ['src/**/*.ts', 'tools/**/*.{ts,js}', 'test/**/*.ts'],
      plugins: { 'import-x': importX },
      settings: {
        'import-x/extensions': ['.ts', '.js'],
        'import-x/ignore': ['node_modules'],
        'import-x/resolver-next': [createNodeResolver({ extensions: ['.ts', '.js'] })],
      },
      rules: {
        'import-x/no-cycle': ['error', { includeTypes: true, ignoreExternal: true }],
        'import-x/no-self-import': 'error',
      },
    },
    { files: ['src/**/*.ts', 'tools/**/*.ts'], rules: forbidImports(BABYLON_INDEX) },
    {
      files: ['src/**/*.ts'],
      plugins: { local: { rules: { 'unique-exports': uniqueExports(src) } } },
      rules: {
        'import-x/no-restricted-paths': ['error', { basePath: src, zones: ZONES }],
        'local/unique-exports': 'error',
        // The rules above cannot see `import('./file').Type`.
        '@typescript-eslint/consistent-type-imports': 'error',
        // `import { type Name }` alone still loads the module.
        '@typescript-eslint/no-import-type-side-effects': 'error',
      },
    },
    { files: ['src/model/**/*.ts'], rules: forbidImports(PACKAGES) },
    { files: ['src/control/**/*.ts'], rules: forbidImports(BABYLON, NODE) },
    {
      files: ['src/control/**/*.ts'],
      ignores: ROOMS.map((room) => `src/control/${room}/**`),
      rules: forbidSyntax('Program', `Put this file in a room: ${ROOMS.join(', ')}.`),
    },
    {
      files: ['src/view/**/*.ts'],
      rules: {
        ...forbidImports(BABYLON_INDEX, NODE, WRITERS, DECK_WRITERS),
        ...forbidSyntax(
          'ImportExpression[source.value=/^(\\.\\.\\x2f)+(model|control)\\x2f/]',
          'The view only reads: import this statically, where the linter can judge it.',
        ),
      },
    },
  ];
}
