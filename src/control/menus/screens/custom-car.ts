import { reasonOf, type Game } from '../game';
import { MAX_NAME_LENGTH, rename, spin, tip, type CustomCar } from '../../formats/cars/custom-car';
import { MODEL_LIMITS } from '../../formats/cars/limits';
import type { Message } from '../../words/message';
import type { StringKey } from '../../words/table';
import { confirmDeletion } from './confirm';
import {
  button,
  paragraph,
  type Button,
  type Describe,
  type Exhibit,
  type IconName,
} from '../screen';

export function turntableOf(game: Game): Exhibit {
  return { kind: 'turntable', entrants: [game.garage.entrant()] };
}

/** Says what to bring, or why the last files were turned down. */
export function importScreen(game: Game, refusal?: Message): Describe {
  const { say, screens } = game;
  const { megabytes, triangles } = MODEL_LIMITS;
  async function pick(): Promise<void> {
    const hasLeft = screens.watchForLeaving();
    const files = await game.ports.sharing.pickFiles({ multiple: true });
    if (files.length > 0 && !hasLeft()) await importCar(game, files);
  }
  return () => {
    const limits = say('garage.limits', {
      megabytes,
      triangles: triangles.toLocaleString(game.language),
    });
    return {
      name: 'import',
      shape: 'side',
      title: say(refusal ? 'garage.refused' : 'garage.own'),
      body: [
        refusal ? paragraph(game.tell(refusal), 'warning') : paragraph(say('garage.whatToPick')),
        { ...paragraph(limits), faint: true },
      ],
      actions: [
        button('pick-files', {
          label: say('garage.pick'),
          icon: 'open',
          act: () => void game.attempt(pick),
        }),
      ],
      back: screens.close,
      exhibit: turntableOf(game),
    };
  };
}

/** Takes the place of the import screen, and shows progress until there is a car or a reason. */
export async function importCar(game: Game, files: readonly File[]): Promise<void> {
  const { screens } = game;
  const work = new AbortController();
  let share = 0;
  function onProgress(progress: number): void {
    share = progress;
    screens.refresh();
  }
  function cancel(): void {
    work.abort();
    screens.close();
  }

  screens.replace(() => ({
    name: 'importing',
    shape: 'side',
    title: game.say('garage.reading'),
    body: [{ kind: 'meter', label: `${Math.round(share * 100)} %`, share }],
    actions: [],
    back: cancel,
    exhibit: turntableOf(game),
  }));
  try {
    const { warnings } = await game.garage.import(files, onProgress, work.signal);
    if (!work.signal.aborted) screens.replace(customCarScreen(game, warnings));
  } catch (error) {
    if (work.signal.aborted) return;
    game.ports.cue('refuse');
    screens.replace(importScreen(game, reasonOf(error)));
  }
}

async function askName({ ports, say, garage }: Game, car: CustomCar): Promise<void> {
  const name = await ports.ask({
    label: say('garage.name'),
    value: car.name,
    maxLength: MAX_NAME_LENGTH,
    accept: say('action.save'),
    cancel: say('action.cancel'),
  });
  if (name !== undefined) await garage.keep(rename(car, name));
}

function toolsFor(game: Game, car: CustomCar): Button[] {
  const { say, screens, garage, ports } = game;
  const tool = (name: string, key: StringKey, icon: IconName, work: () => unknown): Button =>
    button(name, { label: say(key), icon, act: () => void game.attempt(work) });
  const question = say('garage.confirmDelete', { name: car.name });
  return [
    tool('tip', 'garage.tip', 'tip', () => garage.keep(tip(car))),
    tool('spin', 'garage.spin', 'restart', () => garage.keep(spin(car))),
    tool('rename', 'garage.rename', 'pencil', () => askName(game, car)),
    tool('export', 'action.export', 'save', async () =>
      ports.sharing.saveFile(await ports.carImporter.export(car)),
    ),
    tool('delete', 'action.delete', 'bin', () =>
      screens.open(confirmDeletion(game, question, () => garage.remove(car))),
    ),
  ];
}

/** Turns the chosen model upright and forward, and names, exports or deletes it. */
export function customCarScreen(game: Game, warnings: readonly Message[] = []): Describe {
  const { say, screens, garage } = game;
  return () => ({
    name: 'custom-car',
    shape: 'side',
    title: garage.chosen?.name ?? '',
    body: [
      ...warnings.map((warning) => paragraph(game.tell(warning), 'warning')),
      ...(garage.chosen ? toolsFor(game, garage.chosen) : []),
      { ...paragraph(say('garage.whichWay')), faint: true },
    ],
    actions: [button('done', { label: say('action.done'), icon: 'check', act: screens.close })],
    back: screens.close,
    exhibit: turntableOf(game),
  });
}
