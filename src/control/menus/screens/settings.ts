import type { Needs } from '../services';
import type { RouteTo, SettingsSection } from '../routes';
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
  type ScreenName,
  type Widget,
} from '../screen';
import { afterStep, amountOf, choiceOf, toggleOf } from './setting-widgets';

const OPTIONS = {
  language: ['auto', ...LANGUAGES],
  steering: ['buttons', 'point', 'stick', 'tilt'],
  buttonSize: ['small', 'medium', 'large'],
  camera: ['action', 'chase', 'orbit'],
  quality: ['auto', 'low', 'medium', 'high'],
  motion: ['auto', 'full', 'reduced'],
  vrView: ['seat', 'grandstand'],
  vrSteering: ['tilt', 'look'],
  vrVignette: ['strong', 'light', 'off'],
} as const satisfies { [Name in keyof Settings]?: readonly Settings[Name][] };

type TiltNeeds = Needs<'profile' | 'attempt' | 'startSensors'>;
type SectionNeeds = TiltNeeds & Needs<'vr'>;
export type SettingsNeeds = SectionNeeds & Needs<'saves' | 'sharing' | 'notices' | 'garage'>;

function option(needs: Needs<'profile'>, name: keyof typeof OPTIONS): Choice {
  return choiceOf(needs, name, `setting.${name}`, OPTIONS[name], (value) => `option.${value}`);
}

/** Falls back to the buttons, so that the player is never left with no way to steer. */
export function checkTilt({ profile, attempt, startSensors }: TiltNeeds): void {
  if (profile.settings.steering !== 'tilt') return;
  void attempt(() =>
    startSensors().catch((refusal: unknown) => {
      if (profile.settings.steering === 'tilt') profile.change({ steering: 'buttons' });
      throw refusal;
    }),
  );
}

const headControls = (needs: SectionNeeds): Widget[] => [
  option(needs, 'vrSteering'),
  amountOf(needs, 'vrSensitivity', 'setting.vrSensitivity'),
  toggleOf(needs, 'vrEdgeAssist', 'setting.vrEdgeAssist'),
  toggleOf(needs, 'vrDwell', 'setting.vrDwell'),
];
const stereoPicture = (needs: SectionNeeds): Widget[] => [
  option(needs, 'vrView'),
  option(needs, 'vrVignette'),
];

/** In the viewer, a section offers only what has an effect there. */
const SECTIONS: Record<SettingsSection, (needs: SectionNeeds) => Widget[]> = {
  controls: (needs) =>
    needs.vr.active
      ? headControls(needs)
      : [
          afterStep(option(needs, 'steering'), () => checkTilt(needs)),
          option(needs, 'buttonSize'),
          toggleOf(needs, 'autoAccelerate', 'setting.autoAccelerate'),
          toggleOf(needs, 'leftHanded', 'setting.leftHanded'),
        ],
  sound: (needs) => [
    amountOf(needs, 'musicVolume', 'setting.musicVolume'),
    amountOf(needs, 'effectsVolume', 'setting.effectsVolume'),
    toggleOf(needs, 'muted', 'setting.muted'),
    ...(needs.vr.active ? [] : [toggleOf(needs, 'vibration', 'setting.vibration')]),
  ],
  picture: (needs) => [
    ...(needs.vr.active ? stereoPicture(needs) : [option(needs, 'camera')]),
    option(needs, 'quality'),
    option(needs, 'motion'),
  ],
  vr: (needs) => [...stereoPicture(needs), ...headControls(needs)],
};

function sheet(
  { say, screens }: Needs,
  name: ScreenName,
  title: StringKey,
  body: () => Widget[],
): Describe {
  return () => ({
    name,
    shape: 'sheet',
    title: say(title),
    body: body(),
    actions: [button('done', { label: say('action.done'), icon: 'check', act: screens.close })],
    back: screens.close,
  });
}

async function exportSaves({ saves, sharing, notices }: SettingsNeeds): Promise<void> {
  const name = 'canyon-bumpers-saves.json';
  const file = new File([saves.exportText()], name, { type: 'application/json' });
  if ((await sharing.saveFile(file)) !== 'cancelled') notices.add({ key: 'carsNotExported' });
}

async function importSaves(needs: SettingsNeeds): Promise<void> {
  const [file] = await needs.sharing.pickFiles();
  if (file) await importSaveFile(needs, file);
}

export async function importSaveFile(needs: SettingsNeeds, file: File): Promise<void> {
  const { saves, notices, garage } = needs;
  checkSaveSize(file.size);
  const text = await file.text();
  await garage.keepChoiceThrough(() => {
    if (saves.importText(text).isWhole) notices.add({ key: 'settings.imported' });
  });
  checkTilt(needs);
}

export function settingsSectionScreen(
  needs: SectionNeeds,
  { section }: RouteTo<'settings-section'>,
): Describe {
  return sheet(needs, `settings-${section}`, `settings.${section}`, () => SECTIONS[section](needs));
}

export function settingsScreen(needs: SettingsNeeds): Describe {
  const { say, screens, attempt, vr } = needs;
  const section = (id: SettingsSection, icon: IconName): Button => {
    const act = (): void => screens.open({ to: 'settings-section', section: id });
    return button(`settings-${id}`, { label: say(`settings.${id}`), icon, act });
  };
  const transfer = (
    way: 'export' | 'import',
    icon: IconName,
    work: (needs: SettingsNeeds) => unknown,
  ): Button => {
    const act = (): void => void attempt(() => work(needs));
    return button(`${way}-saves`, { label: say(`settings.${way}`), icon, act });
  };
  return sheet(needs, 'settings', 'settings.title', () => [
    section('controls', 'wheel'),
    section('sound', 'sound'),
    section('picture', 'camera'),
    section('vr', 'vr'),
    // A file picker cannot be worked from inside the viewer.
    ...(vr.active
      ? []
      : [transfer('export', 'save', exportSaves), transfer('import', 'open', importSaves)]),
    option(needs, 'language'),
  ]);
}
