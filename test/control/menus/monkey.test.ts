import { expect } from 'chai';
import { openDroppedFiles } from '../../../src/control/menus/dropped-files';
import type { Ports } from '../../../src/control/menus/ports';
import { createRandom, nextRandom, randomItem, shuffled } from '../../../src/model/random';
import { pad } from '../input/at-the-wheel';
import { FakeDevice } from './fake-ports';
import { gate, headlessGame, settle, type HeadlessGame } from './headless-game';

const SEEDS = { least: 4, most: 60 };
const STEPS = 500;
const KEYS = ['ArrowUp', 'ArrowLeft', 'Tab', 'Space', 'Enter', 'Escape', 'KeyP', 'KeyR', 'KeyC'];
const BUTTONS = ['a', 'b', 'y', 'start', 'select', 'down', 'right'];
const FLAT_SCREENS = [
  ...['title', 'countdown', 'playing', 'paused', 'results', 'free-play', 'daily', 'cup'],
  ...['cup-challenge', 'garage', 'import', 'importing', 'custom-car', 'confirm', 'replays'],
  ...['replay', 'keep-replay', 'recording', 'video-ready', 'settings', 'settings-controls'],
  ...['settings-sound', 'settings-picture', 'settings-vr'],
];

/** The device's ports, with the slow ones answering only when the monkey lets them. */
function slowed(device: FakeDevice, wait: () => Promise<void>): Partial<Ports> {
  const { showArena, carImporter, replayShelf } = device.ports();
  let latest = 0;
  return {
    async showArena(arena) {
      const request = ++latest;
      if (arena !== device.arenaOnStage) await wait();
      if (request === latest) await showArena(arena);
    },
    carImporter: {
      ...carImporter,
      read: (...request) => wait().then(() => carImporter.read(...request)),
    },
    replayShelf: (name) =>
      name === 'kept' ? wait().then(() => replayShelf(name)) : replayShelf(name),
  };
}

function expectSense({ game, device, screen, names, text, notices }: HeadlessGame) {
  expect(`${text()} ${notices()}`).not.to.match(/undefined|NaN|\{\w+\}|went wrong/);
  expect(new Set(names()).size, 'names of controls').to.equal(names().length);
  expect(game.present().show.picture.arena.id, 'arena on the stage').to.equal(device.arenaOnStage);
  expect(device.openClips, 'recordings').to.equal(screen() === 'recording' ? 1 : 0);
}

async function expectWayHome(visit: HeadlessGame, network: ReturnType<typeof gate>) {
  for (let tries = 0; tries < 12 && visit.screen() !== 'title'; tries++) {
    await network.open();
    if (visit.game.isInVr) visit.game.services.vr.exit();
    else if (visit.names().includes('menu')) await visit.press('menu');
    else await visit.type('Escape');
    visit.frame(1);
  }
  expect(visit.screen(), 'after backing out').to.equal('title');
  expect(visit.game.services.matches.coverage, 'match behind the title').to.be.undefined;
}

describe('A monkey at the menus', () => {
  /** How often each control has been pressed. The monkey favours those that it knows least. */
  const presses = new Map<string, number>();

  async function rampage(seed: number, seen: Set<string>) {
    const random = createRandom(seed);
    const pick = <T>(items: readonly T[]) => randomItem(random, items);
    const network = gate();
    const device = Object.assign(new FakeDevice(), { arenaOnStage: 'canyon', answer: 'Comet' });
    const visit = await headlessGame({
      device,
      query: `lang=${pick(['en', 'zh'])}`,
      ports: slowed(device, network.wait),
      settings: { bots: 2 },
    });
    const { game, controls, screen, names } = visit;
    const model = () => [new File(['v 0 0 0'], 'rocket.obj')];
    const fingers: ReturnType<HeadlessGame['touch']>[] = [];

    async function pressSomething() {
      if (screen() === 'recording' && pick([true, false])) return visit.frame(10);
      const countOf = (name: string) => presses.get(`${screen()} ${name}`) ?? 0;
      const [name] = shuffled(random, names())
        .slice(0, 4)
        .sort((a, b) => countOf(a) - countOf(b));
      if (!name) return;
      presses.set(`${screen()} ${name}`, countOf(name) + 1);
      device.filesToPick = name === 'pick-files' ? model() : [];
      await visit.press(name);
      if (game.isInVr) game.services.vr.exit();
    }
    const drives = [visit.skipCountdown, visit.win];
    const rarely = [
      () => openDroppedFiles(game.services, model()),
      () => (device.storageFault = pick([undefined, undefined, 'storage.full', 'storage.blocked'])),
      () => controls.gamepads.poll([pad({ [pick(BUTTONS)]: 1 })]),
      () => fingers.push(visit.touch({ x: nextRandom(random) * 915, y: nextRandom(random) * 412 })),
      () => fingers.shift()?.lift(),
      () => game.services.matches.pause(),
      () => expectWayHome(visit, network),
    ];
    const deeds = [
      ...Array(6).fill(pressSomething),
      () => visit.type(pick(KEYS)),
      () => (game.isDriving && visit.state().cars.length > 1 ? pick(drives)() : visit.advance(20)),
      () => visit.frame(),
      network.open,
      network.open,
      () => pick(rarely)(),
    ];

    const trail: string[] = [];
    try {
      for (let step = 0; step < STEPS; step++) {
        await pick(deeds)();
        await settle();
        if (game.isInVr) game.services.vr.exit();
        if (trail.at(-1) !== screen()) trail.push(screen());
        seen.add(screen());
        expectSense(visit);
      }
      await expectWayHome(visit, network);
    } catch (cause) {
      throw new Error(`Seed ${seed}, after ${trail.slice(-8).join(', ')}: ${cause}`, { cause });
    }
  }

  it('finds every screen, and neither nonsense nor a dead end on any', async () => {
    const seen = new Set<string>();
    for (let seed = 1; seed <= SEEDS.most; seed++) {
      await rampage(seed, seen);
      if (seed >= SEEDS.least && FLAT_SCREENS.every((name) => seen.has(name))) break;
    }
    expect([...seen]).to.include.members(FLAT_SCREENS);
  });
});
