import { expect } from 'chai';
import { DEGREE } from '../../../src/model/arithmetic';
import type { Settings } from '../../../src/control/formats/saves/settings';
import { layOutPanel } from '../../../src/view/gui/layout/panel';
import { headlessGame, settle } from '../menus/headless-game';
import { pad } from './at-the-wheel';

const FRAMES_PER_SECOND = 60;
const PRACTICE = 'play=1&bots=0&clock=manual';

/** A player who has just put the viewer on, and looks straight ahead. */
async function inViewer(query: string, settings: Partial<Settings> = {}) {
  let gaze: { x: number; y: number } | undefined;
  const laidOut = () => layOutPanel(player.game.screen, { page: 0, turnTo() {} }, []);
  function panel() {
    const { layout, box, anchor } = laidOut();
    return { targets: layout.targets, box, gaze: gaze ?? anchor };
  }
  const player = await headlessGame({ query, settings, panel });
  const { game, controls } = player;
  if (game.isDriving) player.skipCountdown();
  game.services.vr.enter();
  await settle();
  player.frame();

  return {
    ...player,
    lookAway: () => (gaze = { x: Infinity, y: 0 }),
    lookAt(name: string) {
      const { x, y, width, height } = panel().targets.find((target) => target.name === name).box;
      gaze = { x: x + width / 2, y: y + height / 2 };
    },
    click() {
      controls.pressViewerButton();
      controls.liftViewerButton();
    },
    wait(seconds: number) {
      for (let frame = 0; frame < seconds * FRAMES_PER_SECOND; frame++) player.frame();
    },
    steerWith(axis: 'tilt' | 'yaw', degrees: number) {
      Object.assign(controls.head, { yaw: 0, tilt: 0, [axis]: degrees * DEGREE });
      return player.command().steer;
    },
  };
}

async function driving(settings: Partial<Settings> = {}) {
  const player = await inViewer(PRACTICE, settings);
  player.click();
  player.frame();
  return player;
}

describe('Menus in the viewer', () => {
  it('teach three lines on the first visit only', async () => {
    const player = await inViewer('');
    player.click();
    expect(player.game.screen.body).to.have.lengthOf(3);
    player.click();
    player.game.services.vr.exit();
    player.game.services.vr.enter();
    await settle();
    player.click();
    expect(player.screen()).to.equal('title');
  });

  it('take nothing from a steady gaze, until the player dwells on "no button"', async () => {
    const player = await inViewer(PRACTICE);
    player.lookAt('ready');
    player.wait(5);
    expect(player.screen()).to.equal('vr-ready');
    player.lookAt('no-button');
    player.wait(1.6);
    player.lookAt('ready');
    player.wait(1.4);
    expect(player.screen()).to.equal('vr-ready');
    player.wait(0.2);
    expect(player.screen()).to.equal('playing');
  });

  it('never dwell on what a new screen puts under a gaze that has not moved', async () => {
    const player = await inViewer('', { vrDwell: true, vrLessonSeen: true });
    player.click();
    player.lookAt('play');
    player.wait(5);
    expect(player.screen()).to.equal('title');
  });

  it('come round in front of a player who presses while looking elsewhere', async () => {
    const player = await inViewer('', { vrLessonSeen: true });
    player.click();
    const { recentres } = player.device;
    player.lookAway();
    player.click();
    expect([player.screen(), player.device.recentres]).to.deep.equal(['title', recentres + 1]);
  });

  it('open after a second of looking up, but not after a glance', async () => {
    const player = await driving();
    for (const [degrees, seconds] of [
      [45, 0.8],
      [0, 0.1],
      [45, 0.8],
    ]) {
      player.controls.head.pitch = degrees * DEGREE;
      player.wait(seconds);
    }
    expect(player.screen()).to.equal('playing');
    player.wait(0.3);
    expect(player.screen()).to.equal('paused');
  });

  it('ignore the release of a press that began as a brake', async () => {
    const player = await driving();
    player.controls.pressViewerButton();
    player.game.services.matches.pause();
    player.controls.liftViewerButton();
    expect(player.screen()).to.equal('paused');
  });
});

describe('Driving by head', () => {
  it('has a dead zone, and steers harder at a higher sensitivity', async () => {
    const [calm, keen] = [await driving({ vrSensitivity: 1 }), await driving({ vrSensitivity: 5 })];
    expect(keen.steerWith('tilt', 3)).to.equal(0);
    expect(keen.steerWith('yaw', 40)).to.equal(0);
    expect(calm.steerWith('tilt', 10)).to.be.within(0.01, keen.steerWith('tilt', 10) / 2);
  });

  it('can steer by looking, in place of tilting', async () => {
    const player = await driving({ vrSteering: 'look' });
    expect(player.steerWith('tilt', 20)).to.equal(0);
    expect(player.steerWith('yaw', -25)).to.be.below(-0.1);
  });

  it('gives way to a gamepad, and takes the car back by a firm tilt once the pad is idle', async () => {
    const player = await driving();
    player.controls.gamepads.poll([pad({ stickAcross: -1 })]);
    expect(player.steerWith('tilt', 20)).to.be.below(0);
    player.controls.gamepads.poll([pad()]);
    expect(player.steerWith('tilt', 7)).to.equal(0);
    player.advance(100);
    expect(player.steerWith('tilt', 7)).to.equal(0);
    expect(player.steerWith('tilt', 20)).to.be.above(0);
  });

  it('stays on the deck with the edge assist, and falls without', async () => {
    for (const vrEdgeAssist of [true, false]) {
      const player = await driving({ vrEdgeAssist });
      player.advance(1000);
      expect(player.state().cars[0].falls > 0).to.equal(!vrEdgeAssist);
    }
  });
});
