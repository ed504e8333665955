import { Game } from '../control/menus/game';
import { preferredLanguage, readLaunch } from '../control/formats/links/launch';
import { Controls } from '../control/input/controls';
import { reasonOf, Refusal, translate, type Language } from '../control/words/message';
import type { PageAssets } from '../io/assets';
import { DeviceDisplay } from '../io/devices/display';
import { MotionSensors } from '../io/devices/motion-sensors';
import { AddressBar } from '../io/page/address-bar';
import { takeSeatHandover } from '../io/rooms/tab-token';
import { loadFonts } from '../io/page/fonts';
import { loadingScreen } from '../io/page/loading-screen';
import { GameView } from '../view/game-view';
import { createScene } from '../view/renderer';
import { Sound } from '../view/sound/sound';
import { Soundtrack } from '../view/sound/soundtrack';
import { Stage } from '../view/stage';
import { FrameLoop } from './frame-loop';
import { createHandle } from './handle';
import { listen } from './listeners';
import { createPorts } from './ports';
import { PageViewer, type Page } from './viewer';

function showFailure(language: Language, error: unknown): void {
  if (!(error instanceof Refusal)) console.error(error);
  loadingScreen.fail(
    translate(language, reasonOf(error)),
    translate(language, { key: 'pageRetry' }),
  );
}

async function assemble(
  assets: PageAssets,
  onLanguage: (language: Language) => void,
): Promise<Page> {
  const canvas = document.querySelector('canvas#game') as HTMLCanvasElement;
  const sound = new Sound();
  const sensors = new MotionSensors();
  const display = new DeviceDisplay(canvas);
  takeSeatHandover();
  const addressBar = new AddressBar();
  const viewer: PageViewer = new PageViewer(() => parts);
  const ports = createPorts(
    { canvas, sound, sensors, viewer, addressBar },
    (): Stage => stage,
    (): GameView => view,
  );
  const game = new Game(ports, readLaunch(location.search));
  onLanguage(game.present().language);

  const fonts = loadFonts(game.present().language, 'first');
  const scene = createScene(canvas);
  const [stage] = await Promise.all([
    Stage.load(scene, assets, game.present().show.picture.arena.id),
    fonts,
  ]);
  const soundtrack = new Soundtrack(sound);
  const view = new GameView(scene, game.present, stage, soundtrack, display);
  view.adaptsQuality = !game.launch.manualClock;
  const controls = new Controls(game, view);
  const parts: Page = {
    canvas,
    scene,
    game,
    assets,
    stage,
    view,
    controls,
    sound,
    soundtrack,
    sensors,
    display,
    addressBar,
    viewer,
  };
  return parts;
}

async function start(parts: Page): Promise<void> {
  const { game, scene, assets, stage, view, viewer, soundtrack } = parts;
  await game.begin();
  // Without it, an imported car keeps its built-in body until the next line-up asks again.
  if (game.present().models.size > 0) await stage.prepareCarShape('chassis').catch(() => undefined);
  const loop = await FrameLoop.start(parts, (error) => {
    viewer.exit();
    soundtrack.setHidden(true);
    showFailure(game.present().language, error);
  });
  listen(parts, loop);
  loadingScreen.close();
  Object.assign(window, { canyonBumpers: createHandle(parts) });

  assets.endFirstLoad();
  void stage.world.sharpen().then(() => view.invalidate());
  viewer.prepare();
  loop.followUpdates();
  if (DEBUG) (await import('../view/inspector')).openInspector(scene, () => view.invalidate());
}

/** Joins the four layers into the page, or says why it cannot. */
export async function openGame(assets: PageAssets): Promise<void> {
  let language = preferredLanguage(navigator.languages);
  try {
    await start(await assemble(assets, (chosen) => (language = chosen)));
  } catch (error) {
    showFailure(language, error);
  }
}
