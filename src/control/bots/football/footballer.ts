import { length } from '../../../model/arithmetic';
import { createBall } from '../../../model/ball';
import { idleCommand, type Command } from '../../../model/command';
import { copyBall } from '../../../model/copy';
import { NOBODY } from '../../../model/events';
import { rollBall } from '../../../model/physics/rolling';
import { nextRandom, randomBetween, type Random } from '../../../model/random';
import type { Ball, Car, MatchState, Spot } from '../../../model/state';
import type { Circle } from '../../../model/way-round';
import { brakeAtEdge } from '../edge-assist';
import type { Level } from '../levels';
import { Restlessness } from '../restlessness';
import { driveAt, markRival } from '../steering';
import { goRoundBall, shunOwnGoal } from './caution';
import { PLAYS, runPlay, type Attack } from './plays';
import { markPost } from './posts';
import { Courtesy, findRole, type TeamRole } from './roles';
import { Trial } from './trial';

/** Spreads the bots' looks over the ticks, so that no frame pays for them all. */
const STAGGER_TICKS = 11;
/** A level's misjudgement is reckoned for knock-outs; a play's worth is on a smaller scale. */
const WHIM_SHARE = 0.3;
/** Metres that a car on its way to its post keeps from the ball, and from a person's ball. */
const BERTH = { usual: 3, courteous: 4.2 };
/** It eases off within this distance of its post. */
const EASING_METRES = 2;
const ESCAPE_TICKS = 45;

const mark: Spot = { x: 0, z: 0 };
const berth: Circle = { x: 0, z: 0, radius: 0 };

/** Goes for the ball when it is its side's best placed, and otherwise keeps goal or supports. */
export class Footballer {
  private readonly command = idleCommand();
  private readonly restlessness = new Restlessness();
  private readonly courtesy: Courtesy;
  private readonly role: TeamRole = { striker: NOBODY, isPersonsBall: false, rank: 0, others: 0 };
  private readonly trial = new Trial();
  private readonly cast: (Car | undefined)[] = [];
  /** Where it believes the ball to be: as last seen, give or take, and rolled on from there. */
  private readonly sighting = createBall();
  private readonly attack: Attack;
  private readonly escape = { untilTick: 0, throttle: 0, steer: 0 };
  private victim: Car | undefined;

  constructor(
    { goals, cars }: MatchState,
    private readonly carId: number,
    level: Level,
    private readonly random: Random,
    people: readonly number[],
  ) {
    const { side } = cars[carId];
    this.courtesy = new Courtesy(people);
    this.attack = {
      play: PLAYS[0],
      level,
      mayBoost: false,
      home: goals[side],
      target: goals[1 - side],
    };
  }

  drive(state: MatchState, ball: Ball): Command {
    const { command, attack, sighting } = this;
    const car = state.cars[this.carId];
    this.restlessness.update(state, car);
    this.courtesy.watch(state);
    if (state.stage !== 'playing' || car.phase !== 'driving') return command;

    const isDue = (state.tick + car.id * STAGGER_TICKS) % attack.level.reactionTicks === 0;
    if (isDue || state.stageTicks === 0 || car.phaseTicks === 0) this.look(state, ball, car);
    else if (this.role.striker === car.id && this.courtesy.people.length > 0)
      this.yieldToPeople(state, ball, car);
    if (this.role.striker === car.id) runPlay(state.arena, attack, car, sighting, command);
    else this.takePost(state, ball, car);
    this.breakOutOfJam(state);
    shunOwnGoal(car, ball, state.goals[car.side], command);
    brakeAtEdge(state.arena, car, command);
    rollBall(sighting);
    return command;
  }

  private look(state: MatchState, ball: Ball, car: Car): void {
    const { attack, sighting, random, cast } = this;
    const { level } = attack;
    findRole(state, ball, car, this.courtesy, this.role);
    copyBall(ball, sighting);
    this.victim = this.chooseVictim(state, ball, car);
    if (this.role.striker !== car.id) return;

    sighting.x += randomBetween(random, -level.aimError, level.aimError);
    sighting.z += randomBetween(random, -level.aimError, level.aimError);
    attack.home = state.goals[car.side];
    attack.target = state.goals[1 - car.side];
    attack.mayBoost = nextRandom(random) < level.boostChance;
    cast[0] = car;
    cast[1] = level.studies ? rivalNearest(state, car, ball) : undefined;
    cast[2] = level.studies ? rivalNearest(state, car, attack.target, cast[1]) : undefined;
    let best = PLAYS[0];
    let most = -Infinity;
    for (let i = 0; i < Math.min(PLAYS.length, level.repertoire); i++) {
      attack.play = PLAYS[i];
      const whim = nextRandom(random) * level.misjudgement * WHIM_SHARE;
      const worth = this.trial.weigh(state, attack, sighting, cast) + whim;
      if (worth <= most) continue;
      most = worth;
      best = PLAYS[i];
    }
    attack.play = best;
  }

  /** In an attack, the foremost supporter shoves the keeper out of the way, unless that is a person. */
  private chooseVictim(state: MatchState, ball: Ball, car: Car): Car | undefined {
    const { rank, others } = this.role;
    const target = state.goals[1 - car.side];
    if (rank === 0 || rank < others || ball.x * target.x + ball.z * target.z < 0) return undefined;
    const keeper = rivalNearest(state, car, target, rivalNearest(state, car, ball));
    return keeper && !this.courtesy.people.includes(keeper.id) ? keeper : undefined;
  }

  /** However slow its eye, it does not steal a ball that has become a person's since it looked. */
  private yieldToPeople(state: MatchState, ball: Ball, car: Car): void {
    findRole(state, ball, car, this.courtesy, this.role);
    if (!this.role.isPersonsBall) this.role.striker = car.id;
  }

  private takePost(state: MatchState, ball: Ball, car: Car): void {
    const { command, role } = this;
    const { victim } = this;
    if (victim?.phase === 'driving') markRival(car, victim, this.attack.level, mark);
    else markPost(state, this.sighting, car, role, mark);
    berth.x = ball.x;
    berth.z = ball.z;
    berth.radius = role.isPersonsBall ? BERTH.courteous : BERTH.usual;
    goRoundBall(berth, car, mark);
    driveAt(car, mark, command);
    command.throttle *=
      this.attack.level.throttle *
      Math.min(1, length(mark.x - car.x, mark.z - car.z) / EASING_METRES);
    command.boost = false;
  }

  /** It tries one way at random, and another if that fails. */
  private breakOutOfJam({ tick }: MatchState): void {
    const { escape, command, random } = this;
    if (!this.restlessness.trapped) return;
    if (tick >= escape.untilTick) {
      const wasTrying = tick === escape.untilTick;
      escape.throttle = (wasTrying ? escape.throttle : command.throttle) > 0 ? -1 : 1;
      escape.steer = randomBetween(random, -0.7, 0.7);
      escape.untilTick = tick + ESCAPE_TICKS;
    }
    command.throttle = escape.throttle;
    command.steer = escape.steer;
    command.boost = false;
  }
}

function rivalNearest(
  { cars }: MatchState,
  car: Car,
  { x, z }: Spot,
  besides?: Car,
): Car | undefined {
  let nearest: Car | undefined;
  let least = Infinity;
  for (let id = 0; id < cars.length; id++) {
    const rival = cars[id];
    if (rival.side === car.side || rival === besides || rival.phase !== 'driving') continue;
    const metres = length(rival.x - x, rival.z - z);
    if (metres >= least) continue;
    least = metres;
    nearest = rival;
  }
  return nearest;
}
