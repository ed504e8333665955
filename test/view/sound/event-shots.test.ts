import { expect } from 'chai';
import { createPicture } from '../../../src/control/session/picture';
import { createArena } from '../../../src/model/arenas';
import { NOBODY } from '../../../src/model/events';
import { BODY_IDS } from '../../../src/model/setup';
import { announcement, arenaShots } from '../../../src/view/sound/event-shots';

const PLAYER = 0;
const hit = (car: number, other: number, strength: number) =>
  arenaShots({ type: 'hit', car, other, x: 0, z: 0, strength }, createPicture(), PLAYER);

describe('what an event sounds like', () => {
  it('thumps for a nudge, crashes for a ram, and rings for a bumper', () => {
    const effects = (other: number, strength: number) =>
      hit(PLAYER, other, strength).map(({ effect }) => effect);
    expect(effects(1, 0.1)).to.deep.equal(['bump']);
    expect(effects(1, 0.8)).to.deep.equal(['bump', 'crash']);
    expect(effects(NOBODY, 0.8)).to.deep.equal(['bump', 'bumper']);
  });

  it("is different for each body's boost", () => {
    const boost = { type: 'boost', car: 0 } as const;
    const effects = BODY_IDS.map(
      (body) => arenaShots(boost, createPicture(), PLAYER, body)[0].effect,
    );
    expect(new Set(effects).size).to.equal(BODY_IDS.length);
  });

  it('knocks on a rail, and is heard where a tile cracks or drops or a fence breaks', () => {
    const picture = { ...createPicture(), arena: createArena('corral') };
    const knock = { type: 'hit', car: 0, other: NOBODY, x: 15, z: 0, strength: 0.5 } as const;
    expect(arenaShots(knock, picture, PLAYER).at(-1)!.effect).to.equal('rail');
    const shots = (['tile-crack', 'tile-drop', 'rail-break'] as const).flatMap((type) =>
      arenaShots({ type, x: 3, z: 4 }, picture, PLAYER),
    );
    expect(shots.map(({ effect }) => effect)).to.deep.equal(['tileCrack', 'tileDrop', 'railBreak']);
    for (const { at } of shots) expect(at).to.deep.equal({ x: 3, y: 0, z: 4 });
  });

  it('is deeper for a harder hit', () => {
    expect(hit(PLAYER, 1, 1)[0].rate).to.be.below(hit(PLAYER, 1, 0.1)[0].rate!);
  });

  it('is louder when the player is either of the two cars', () => {
    expect(hit(1, PLAYER, 0.5)[0].gain).to.equal(hit(PLAYER, 1, 0.5)[0].gain);
    expect(hit(1, 2, 0.5)[0].gain).to.be.below(hit(PLAYER, 1, 0.5)[0].gain);
  });

  it("cheers only the player's own knock-outs and wins", () => {
    expect(announcement({ type: 'fall', car: 1, by: PLAYER }, PLAYER)?.effect).to.equal('knockout');
    expect(announcement({ type: 'fall', car: 1, by: 2 }, PLAYER)).to.equal(undefined);
    expect(announcement({ type: 'finish', winner: PLAYER }, PLAYER)?.effect).to.equal('win');
    expect(announcement({ type: 'finish', winner: 1 }, PLAYER)?.effect).to.equal('lose');
  });

  it('announces nothing in a match that the player only watches', () => {
    expect(announcement({ type: 'fall', car: 1, by: NOBODY }, NOBODY)).to.equal(undefined);
  });
});
