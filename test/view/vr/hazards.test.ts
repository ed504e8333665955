import { expect } from 'chai';
import { findHazards } from '../../../src/view/vr/hazards';
import { headlessGame } from '../../control/menus/headless-game';

/** The names of the warnings for a player at the centre, facing +z. */
async function warningsWith(rival, player = {}) {
  const { game, skipCountdown } = await headlessGame({ query: 'play=1' });
  skipCountdown();
  const { picture } = game.present().show;
  Object.assign(picture.cars[0], { x: 0, z: 0, vx: 0, vz: 0, heading: 0, ...player });
  Object.assign(picture.cars[1], { x: 0, z: 0, vx: 0, vz: 0, ...rival });
  const warnings = { behindLeft: false, behindRight: false, edge: false };
  findHazards(picture, 0, warnings);
  return Object.keys(warnings).filter((name) => warnings[name]);
}

describe('Warnings for a driver in the seat', () => {
  it('name the side from which a rival closes in behind', async () => {
    expect(await warningsWith({ x: -4, z: -3, vx: 8, vz: 6 })).to.deep.equal(['behindLeft']);
    expect(await warningsWith({ x: 4, z: -3, vx: -8, vz: 6 })).to.deep.equal(['behindRight']);
    expect(await warningsWith({ z: -5, vz: 10 })).to.deep.equal(['behindLeft', 'behindRight']);
  });

  it('leave out a rival who is in view, far off or leaving', async () => {
    for (const rival of [
      { z: 5, vz: -10 },
      { z: -12, vz: 10 },
      { z: -5, vz: -10 },
    ]) {
      expect(await warningsWith(rival)).to.be.empty;
    }
  });

  it('tell of the edge only while the car heads for it', async () => {
    expect(await warningsWith({}, { z: 9, vz: 10 })).to.deep.equal(['edge']);
    expect(await warningsWith({}, { z: 9, vz: -10 })).to.be.empty;
  });
});
