import { expect } from 'chai';
import { Commentary } from '../../../../src/control/menus/match/commentary';

function callAtDeckWarning(phase: string) {
  const commentary = new Commentary([]);
  commentary.follow({ tick: 0, cars: [{ phase }], events: [{ type: 'deck-warning' }] });
  return commentary.call?.key;
}

describe('The commentary', () => {
  it('warns of the rim only a player who is still in the round', () => {
    expect(callAtDeckWarning('driving')).to.equal('call.deckWarning');
    expect(callAtDeckWarning('out')).to.be.undefined;
  });
});
