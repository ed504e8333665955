import { expect } from 'chai';
import { ROSTER } from '../../../src/control/bots/roster';
import { PAINTS, TEAM_PAINTS } from '../../../src/control/session/paints';
import { seatsFor, type Player } from '../../../src/control/session/plan';

const PLAN = {
  mode: 'brawl',
  arena: 'canyon',
  difficulty: 'easy',
  seed: 1,
  body: 'classic',
  pickups: false,
} as const;

function seat(people: Partial<Player>[], plan = {}) {
  const players = people.map((person, car): Player => ({
    car,
    name: '',
    body: 'classic',
    paint: 0,
    driver: 'local',
    ...person,
  }));
  return seatsFor({ ...PLAN, bots: 11, ...plan }, players);
}

const rivalOf = (name: string) => ROSTER.find((rival) => rival.name === name)!;

describe("a match's looks", () => {
  it('give each rival their own head and paint, whatever the seed', () => {
    for (const seed of [1, 2, 3]) {
      for (const { name, paint, look } of seat([{}], { seed }).slice(1))
        expect([paint, look]).to.eql([rivalOf(name).paint, { head: rivalOf(name).head }]);
    }
  });

  it("let a person have a rival's paint, and repaint only that rival", () => {
    for (const paint of PAINTS.keys()) {
      const [person, ...rivals] = seat([{ paint }]);
      const repainted = rivals.filter((rival) => rival.paint !== rivalOf(rival.name).paint);
      expect(person.paint).to.equal(paint);
      expect(repainted.map((rival) => rival.paint)).to.eql(paint === 0 ? [] : [0]);
    }
  });

  it('tell apart any number of people who chose one paint, and let the first keep it', () => {
    for (let people = 2; people <= 12; people++) {
      const seats = seat(Array(people).fill({ paint: 5 }));
      expect(seats[0].paint).to.equal(5);
      expect(new Set(seats.map(({ paint }) => paint)).size).to.equal(12);
    }
  });

  it('draw the same rivals for a person who drives as one, and hat the real one', () => {
    const look = { head: 'bison', hat: 'duck' } as const;
    const seats = seat([{ look, paint: rivalOf('Bison').paint }]);
    const bison = seats.find(({ name }) => name === 'Bison')!;
    expect(seats.map(({ name }) => name)).to.eql(seat([{}]).map(({ name }) => name));
    expect([seats[0].look, bison.look!.head]).to.eql([look, 'bison']);
    expect(bison.look!.hat).not.to.be.oneOf([undefined, 'duck']);
    expect(bison.paint).not.to.equal(seats[0].paint);
  });

  it("put a team's colour before anyone's paint, and leave the rest of a look", () => {
    const look = { hat: 'party', trail: 'rainbow' } as const;
    const seats = seat([{ paint: 4, look }], { mode: 'football', arena: 'pitch' });
    expect(seats.map(({ paint }) => paint)).to.eql(seats.map(({ side }) => TEAM_PAINTS[side!]));
    expect(seats[0].look).to.eql(look);
  });
});
