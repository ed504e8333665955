import { expect } from 'chai';
import { idleCommand } from '../../../src/model/command';
import { LastSeconds } from '../../../src/view/sound/last-seconds';
import { headlessGame } from '../../control/menus/headless-game';

async function countedIn(mode: string) {
  const { game, skipCountdown, state } = await headlessGame({
    query: `play=1&mode=${mode}&bots=1`,
  });
  const lastSeconds = new LastSeconds();
  const counted = [];
  skipCountdown();
  if (mode === 'brawl') state().clockTicks = 1300;
  for (let step = 0; step < 140; step++) {
    game.advance(10, idleCommand);
    if (lastSeconds.follow(game.present().show.picture)) counted.push(lastSeconds.left);
  }
  return { counted, left: lastSeconds.left };
}

describe('the last seconds', () => {
  it('are each counted once in a timed match, and end with its clock', async () => {
    expect(await countedIn('brawl')).to.deep.equal({
      counted: [10, 9, 8, 7, 6, 5, 4, 3, 2, 1],
      left: 0,
    });
  });

  it('are not found in a clock that runs up', async () => {
    expect((await countedIn('duel')).counted).to.deep.equal([]);
  });
});
