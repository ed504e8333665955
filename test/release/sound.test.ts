import { expect } from 'chai';
import { BAR_COUNT } from '../../src/view/sound/music/arrangement';
import { BAR_SECONDS } from '../../src/view/sound/music/metre';
import { Recording, SPEAKER_HZ } from '../view/sound/meters';
import type { Change, Take } from '../browser/pages/sound';
import { bundlePage, openPage, type TestPage } from '../browser/support';

const MUSIC: Take['volumes'] = [1, 0];
const EFFECTS: Take['volumes'] = [0, 1];
const MATCH_MUSIC: Change = { at: 0, mood: 'match' };
/** From the call to the first downbeat at the speaker: the player's notice, and the limiter's delay. */
const MUSIC_START = 0.106;

const hit = (at: number, strength: number, x = 0, z = 1): Change => ({
  at,
  event: { type: 'hit', car: 0, other: 1, x, z, strength },
});

describe('the rendered sound', () => {
  let studioPage: TestPage;
  before(async () => {
    studioPage = await openPage({ folder: await bundlePage('test/browser/pages/sound.ts') });
    await studioPage.until(() => 'studio' in window);
  });
  after(() => studioPage.close());

  async function record(take: Take) {
    const { ears, rate, hits } = await studioPage.page.evaluate(
      (given) => studio.record(given),
      take,
    );
    const [left, right] = ears.map(
      (text) =>
        new Recording(new Float32Array(new Uint8Array(Buffer.from(text, 'base64')).buffer), rate),
    );
    return { left, right, hits };
  }

  it('does not clip in a pile-up of twelve cars at match point', async () => {
    const changes: Change[] = [{ at: 0, mood: 'climax' }];
    const { left, right, hits } = await record({
      seconds: 6,
      volumes: [1, 1],
      pileUp: true,
      changes,
    });
    expect(hits).to.be.above(30);
    expect(Math.max(left.peak(), right.peak())).to.be.within(0.5, 0.95);
  });

  it('has no click or gap where the music loops', async () => {
    const loopPoint = MUSIC_START + BAR_COUNT * BAR_SECONDS;
    const window = { from: loopPoint - 1, seconds: loopPoint + 1 };
    const { left } = await record({
      ...window,
      volumes: MUSIC,
      changes: [MATCH_MUSIC],
      noDrums: true,
    });
    const [before, after] = [left.between(0, 0.99), left.between(1.01)];
    expect(left.between(0.99, 1.01).kink()).to.be.below(before.kink());
    expect(after.level()).to.be.closeTo(before.level(), 4);
  });

  it('rises in pitch and loudness at match point', async () => {
    const play = async (mood: Change['mood']) =>
      (await record({ seconds: 3, volumes: MUSIC, changes: [MATCH_MUSIC, { at: 0.5, mood }] }))
        .left;
    const [steady, rising] = [await play('match'), await play('climax')];
    const nextBar = MUSIC_START + BAR_SECONDS;
    const [was, is] = [steady, rising].map((music) =>
      music.between(nextBar + 0.04, nextBar + 0.14).pitch(800, 1100),
    );
    expect(is / was).to.be.closeTo(2 ** (2 / 12), 0.025);
    expect(rising.between(nextBar).level()).to.be.above(steady.between(nextBar).level() + 1);
  });

  it('has a motor that rises with speed', async () => {
    const changes = [0, 6, 12].map((speed, at) => ({ at, speed }));
    const { left } = await record({ seconds: 3, volumes: EFFECTS, changes });
    const [idle, half, full] = changes.map(({ at }) => left.between(at + 0.8, at + 0.9));
    expect(half.level()).to.be.above(idle.level() + 3);
    expect(full.level()).to.be.above(half.level() + 3);
    expect(idle.pitch(60, 130)).to.be.closeTo(88, 3);
    expect(half.pitch(110, 240)).to.be.closeTo(160, 4);
    expect(full.pitch(160, 340)).to.be.closeTo(231, 6);
  });

  it("answers a hit by its impulse, and above the music on a phone's speaker", async () => {
    const changes = [hit(1, 0.05), hit(2, 0.25), hit(3, 1)];
    const { left } = await record({ seconds: 4, volumes: EFFECTS, changes });
    const music = await record({ seconds: 2, volumes: MUSIC, changes: [MATCH_MUSIC] });
    const [nudge, knock, ram] = changes.map(({ at }) =>
      left
        .between(at, at + 0.2)
        .above(SPEAKER_HZ)
        .level(),
    );
    expect(knock).to.be.above(nudge + 3);
    expect(ram).to.be.above(knock + 2);
    expect(knock).to.be.above(music.left.above(SPEAKER_HZ).level() + 3);
  });

  it('puts a sound in the ear that faces it, and moves it as the head turns', async () => {
    const changes = [
      hit(0.2, 0.5, 8, 0),
      { at: 1, heading: Math.PI },
      hit(1.2, 0.5, 8, 0),
      hit(2.2, 1, 8, 0),
      { at: 2.24, heading: 0 },
    ];
    const { left, right } = await record({ seconds: 3, volumes: EFFECTS, changes });
    const lean = (from: number) =>
      right.between(from, from + 0.2).level() - left.between(from, from + 0.2).level();
    expect(lean(0.2)).to.be.above(10);
    expect(lean(1.2)).to.be.below(-10);
    expect(lean(2.4)).to.be.above(10);
  });

  it('has separate volumes for music and effects', async () => {
    const peak = async (volumes: Take['volumes'], change: Change) =>
      (await record({ seconds: 1, volumes, changes: [change] })).left.peak();
    expect(await peak(EFFECTS, MATCH_MUSIC)).to.equal(0);
    expect(await peak(MUSIC, hit(0.5, 1))).to.equal(0);
    expect(await peak([0.5, 0], MATCH_MUSIC)).to.be.within(
      0.05,
      (await peak(MUSIC, MATCH_MUSIC)) / 2,
    );
  });

  it('fades to silence when closed, and replays no stale effect when opened', async () => {
    const changes: Change[] = [
      { at: 0.2, event: { type: 'fall', car: 0, by: 0 } },
      { at: 0.5, open: false },
      { at: 1, open: true },
    ];
    const { left } = await record({ seconds: 1.5, volumes: [1, 1], changes });
    expect(left.between(0.4, 0.5).peak()).to.be.above(0.1);
    expect(left.between(0.5, 0.54).kink()).to.be.at.most(left.between(0.4, 0.5).kink());
    expect(left.between(0.54, 0.99).peak()).to.equal(0);
    expect(left.between(1).peak()).to.be.below(1e-4);
  });
});
