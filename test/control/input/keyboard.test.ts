import { expect } from 'chai';
import { headlessGame } from '../menus/headless-game';
import { atTheWheel, IDLE } from './at-the-wheel';

describe('The keyboard', () => {
  it('drives by the arrows and by WASD', async () => {
    const { keyDown, keyUp, command } = await atTheWheel();
    const effects = [
      ['ArrowUp', 'KeyW', { throttle: 1 }],
      ['ArrowDown', 'KeyS', { throttle: -1 }],
      ['ArrowLeft', 'KeyA', { steer: -1 }],
      ['ArrowRight', 'KeyD', { steer: 1 }],
    ] as const;
    for (const [arrow, letter, effect] of effects) {
      for (const code of [arrow, letter]) {
        keyDown(code);
        expect(command(), code).to.deep.equal({ ...IDLE, ...effect });
        keyUp(code);
        expect(command(), code).to.deep.equal(IDLE);
      }
    }
  });

  it('holds a pedal until both of its keys are up, and cancels opposites', async () => {
    const { keyDown, keyUp, command } = await atTheWheel();
    for (const code of ['KeyW', 'ArrowUp', 'KeyA', 'KeyD']) keyDown(code);
    command();
    keyUp('KeyW');
    expect(command()).to.deep.equal({ ...IDLE, throttle: 1 });
  });

  it('boosts on Space', async () => {
    const { type, advance, state } = await atTheWheel();
    await type('Space');
    advance(1);
    expect(state().cars[0].boosts).to.equal(1);
  });

  it('does not boost on the Space that resumes, however long it is held', async () => {
    const { type, keyDown, command, screen } = await atTheWheel();
    await type('Escape');
    keyDown('Space');
    expect([screen(), command().boost]).to.deep.equal(['playing', false]);
    keyDown('Space', { repeat: true });
    expect(command().boost).to.be.false;
  });

  it('pauses and resumes on Esc or P, once however long the key is held', async () => {
    const { type, keyDown, screen } = await atTheWheel();
    for (const code of ['Escape', 'KeyP']) {
      await type(code);
      keyDown(code, { repeat: true });
      expect(screen()).to.equal('paused');
      await type(code);
      expect(screen()).to.equal('playing');
    }
  });

  it('restarts on R, but not from behind the settings', async () => {
    const { type, press, screen, state } = await atTheWheel();
    await press('pause', 'settings');
    await type('KeyR');
    expect(screen()).to.equal('settings');
    await type('Escape', 'KeyR');
    expect([screen(), state().tick]).to.deep.equal(['countdown', 0]);
  });

  it('changes the camera on C and mutes on M', async () => {
    const { game, type } = await atTheWheel();
    await type('KeyC', 'KeyM');
    expect(game.settings).to.include({ camera: 'chase', muted: true });
  });

  it('leaves other keys to the browser', async () => {
    const { controls } = await headlessGame();
    const isTaken = (code: string) =>
      controls.keyboard.down({ code, repeat: false, shiftKey: false });
    expect(['F5', 'KeyQ', 'ArrowUp'].map(isTaken)).to.deep.equal([false, false, true]);
  });
});
