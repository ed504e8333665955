import {
  capturePicture,
  createPicture,
  type Picture,
} from '../../../../src/control/session/picture';
import { readFileSync } from 'node:fs';
import { atOnce } from '../../../../src/model/work';
import { expect } from 'chai';
import fc from 'fast-check';
import { sealing, unseal } from '../../../../src/control/formats/replay/envelope';
import {
  decodeReplay,
  encodeReplay,
  replayFromFile,
  replayToFile,
} from '../../../../src/control/formats/replay/replay-file';
import { checksum } from '../../../../src/control/formats/checksum';
import { verdictOn, withPartReplaced } from '../saves/refusals';
import { expectLike, shownAt } from './likeness';
import { startRecording } from './recorded-match';

const verdict = (file: Uint8Array) => verdictOn(() => decodeReplay(file));

describe('a replay file', () => {
  for (const name of [
    'version-1-brawl',
    'version-1-survival',
    'version-2-football',
    'version-2-hill',
  ]) {
    // The JSON was taken from the live match, not from a reader. Neither file is ever made anew.
    it(`${name} plays as it did on the day`, () => {
      const replay = decodeReplay(readFileSync(`test/fixtures/replays/${name}.cbreplay`));
      const { summary, events, pictures } = JSON.parse(
        readFileSync(`test/fixtures/replays/${name}.json`, 'utf8'),
      );
      expect(replay).to.deep.include(summary);
      expectLike(replay.events, events, 0.005);
      for (const picture of pictures) expectLike(shownAt(replay, picture.seconds), picture);
    });
  }

  for (const [mode, arena] of [
    ['football', 'pitch'],
    ['hill', 'tiles'],
    ['brawl', 'corral'],
  ] as const) {
    it(`shows ${mode} on ${arena} as it was played`, () => {
      const bodies = ['classic', 'dart', 'bruiser', 'beetle', 'bruiser', 'dart'];
      const live: Picture[] = [];
      const played = startRecording(6, { mode, arena, bodies, length: 25 }).playOut((state) => {
        if (state.ball && state.tick === 400) state.ball.vx = 9;
        if (state.tick % 46 === 1) capturePicture(state, (live[live.length] = createPicture()));
      });
      const opened = decodeReplay(encodeReplay(played));
      const changing = ({ ball, hill, arena: { tiles, rails } }: Picture) =>
        JSON.stringify([ball, hill, tiles, rails]);
      expect(new Set(live.map(changing)).size).to.be.above(2);
      for (const { seconds, ...picture } of live)
        expectLike(shownAt(opened, seconds - 0.01), picture, 0.005);
    });
  }

  it('holds a two-minute brawl of 8 in under 200 KB, with nothing lost', async () => {
    const replay = startRecording(8, { mode: 'brawl', arena: 'sweeper' }).playOut();
    const file = replayToFile(replay);
    expect(replay.durationSeconds).to.be.above(120);
    expect(file.size).to.be.below(200_000);
    expect(file.name).to.equal('canyon-bumpers-brawl-2027-01-01-12-30.cbreplay');

    const opened = await replayFromFile(file);
    for (let seconds = 0; seconds < 130; seconds += 3.333) {
      expect(shownAt(opened, seconds)).to.deep.equal(shownAt(replay, seconds));
    }
    expectLike(opened.events, replay.events, 0.005);
    expect(opened.deciding).to.deep.equal(replay.deciding);
  });
});

describe('a bad replay file', () => {
  let file: Uint8Array;
  let description;
  let samples: Buffer;

  before(() => {
    const match = startRecording(2, { arena: 'sweeper' });
    match.hold(10, { type: 'hit', car: 0, other: 1, x: 0, z: 0, strength: 1 });
    match.hold(10, { type: 'fall', car: 1, by: 0 });
    file = encodeReplay(match.finish());
    const content = Buffer.from(unseal(file));
    const samplesAt = 4 + content.readUInt32LE(0);
    description = JSON.parse(content.toString('utf8', 4, samplesAt));
    samples = content.subarray(samplesAt);
  });

  /** Content changed behind a checksum that holds. */
  function resealed(changes: object, newSamples: Uint8Array = samples) {
    const json = Buffer.from(JSON.stringify({ ...description, ...changes }));
    const length = Buffer.alloc(4);
    length.writeUInt32LE(json.length);
    return atOnce(sealing(Buffer.concat([length, json, newSamples])));
  }

  function withChecksumMended(bytes: Uint8Array, edit: (copy: Buffer) => void) {
    const copy = Buffer.from(bytes);
    edit(copy);
    copy.writeUInt32LE(checksum(copy.subarray(16)), 12);
    return copy;
  }

  function expectRefusedOrPlayable(bytes: Uint8Array) {
    if (verdict(bytes) !== 'accepted') return;
    const replay = decodeReplay(bytes);
    JSON.stringify(shownAt(replay, 0.11), (key, value) => {
      const isMissing = value === undefined && key !== 'ball' && key !== 'hill';
      if (isMissing || (typeof value === 'number' && !Number.isFinite(value))) {
        expect.fail(`${key} is ${value}`);
      }
      return value;
    });
    for (const { car } of replay.knockouts) expect(replay.lineup[car]).to.exist;
    expect(verdict(encodeReplay(replay))).to.equal('accepted');
  }

  it('cut off at any point says so', () => {
    for (let length = 1; length < file.length; length++) {
      expect(verdict(file.subarray(0, length))).to.equal('replay.cutOff');
    }
  });

  it('with any byte of its content changed, or one added, says that it was altered', () => {
    for (let at = 20; at < file.length; at++) {
      expect(verdict(file.with(at, file[at] ^ 4))).to.equal('replay.altered');
    }
    expect(verdict(Uint8Array.of(...file, 0))).to.equal('replay.altered');
  });

  it('of another kind says that it is no replay', () => {
    expect(verdict(new Uint8Array())).to.equal('replay.notAReplay');
    expect(verdict(Buffer.from('<!doctype html>'))).to.equal('replay.notAReplay');
  });

  it('with a later version, arena or kind of event says that it is newer', () => {
    expect(verdict(file.with(8, 3))).to.equal('replay.newer');
    expect(verdict(resealed({ arena: 'volcano' }))).to.equal('replay.newer');
    expect(verdict(resealed({ events: [{ seconds: 0, event: { type: 'horn' } }] }))).to.equal(
      'replay.newer',
    );
  });

  it('that is oversized is refused before it is read or unpacked', async () => {
    const huge = { size: 1e9, arrayBuffer: () => expect.fail('It was read.') } as unknown as Blob;
    expect((await replayFromFile(huge).catch((error) => error)).reason.key).to.equal(
      'replay.tooLarge',
    );
    const boastful = withChecksumMended(file, (copy) => copy.writeUInt32LE(4e9, 20));
    expect(verdict(boastful)).to.equal('replay.tooLarge');
  });

  it('that unpacks to more than it states is refused', () => {
    const bomb = withChecksumMended(atOnce(sealing(new Uint8Array(1e6))), (copy) =>
      copy.writeUInt32LE(99, 20),
    );
    expect(verdict(bomb)).to.equal('replay.altered');
  });

  it('whose parts disagree is refused, though its checksum holds', () => {
    expect(verdict(resealed({}))).to.equal('accepted');
    for (const changes of [
      { winner: 2 },
      { figures: [] },
      { sampleCount: 30_000 },
      { obstacleSlots: 0 },
      { events: description.events.toReversed() },
      { events: [{ seconds: 0, event: { type: 'land', car: 2 } }] },
    ]) {
      expect(verdict(resealed(changes)), JSON.stringify(changes)).to.equal('replay.altered');
    }
    expect(verdict(resealed({}, samples.with(0, 100)))).to.equal('replay.altered');
  });

  it('gives names as one short line of plain text', () => {
    const lineup = ['<img src=x>\n', 'A'.repeat(999)].map((name) => ({
      name,
      body: 'dart',
      paint: 0,
    }));
    const names = decodeReplay(resealed({ lineup })).lineup.map(({ name }) => name);
    expect(names).to.deep.equal(['<img src=x>', 'A'.repeat(20)]);
  });

  it('is refused or playable, whatever is put in its description, samples or packed bytes', () => {
    const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 });
    const scribble = (bytes: Uint8Array, changes: number[][]) => {
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      return bytes;
    };
    const files = fc.oneof(
      fc
        .tuple(fc.nat(), fc.oneof(fc.integer({ min: -2, max: 20 }), fc.jsonValue()))
        .map((edit) => resealed(withPartReplaced(description, ...edit))),
      edits.map((changes) => resealed({}, scribble(Buffer.from(samples), changes))),
      edits.map((changes) =>
        withChecksumMended(file, (copy) => scribble(copy.subarray(16), changes)),
      ),
      fc.uint8Array().map(sealing).map(atOnce),
    );
    fc.assert(fc.property(files, expectRefusedOrPlayable), { seed: 1, numRuns: 200 });
  });
});
