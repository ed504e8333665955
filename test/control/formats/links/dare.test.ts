import { readFileSync } from 'node:fs';
import { expect } from 'chai';
import fc from 'fast-check';
import { LEVEL_IDS } from '../../../../src/control/bots/levels';
import { dareUrl, decodeDare, encodeDare } from '../../../../src/control/formats/links/dare';
import { openSolo } from '../../../../tools/balance/solo';
import { checksum } from '../../../../src/control/formats/checksum';
import { suits } from '../../../../src/model/modes/list';
import { ARENA_IDS, BODY_IDS, MODE_IDS } from '../../../../src/model/setup';
import { verdictOn } from '../saves/refusals';

const LINKS = JSON.parse(readFileSync('test/fixtures/challenges/version-1.json', 'utf8'));
const [{ token: TOKEN, challenge: CHALLENGE }] = LINKS;
const verdict = (token: string) => verdictOn(() => decodeDare(token));

/** The token with one field replaced, and a check that matches again. */
function rewritten(place: number, field: string) {
  const body = TOKEN.split('.').slice(0, -1).with(place, field).join('.');
  return `${body}.${checksum(body).toString(36).padStart(7, '0')}`;
}

describe('a challenge link', () => {
  it('of version 1 opens whole, for every mode, arena, level and car that it had', () => {
    for (const { token, challenge } of LINKS) expect(decodeDare(token)).to.deep.equal(challenge);
  });

  it('carries any set-up and score in under 80 characters that need no escaping', () => {
    const plans = fc.record(
      {
        mode: fc.constantFrom(...MODE_IDS),
        arena: fc.constantFrom(...ARENA_IDS),
        difficulty: fc.constantFrom(...LEVEL_IDS),
        body: fc.constantFrom(...BODY_IDS),
        bots: fc.nat(11),
        seed: fc.integer({ min: 0, max: 0xffffffff }),
        pickups: fc.boolean(),
      },
      { noNullPrototype: true },
    );
    const property = fc.property(plans, fc.nat(600), fc.nat(9999), (plan, length, score) => {
      fc.pre(suits(plan.mode, plan.arena));
      const challenge = { plan: length > 0 ? { ...plan, length } : plan, score };
      const token = encodeDare(challenge);
      expect(token).to.match(/^[\w.-]{1,78}[a-z0-9]$/);
      expect(decodeDare(token)).to.deep.equal(challenge);
    });
    fc.assert(property, { seed: 1 });
  });

  it("keeps the page's sub-path, and drops its other parameters", () => {
    expect(dareUrl('https://example.org/game/?autopilot=1#top', CHALLENGE)).to.equal(
      `https://example.org/game/?challenge=${TOKEN}`,
    );
  });

  it('keeps a name as one short line of plain text', () => {
    const carried = (name: string) => decodeDare(encodeDare({ ...CHALLENGE, name })).name;
    for (const name of ['小明', '<b>{name}</b> & "?.#', '🚗']) expect(carried(name)).to.equal(name);
    expect(carried(' A\nB\u202Ec\u0000 ')).to.equal('A Bc');
    expect(carried('🚗'.repeat(99))).to.equal('🚗'.repeat(20));
  });

  it('opens with the end of a sentence stuck to it', () => {
    for (const end of ['.', ')!', '。', ' '])
      expect(decodeDare(TOKEN + end)).to.deep.equal(CHALLENGE);
  });

  it('cut off at any point says so', () => {
    for (let length = 0; length < TOKEN.length; length++) {
      expect(verdict(TOKEN.slice(0, length)), `${length}`).to.equal('challenge.cutOff');
    }
  });

  it('with any one character changed says that it was altered', () => {
    for (let at = 2; at < TOKEN.length; at++) {
      if (TOKEN[at] === '.') continue;
      const changed = [...TOKEN].with(at, TOKEN[at] === 'x' ? 'y' : 'x').join('');
      expect(verdict(changed), changed).to.equal('challenge.altered');
    }
  });

  it('names each other fault', () => {
    expect(verdict(`2${TOKEN.slice(1)}`)).to.equal('challenge.newer');
    expect(verdict(rewritten(2, 'volcano'))).to.equal('challenge.newer');
    expect(verdict(rewritten(2, 'pitch'))).to.equal('challenge.altered');
    expect(verdict(rewritten(5, 'z'))).to.equal('challenge.altered');
    expect(verdict(rewritten(0, '0'))).to.equal('challenge.altered');
    expect(verdict(TOKEN.repeat(9))).to.equal('challenge.tooLong');
    expect(verdict('hello')).to.equal('challenge.notAChallenge');
  });

  it('is refused or gives a match that starts, whatever is put in it', () => {
    const field = fc.oneof(fc.string({ unit: 'binary' }), fc.stringMatching(/^[0-9a-z]{0,3}$/));
    const tokens = fc.oneof(
      field,
      fc.tuple(fc.nat(10), field).map((edit) => rewritten(...edit)),
    );
    const property = fc.property(tokens, (token) => {
      if (verdict(token) !== 'accepted') return;
      const { plan } = decodeDare(token);
      expect(openSolo(plan).state.cars).to.have.length(plan.bots + 1);
    });
    fc.assert(property, { seed: 2, numRuns: 1000 });
  });
});
