import { expect } from 'chai';
import { headlessGame, settle } from '../menus/headless-game';
import { atTheWheel, IDLE } from './at-the-wheel';

const OPEN_DECK = { x: 450, y: 200 };
const PEDALS = {
  forward: { throttle: 1 },
  back: { throttle: -1 },
  left: { steer: -1 },
  right: { steer: 1 },
  boost: { throttle: 1, boost: true },
};

describe('Fingers on the pedals', () => {
  for (const [name, effect] of Object.entries(PEDALS)) {
    it(`hold ${name} until they lift`, async () => {
      const { touch, command } = await atTheWheel();
      const thumb = touch(name);
      expect([command(), command()]).to.deep.equal(Array(2).fill({ ...IDLE, ...effect }));
      thumb.lift();
      expect(command()).to.deep.equal(IDLE);
    });
  }

  it('count a tap between two ticks for one tick', async () => {
    const { touch, command } = await atTheWheel();
    touch('boost').lift();
    expect([command().boost, command().boost]).to.deep.equal([true, false]);
  });

  for (const [first, second] of [
    ['forward', 'left'],
    ['left', 'forward'],
  ]) {
    it(`keep ${second} down when ${first} lifts first`, async () => {
      const { touch, command } = await atTheWheel();
      const thumbs = { forward: touch('forward'), left: touch('left') };
      expect(command()).to.include({ throttle: 1, steer: -1 });
      thumbs[first].lift();
      expect(command()).to.deep.equal({ ...IDLE, ...PEDALS[second] });
      thumbs[second].lift();
      expect(command()).to.deep.equal(IDLE);
    });
  }

  it('hold one pedal until the last of two lifts', async () => {
    const { touch, command } = await atTheWheel();
    const [one, other] = [touch('forward'), touch('forward')];
    command();
    one.lift();
    expect(command().throttle).to.equal(1);
    other.lift();
    expect(command().throttle).to.equal(0);
  });

  it('slide from one pedal to the next, off them and back, and never swipe', async () => {
    const { touch, command, swipes } = await atTheWheel();
    const thumb = touch('left');
    const steering = [command().steer];
    for (const place of ['right', OPEN_DECK, 'left']) {
      thumb.slideTo(place);
      steering.push(command().steer);
    }
    expect(steering).to.deep.equal([-1, 1, 0, -1]);
    expect(swipes).to.be.empty;
  });

  it('count when they land a little wide', async () => {
    const { touch, locate, command } = await atTheWheel();
    touch(locate('right', 1.15));
    expect(command().steer).to.equal(1);
  });

  it('let go when the system cancels them', async () => {
    const { touch, command } = await atTheWheel();
    const thumb = touch('forward');
    command();
    thumb.cancel();
    expect(command()).to.deep.equal(IDLE);
  });

  it('stay down from the countdown into the match, and through a restart', async () => {
    const { touch, press, skipCountdown, command } = await headlessGame({ query: 'play=1' });
    touch('forward');
    skipCountdown();
    expect(command().throttle).to.equal(1);
    await press('restart');
    skipCountdown();
    expect(command().throttle).to.equal(1);
  });

  it('are let go by a pause', async () => {
    const { touch, press, command } = await atTheWheel();
    touch('forward');
    await press('pause', 'resume');
    expect(command()).to.deep.equal(IDLE);
  });
});

describe('A button', () => {
  for (const name of ['pause', 'restart', 'vr']) {
    it(`ignores a thumb that strays onto ${name} and lifts there`, async () => {
      const { game, touch, screen } = await atTheWheel();
      for (const start of ['forward', OPEN_DECK]) {
        const thumb = touch(start);
        thumb.slideTo(name);
        thumb.lift();
      }
      expect([screen(), game.isInVr]).to.deep.equal(['playing', false]);
    });
  }

  it('fires on lifting, and not if the finger has left it or is cancelled', async () => {
    const { controls, touch, screen } = await atTheWheel();
    touch('pause').cancel();
    const wanderer = touch('pause');
    expect(controls.fingers.pressed()).to.deep.equal(['pause']);
    wanderer.slideTo('restart');
    expect(controls.fingers.pressed()).to.be.empty;
    wanderer.lift();
    const finger = touch('pause');
    expect(screen()).to.equal('playing');
    finger.lift();
    expect(screen()).to.equal('paused');
  });

  it('ignores a finger that came down on the screen before', async () => {
    const { press, touch, screen } = await headlessGame();
    await press('free-play');
    const [one, other] = [touch('play'), touch('go-back')];
    other.lift();
    one.slideTo('play');
    one.lift();
    await settle();
    expect(screen()).to.equal('title');
  });
});

describe('A swipe', () => {
  it('moves the camera while a thumb drives, and presses no pedal that it crosses', async () => {
    const { touch, command, swipes } = await atTheWheel();
    touch('forward');
    const finger = touch(OPEN_DECK);
    finger.slideTo({ x: OPEN_DECK.x + 30, y: OPEN_DECK.y - 20 });
    expect(swipes.at(-1)).to.deep.equal([30, -20]);
    finger.slideTo('left');
    expect(command()).to.deep.equal({ ...IDLE, throttle: 1 });
  });
});

describe('The thumb stick', () => {
  const withStick = () => atTheWheel({ steering: 'stick' });

  it('steers by degrees, rests in the middle and springs back', async () => {
    const { touch, locate, command, names } = await withStick();
    expect(names()).not.to.include('left');
    const thumb = touch(locate('stick', 0.52));
    expect(command().steer).to.equal(0);
    thumb.slideTo(locate('stick', 0.7));
    expect(command().steer).to.be.within(0.2, 0.8);
    thumb.slideTo(locate('stick', -0.5));
    expect(command().steer).to.equal(-1);
    thumb.lift();
    expect(command().steer).to.equal(0);
  });

  it('takes a thumb that lands a little wide, as a pedal does', async () => {
    const { touch, locate, command } = await withStick();
    touch(locate('stick', 1.07));
    expect(command().steer).to.equal(1);
  });

  it('stays over when a second finger brushes it', async () => {
    const { touch, locate, command } = await withStick();
    touch(locate('stick', 1));
    touch('stick').lift();
    expect(command().steer).to.equal(1);
  });
});
