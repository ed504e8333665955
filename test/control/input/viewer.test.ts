import { expect } from 'chai';
import { DEGREE } from '../../../src/model/arithmetic';
import type { Settings } from '../../../src/control/formats/saves/settings';
import { Refusal } from '../../../src/control/words/message';
import { Panel } from '../../../src/view/vr/panel';
import { FakeDevice } from '../menus/fake-ports';
import { headlessGame, settle } from '../menus/headless-game';
import { pad } from './at-the-wheel';

const FRAME = 1 / 60;
const PRACTICE = 'play=1&bots=0&clock=manual';

/** A player who has just tapped the VR icon, and looks straight ahead. */
async function entering(query: string, settings: Partial<Settings> = {}, usesSensors = false) {
  const device = Object.assign(new FakeDevice(), { usesSensors });
  const player = await headlessGame({
    query,
    settings,
    device,
    panel: () => (game.present().isInVr ? panel : undefined),
  });
  const { game, controls } = player;
  const panel: Panel = new Panel(game.present, controls.head);
  if (game.isDriving) player.skipCountdown();
  game.services.vr.enter();
  await settle();

  function wait(seconds: number) {
    for (let now = 0; now < seconds; now += FRAME) {
      player.frame(FRAME);
      panel.follow(FRAME);
    }
  }
  function look(yaw: number, pitch: number) {
    Object.assign(controls.head, { yaw: yaw * DEGREE, pitch: pitch * DEGREE });
    device.lean = Math.abs(pitch * DEGREE);
  }

  return {
    ...player,
    panel,
    wait,
    look,
    words: () => panel.layout.texts.join(' '),
    lookAt(name: string) {
      const { yaw, pitch } = panel.directionOf(
        panel.targets.find((target) => target.name === name).box,
      );
      look(yaw / DEGREE, pitch / DEGREE);
    },
    click() {
      controls.pressViewerButton();
      controls.liftViewerButton();
    },
    steerWith(axis: 'tilt' | 'yaw', degrees: number) {
      Object.assign(controls.head, { yaw: 0, tilt: 0, [axis]: degrees * DEGREE });
      return player.command().steer;
    },
  };
}

/** The same, once the phone is in the viewer. */
async function inViewer(query: string, settings: Partial<Settings> = {}) {
  const player = await entering(query, settings);
  player.wait(1);
  return player;
}

async function driving(settings: Partial<Settings> = {}) {
  const player = await inViewer(PRACTICE, settings);
  player.click();
  player.frame();
  return player;
}

async function pausedByLookingUp(settings: Partial<Settings>) {
  const player = await driving(settings);
  player.look(0, 45);
  player.wait(1.5);
  for (let pitch = 45; pitch >= 0; pitch--) {
    player.look(0, pitch);
    player.wait(FRAME);
  }
  return player;
}

describe('Putting the phone in the viewer', () => {
  it('takes a level press as Ready within 2 s, wherever the head has turned', async () => {
    for (const yaw of [-170, -21, 0, 20, 45]) {
      for (const pitch of [-20, -6, 0, 17]) {
        const player = await entering(PRACTICE);
        player.wait(1);
        player.look(yaw, pitch);
        player.wait(0.9);
        expect(player.panel.yaw / DEGREE, 'the panel is centred').to.be.closeTo(yaw, 1);
        player.click();
        expect([player.screen(), player.game.isInVr, player.game.settings.vrDwell]).to.eql([
          'playing',
          true,
          false,
        ]);
      }
    }
  });

  for (const usesSensors of [false, true]) {
    const route = usesSensors ? 'by the sensors' : 'by WebXR';
    it(`takes nothing from a double tap, a brush or a resting thumb, ${route}`, async () => {
      const player = await entering(PRACTICE, {}, usesSensors);
      const { game, controls } = player;
      const { settings } = game;
      player.wait(0.3);
      player.click();
      for (const pitch of [-80, -45, 60]) {
        player.look(20, pitch);
        player.wait(3);
        player.click();
        await player.type('KeyC', 'KeyR', 'KeyP');
      }
      controls.pressViewerButton();
      player.look(0, 0);
      player.wait(2);
      controls.liftViewerButton();
      expect([player.screen(), game.isInVr, game.settings]).to.eql(['vr-ready', true, settings]);
      player.click();
      expect(player.screen()).to.equal('playing');
    });
  }

  it('shows flat words and Cancel whenever a phone with sensors points down', async () => {
    const player = await entering(PRACTICE, {}, true);
    player.wait(1);
    expect(player.game.present().isInVr).to.be.true;
    player.look(0, -70);
    player.wait(0.1);
    expect(player.game.present().isInVr).to.be.false;
    expect(player.text())
      .to.match(/Put the phone in the viewer/)
      .and.match(/Hide Toolbar/);
    await player.press('exit-vr');
    expect([player.screen(), player.game.isInVr]).to.eql(['paused', false]);
  });

  it('brings the words before a WebXR phone that points down', async () => {
    const player = await entering(PRACTICE);
    player.look(0, -70);
    player.wait(1);
    expect(player.panel.pitch / DEGREE).to.be.closeTo(-70, 1);
  });

  it('forgets "no button" if the button is then pressed', async () => {
    const player = await inViewer(PRACTICE);
    player.lookAt('no-button');
    player.wait(2);
    expect(player.words()).to.include('look at Ready');
    player.click();
    expect([player.screen(), player.game.settings.vrDwell]).to.eql(['playing', false]);
  });

  it('stays paused when refused, and takes the notice back at the next try', async () => {
    const { viewer } = new FakeDevice().ports();
    const answers = [() => Promise.reject(new Refusal({ key: 'vr.refused' })), viewer.enter];
    const enter = (onEnd) => answers.shift()(onEnd);
    const player = await headlessGame({ query: PRACTICE, ports: { viewer: { ...viewer, enter } } });
    await player.press('vr');
    expect([player.screen(), player.notices().length]).to.eql(['paused', 1]);
    player.frame(1);
    await player.press('vr');
    expect([player.screen(), player.notices()]).to.eql(['vr-ready', []]);
  });
});

describe('A viewer with no button', () => {
  it('flips a switch once for each time that the gaze comes to it', async () => {
    const player = await driving({ vrDwell: true });
    player.game.services.screens.open({ to: 'settings-section', section: 'controls' });
    player.wait(0.1);
    for (const expected of [false, true]) {
      player.lookAt('vrEdgeAssist');
      player.wait(1.6);
      for (let second = 0; second < 5; second++) {
        expect(player.game.settings.vrEdgeAssist).to.equal(expected);
        player.wait(1);
      }
      player.look(0, 30);
      player.wait(0.1);
    }
  });

  it('stays paused when the head comes level, and resumes on a look of its own', async () => {
    const player = await pausedByLookingUp({ vrDwell: true });
    player.lookAt('continue');
    player.wait(6);
    expect(player.screen()).to.equal('paused');
    player.look(0, 20);
    player.wait(0.2);
    player.lookAt('continue');
    player.wait(1.6);
    expect(player.screen()).to.equal('playing');
  });

  it('recentres, from the menu or by looking behind', async () => {
    const player = await pausedByLookingUp({ vrDwell: true });
    const { recentres } = player.device;
    player.lookAt('recentre');
    player.wait(1.6);
    expect(player.words()).to.include('look at Ready').and.not.include('press');
    player.look(50, 5);
    player.wait(1);
    player.lookAt('ready');
    player.wait(1.6);
    expect([player.screen(), player.device.recentres]).to.eql(['paused', recentres + 1]);
    player.look(120, 0);
    player.wait(1.6);
    expect(player.device.recentres).to.equal(recentres + 2);
  });

  it('is never asked for the button', async () => {
    const player = await inViewer('', { vrDwell: true });
    expect(player.words()).not.to.match(/button|press/i);
    player.lookAt('ready');
    player.wait(1.6);
    expect(player.screen()).to.equal('vr-lesson');
    expect(player.words()).not.to.match(/button|press|tap|hold/i);
  });
});

describe('Menus in the viewer', () => {
  it('teach three lines on the first visit only', async () => {
    const player = await inViewer('');
    player.click();
    expect(player.game.screen.body).to.have.lengthOf(3);
    player.click();
    player.game.services.vr.exit();
    player.game.services.vr.enter();
    await settle();
    player.wait(1);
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
    expect([player.screen(), player.game.settings.vrDwell]).to.eql(['playing', true]);
  });

  it('offer the head’s controls, and not the thumbs’', async () => {
    const { game } = await driving();
    game.services.screens.open({ to: 'settings-section', section: 'controls' });
    expect(game.screen.body.map(({ name }) => name)).to.eql([
      'vrSteering',
      'vrSensitivity',
      'vrEdgeAssist',
      'vrDwell',
    ]);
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
    player.look(120, 0);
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
