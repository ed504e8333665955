import { signal } from '@preact/signals-core';
import type { Needs } from '../services';
import type { RouteTo } from '../routes';
import {
  canTakePaint,
  MAX_NAME_LENGTH,
  rename,
  spin,
  tip,
  type CustomCar,
} from '../../formats/cars/custom-car';
import { MODEL_LIMITS } from '../../formats/cars/limits';
import { reasonOf, Refusal } from '../../words/message';
import type { StringKey } from '../../words/table';
import {
  button,
  paragraph,
  type Button,
  type Describe,
  type Exhibit,
  type IconName,
  type Widget,
} from '../screen';

export function turntableOf({ garage }: Needs<'garage'>): Exhibit {
  return { kind: 'turntable', entrants: [garage.entrant()] };
}

/** Says what to bring, or why the last files were turned down. */
export function importScreen(
  needs: Needs<'tell' | 'profile' | 'garage' | 'sharing' | 'attempt'>,
  { refusal }: RouteTo<'import'>,
): Describe {
  const { say, tell, screens, profile, sharing, attempt } = needs;
  const { megabytes, triangles } = MODEL_LIMITS;
  async function pick(): Promise<void> {
    const hasLeft = screens.watchForLeaving();
    const files = await sharing.pickFiles({ multiple: true });
    if (files.length > 0 && !hasLeft()) screens.replace({ to: 'importing', files });
  }
  return () => {
    const limits = say('garage.limits', {
      megabytes,
      triangles: triangles.toLocaleString(profile.language),
    });
    return {
      name: 'import',
      shape: 'side',
      title: say(refusal ? 'garage.refused' : 'garage.own'),
      body: [
        refusal ? paragraph(tell(refusal), 'warning') : paragraph(say('garage.whatToPick')),
        { ...paragraph(limits), faint: true },
      ],
      actions: [
        button('pick-files', {
          label: say('garage.pick'),
          icon: 'open',
          act: () => void attempt(pick),
        }),
      ],
      back: screens.close,
      exhibit: turntableOf(needs),
    };
  };
}

/** Shows progress until there is a car or a reason. */
export function importingScreen(
  needs: Needs<'garage' | 'cue' | 'report'>,
  { files }: RouteTo<'importing'>,
): Describe {
  const { say, screens, garage, cue, report } = needs;
  const work = new AbortController();
  const share = signal(0);

  function cancel(): void {
    work.abort();
    screens.close();
  }

  garage
    .import(files, (progress) => (share.value = progress), work.signal)
    .then(
      ({ warnings }) => {
        if (!work.signal.aborted) screens.replace({ to: 'custom-car', warnings });
      },
      (error: unknown) => {
        if (work.signal.aborted) return;
        cue('refuse');
        if (!(error instanceof Refusal)) report(error);
        screens.replace({ to: 'import', refusal: reasonOf(error) });
      },
    );

  return () => ({
    name: 'importing',
    shape: 'side',
    title: say('garage.reading'),
    body: [{ kind: 'meter', label: `${Math.round(share.value * 100)} %`, share: share.value }],
    actions: [],
    back: cancel,
    isBusy: true,
    exhibit: turntableOf(needs),
  });
}

type WorkshopNeeds = Needs<'tell' | 'garage' | 'attempt' | 'ask' | 'sharing' | 'carImporter'>;

async function askName({ ask, say, garage }: WorkshopNeeds, car: CustomCar): Promise<void> {
  const name = await ask({
    label: say('garage.name'),
    value: car.name,
    maxLength: MAX_NAME_LENGTH,
    accept: say('action.save'),
    cancel: say('action.cancel'),
  });
  if (name !== undefined) await garage.edit(car.id, rename(car, name));
}

function toolsFor(needs: WorkshopNeeds, car: CustomCar): Button[] {
  const { say, screens, garage, attempt, sharing, carImporter } = needs;
  const tool = (name: string, key: StringKey, icon: IconName, work: () => unknown): Button =>
    button(name, { label: say(key), icon, act: () => void attempt(work) });
  const question = { key: 'garage.confirmDelete', values: { name: car.name } } as const;
  return [
    tool('tip', 'garage.tip', 'tip', () => garage.edit(car.id, tip(car))),
    tool('spin', 'garage.spin', 'restart', () => garage.edit(car.id, spin(car))),
    tool('rename', 'garage.rename', 'pencil', () => askName(needs, car)),
    tool('export', 'action.export', 'save', async () =>
      sharing.saveFile(await carImporter.export(car)),
    ),
    tool('delete', 'action.delete', 'bin', () =>
      screens.open({ to: 'confirm-deletion', question, remove: () => garage.remove(car) }),
    ),
  ];
}

function paintSwitch({ say, garage, attempt }: WorkshopNeeds, car: CustomCar): Widget[] {
  if (!canTakePaint(car.model)) return [];
  const on = !car.keepsColours;
  const act = (): void => void attempt(() => garage.edit(car.id, { keepsColours: on }));
  return [{ kind: 'toggle', name: 'use-paint', label: say('carUsePaint'), on, act }];
}

/** The chosen model's name, which says so if the model will not outlast the visit. */
export function chosenName({ say, garage }: Needs<'garage'>): string | undefined {
  const car = garage.chosen;
  return car && (garage.isStored(car) ? car.name : say('carUnsavedName', { name: car.name }));
}

/** Turns the chosen model upright and forward, and names, exports or deletes it. */
export function customCarScreen(
  needs: WorkshopNeeds,
  { warnings = [] }: RouteTo<'custom-car'>,
): Describe {
  const { say, tell, screens, garage } = needs;
  return () => ({
    name: 'custom-car',
    shape: 'side',
    title: chosenName(needs) ?? '',
    body: [
      ...(garage.chosen ? toolsFor(needs, garage.chosen) : []),
      ...(garage.chosen ? paintSwitch(needs, garage.chosen) : []),
      ...(garage.chosen && !garage.isStored(garage.chosen)
        ? [paragraph(say('carUnsaved'), 'warning')]
        : []),
      ...warnings.map((warning) => paragraph(tell(warning), 'warning')),
      { ...paragraph(say('garage.whichWay')), faint: true },
    ],
    actions: [button('done', { label: say('action.done'), icon: 'check', act: screens.close })],
    back: screens.close,
    exhibit: turntableOf(needs),
  });
}
