import { expect } from 'chai';
import { atTheWheel, IDLE, pad } from './at-the-wheel';

async function withGamepad() {
  const visit = await atTheWheel();
  const hold = (...pads: ReturnType<typeof pad>[]) => {
    visit.controls.gamepads.poll(pads);
    return visit.command();
  };
  const click = (button: string) => [pad({ [button]: 1 }), pad()].forEach((now) => hold(now));
  return { ...visit, hold, click };
}

/** The `xr-standard` layout: trigger, squeeze, touchpad, stick, A and B; the stick is axes 2 and 3. */
const headsetPad = ({ across = 0, down = 0, trigger = 0, squeeze = 0, a = 0, b = 0 } = {}) => ({
  index: -1,
  mapping: 'xr-standard',
  axes: [0, 0, across, down],
  buttons: [trigger, squeeze, 0, 0, a, b].map((value) => ({ value })),
});

describe("A headset's controller", () => {
  it("drives by its stick, boosts on A or a squeeze, and leaves its trigger to be the viewer's button", async () => {
    const { hold } = await withGamepad();
    expect(hold(headsetPad({ across: -1, down: -1 }))).to.include({ steer: -1, throttle: 1 });
    expect(hold(headsetPad({ trigger: 1 }))).to.deep.equal(IDLE);
    expect(hold(headsetPad({ squeeze: 1 })).boost).to.be.true;
    expect(hold(headsetPad({ a: 1 })).boost).to.be.true;
  });

  it('pauses on B, and resumes on A', async () => {
    const { hold, screen } = await withGamepad();
    hold(headsetPad({ b: 1 }));
    expect(screen()).to.equal('paused');
    hold(headsetPad({ a: 1 }));
    expect(screen()).to.equal('playing');
  });
});

describe('A gamepad', () => {
  it('steers by degrees with its stick, and ignores a worn stick at rest', async () => {
    const { hold } = await withGamepad();
    expect(hold(pad({ stickAcross: 0.15, stickDown: -0.15 }))).to.deep.equal(IDLE);
    expect(hold(pad({ stickAcross: 0.6 })).steer).to.be.within(0.3, 0.7);
    expect(hold(pad({ stickAcross: -1, stickDown: -1 }))).to.include({ steer: -1, throttle: 1 });
  });

  it('drives by its cross, and by its triggers whatever the stick says', async () => {
    const { hold } = await withGamepad();
    expect(hold(pad({ down: 1, right: 1 }))).to.include({ steer: 1, throttle: -1 });
    expect(hold(pad({ rightTrigger: 0.5, stickDown: 1 })).throttle).to.equal(0.5);
    expect(hold(pad({ leftTrigger: 1 })).throttle).to.equal(-1);
  });

  it('boosts on A, X or the right bumper', async () => {
    const { hold } = await withGamepad();
    for (const button of ['a', 'x', 'rightBumper']) {
      expect([hold(pad({ [button]: 1 })).boost, hold(pad()).boost]).to.deep.equal([true, false]);
    }
  });

  it('does not boost on the A that resumes', async () => {
    const { hold, click, screen } = await withGamepad();
    click('start');
    const boosts = [1, 1, 0, 1].map((a) => hold(pad({ a })).boost);
    expect(screen()).to.equal('playing');
    expect(boosts).to.deep.equal([false, false, false, true]);
  });

  it('pauses once on a held Start, restarts on Select and changes camera on Y', async () => {
    const { game, hold, click, screen } = await withGamepad();
    hold(pad({ start: 1 }));
    hold(pad({ start: 1 }));
    expect(screen()).to.equal('paused');
    click('select');
    click('y');
    expect([screen(), game.settings.camera]).to.deep.equal(['countdown', 'chase']);
  });

  it('lets go when it is unplugged', async () => {
    const { hold } = await withGamepad();
    hold(pad({ rightTrigger: 1 }));
    expect(hold()).to.deep.equal(IDLE);
  });

  it('of an unknown make counts once its stick has been seen at rest', async () => {
    const { hold } = await withGamepad();
    // Pedals and throttles rest at one end of their axes.
    const atOneEnd = pad({ stickAcross: -1, stickDown: 1 }, '');
    expect(hold(atOneEnd)).to.deep.equal(IDLE);
    hold(pad({}, ''));
    expect(hold(atOneEnd)).to.include({ steer: -1, throttle: -1 });
  });
});
