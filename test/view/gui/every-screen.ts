import type { Screen } from '../../../src/control/menus/screen';
import { FakeDevice } from '../../control/menus/fake-ports';
import { headlessGame, settle, type HeadlessGame } from '../../control/menus/headless-game';
import { gamepadsOf } from '../../control/menus/party/living-room';
import { FakeNetwork } from '../../server/rooms/fake-network';

const LONG_NAME = 'Mammoth Wheelbarrow';
const NAMES = [
  'WWWWWWWWWWWWWWWWWWWW',
  '一个名字特别特别长的碰碰车手就是我本人啦',
  LONG_NAME,
  'Zoë 🚗',
];
const SAMPLE_TICKS = 150;
/** After these, rivals are thrown off, since a whole match takes seconds to play. */
const SAMPLES = 4;

/** Presses a button by name, wherever a layout would put it. */
async function press({ game }: HeadlessGame, name: string) {
  const { actions, body, aside = [], corners = { left: [], right: [] } } = game.screen;
  const widgets = [...actions, ...body, ...aside, ...corners.left, ...corners.right];
  const found = widgets.find((widget) => 'name' in widget && widget.name === name);
  if (!found) throw new Error(`No "${name}" on ${game.screen.name}.`);
  found.act();
  await settle();
}

/** Every screen that a player can meet, as it is described in one language, flat or in VR. */
export async function everyScreen(language: string, inVr: boolean) {
  const screens: Screen[] = [];
  const device = new FakeDevice();
  let player: HeadlessGame;
  const note = () => screens.push(player.game.screen);

  async function walk(...steps: string[]) {
    for (const step of steps) {
      if (step === '<') player.game.services.screens.close();
      else await press(player, step);
      note();
    }
  }

  async function open(query = '') {
    player = await headlessGame({ query: `lang=${language}&seed=1&autopilot=1&${query}`, device });
    note();
    await wear();
  }

  async function wear() {
    if (!inVr) return;
    player.game.services.vr.enter();
    await settle();
    note();
    player.frame(1);
    note();
    await walk(...(player.game.settings.vrDwell ? [] : ['no-button']), 'ready');
    if (player.screen() === 'vr-lesson') await walk('got-it');
  }

  function playOut(winner: number) {
    for (let sample = 0; sample < SAMPLES; sample++) {
      player.advance(SAMPLE_TICKS);
      note();
    }
    const { game, throwOff, screen } = player;
    throwOff(
      (id) => id !== winner,
      () => {
        if (game.screen !== screens.at(-1)) note();
        return screen() === 'results';
      },
    );
  }

  /** A host, a guest and a watcher, in a room that fills up. */
  async function visitRoom() {
    const network = new FakeNetwork();
    const visit = async (query: string) => {
      const visitor = (player = await network.visit(`lang=${language}&${query}`));
      note();
      await wear();
      return visitor;
    };
    await visit('');
    await walk('friends');
    await visit('room=XXXXX&name=Lu');
    const host = await visit(`room=new&name=${NAMES[0]}&seed=1&bots=3&length=1`);
    const { code } = host.party();
    await visit(`room=${code}`);
    await walk('join');
    await network.runUntil(() => player.screen() === 'lobby');
    const guest = player;
    const watcher = await visit(`room=${code}&as=watcher`);
    async function lookRound(isDue: () => boolean, ...steps: string[]) {
      await network.runUntil(isDue);
      await network.run(100);
      for (player of [watcher, guest, host]) {
        note();
        await walk(...steps);
      }
    }
    network.crowd(code, NAMES.slice(1, 2));
    await lookRound(() => true, 'invite', '<', 'pause', 'emote', '<', '<');
    await walk('choose', 'start');
    await lookRound(() => host.screen() === 'playing', 'pause', '<');
    await lookRound(() => host.screen() === 'results', 'menu', '<');
    await walk('to-lobby');
    network.crowd(code, [...NAMES, ...NAMES, ...NAMES]);
    await lookRound(() => host.screen() === 'lobby', 'pause', 'people', '<', '<');
    await walk('pause', 'people', 'remove-3');
  }

  /** A couch that fills up, plays, and loses two gamepads. */
  async function visitCouch() {
    await open();
    const { click, unplug } = gamepadsOf(player);
    await walk('friends', 'couch');
    for (const last of [2, 12]) {
      for (let index = player.game.services.couch.people.length; index < last; index++)
        await click(index, 'a');
      note();
      await walk('choose', 'mode-brawl', 'start');
      player.advance(3 * SAMPLE_TICKS);
      note();
      await walk('pause', 'players');
    }
    await walk('start');
    unplug(0, 1);
    note();
  }

  await visitCouch();
  await visitRoom();
  await open();
  await walk('settings');
  for (const section of ['controls', 'sound', 'picture', 'vr'])
    await walk(`settings-${section}`, '<');
  await walk('<', 'cup', 'daily', '<', '<', 'garage', 'replays', '<');
  for (const slot of ['head', 'hat', 'trail', 'burst']) await walk(slot, '<');
  if (!inVr) {
    await walk('import');
    for (const content of ['', 'a model']) {
      device.filesToPick = [new File([content], `${LONG_NAME}.obj`)];
      await walk('pick-files');
    }
    await walk('delete', '<', '<');
  }
  await walk('<');
  player.game.services.profile.change({ mode: 'brawl' });
  await walk('free-play', '<', 'play', 'pause', 'continue');
  for (let hint = 0; hint < 4; hint++) {
    player.advance(2 * SAMPLE_TICKS);
    note();
  }
  await walk('pause', 'start-over', 'pause', 'menu', 'cup');
  const challenges = player.game.screen.body.map(({ name }) => name);
  for (const name of challenges) await walk(name, '<');
  await walk(challenges[0], 'play', 'pause');
  if (inVr) await walk('recentre', '<');
  await walk('continue');
  playOut(0);
  await walk('table', '<');
  await walk(
    'replay',
    'keep-replay',
    'keep-on-device',
    '<',
    'menu',
    'garage',
    'replays',
    'replay-0',
  );

  await open('play=1&mode=survival&bots=11&difficulty=easy');
  playOut(1);
  // Screens that differ only in their figures lay out alike.
  const lookOf = (screen: Screen) =>
    JSON.stringify({ ...screen, show: 0, exhibit: 0 }).replace(/\d/g, '0');
  return [...new Map(screens.map((screen) => [lookOf(screen), screen])).values()];
}
