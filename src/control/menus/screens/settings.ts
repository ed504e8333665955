import type { Game } from '../game';
import { checkSaveSize } from '../../formats/saves/save-file';
import type { Settings } from '../../formats/saves/settings';
import { LANGUAGES } from '../../words/message';
import type { StringKey } from '../../words/table';
import {
  button,
  type Button,
  type Choice,
  type Describe,
  type IconName,
  type Widget,
} from '../screen';
import { afterStep, amountOf, choiceOf, toggleOf } from './setting-widgets';

const OPTIONS = {
  language: ['auto', ...LANGUAGES],
  steering: ['buttons', 'stick', 'tilt'],
  buttonSize: ['small', 'medium', 'large'],
  camera: ['orbit', 'chase'],
  quality: ['auto', 'low', 'medium', 'high'],
  motion: ['auto', 'full', 'reduced'],
  vrView: ['seat', 'grandstand'],
  vrSteering: ['tilt', 'look'],
  vrVignette: ['strong', 'light', 'off'],
} as const satisfies { [Name in keyof Settings]?: readonly Settings[Name][] };

function option(game: Game, name: keyof typeof OPTIONS): Choice {
  return choiceOf(game, name, `setting.${name}`, OPTIONS[name], (value) => `option.${value}`);
}

/** Falls back to the buttons, so that the player is never left with no way to steer. */
export function checkTilt(game: Game): void {
  if (game.settings.steering !== 'tilt') return;
  void game.attempt(() =>
    game.ports.startSensors().catch((refusal: unknown) => {
      if (game.settings.steering === 'tilt') game.change({ steering: 'buttons' });
      throw refusal;
    }),
  );
}

const SECTIONS = {
  controls: (game) => [
    afterStep(option(game, 'steering'), () => checkTilt(game)),
    option(game, 'buttonSize'),
    toggleOf(game, 'autoAccelerate', 'setting.autoAccelerate'),
    toggleOf(game, 'leftHanded', 'setting.leftHanded'),
  ],
  sound: (game) => [
    amountOf(game, 'musicVolume', 'setting.musicVolume'),
    amountOf(game, 'effectsVolume', 'setting.effectsVolume'),
    toggleOf(game, 'muted', 'setting.muted'),
    toggleOf(game, 'vibration', 'setting.vibration'),
  ],
  picture: (game) => [option(game, 'camera'), option(game, 'quality'), option(game, 'motion')],
  vr: (game) => [
    option(game, 'vrView'),
    option(game, 'vrVignette'),
    option(game, 'vrSteering'),
    amountOf(game, 'vrSensitivity', 'setting.vrSensitivity'),
    toggleOf(game, 'vrEdgeAssist', 'setting.vrEdgeAssist'),
    toggleOf(game, 'vrDwell', 'setting.vrDwell'),
  ],
} satisfies Record<string, (game: Game) => Widget[]>;

function sheet(game: Game, name: string, title: StringKey, body: () => Widget[]): Describe {
  const { say, screens } = game;
  return () => ({
    name,
    shape: 'sheet',
    title: say(title),
    body: body(),
    actions: [button('done', { label: say('action.done'), icon: 'check', act: screens.close })],
    back: screens.close,
  });
}

function exportSaves({ saves, ports }: Game): Promise<unknown> {
  const name = 'canyon-bumpers-saves.json';
  return ports.sharing.saveFile(new File([saves.exportText()], name, { type: 'application/json' }));
}

async function importSaves(game: Game): Promise<void> {
  const [file] = await game.ports.sharing.pickFiles();
  if (!file) return;
  checkSaveSize(file.size);
  game.saves.importText(await file.text());
  game.notices.add({ key: 'settings.imported' });
  checkTilt(game);
  await game.garage.fetchChosenCar();
}

function settingsScreen(game: Game): Describe {
  const section = (id: keyof typeof SECTIONS, icon: IconName): Button => {
    const screen = sheet(game, `settings-${id}`, `settings.${id}`, () => SECTIONS[id](game));
    const act = (): void => game.screens.open(screen);
    return button(`settings-${id}`, { label: game.say(`settings.${id}`), icon, act });
  };
  const transfer = (
    way: 'export' | 'import',
    icon: IconName,
    work: (game: Game) => unknown,
  ): Button => {
    const act = (): void => void game.attempt(() => work(game));
    return button(`${way}-saves`, { label: game.say(`settings.${way}`), icon, act });
  };
  return sheet(game, 'settings', 'settings.title', () => [
    section('controls', 'wheel'),
    section('sound', 'sound'),
    section('picture', 'camera'),
    section('vr', 'vr'),
    // A file picker cannot be worked from inside the viewer.
    ...(game.vr.active
      ? []
      : [transfer('export', 'save', exportSaves), transfer('import', 'open', importSaves)]),
    option(game, 'language'),
  ]);
}

export function settingsButton(game: Game): Button {
  const act = (): void => game.screens.open(settingsScreen(game));
  return button('settings', { label: game.say('settings.title'), icon: 'settings', act });
}
