import { idleCommand, type Command } from '../../model/command';
import { modeOf } from '../../model/modes/list';
import { drive, TICK_SECONDS } from '../../model/physics/driving';
import {
  createRandom,
  nextRandom,
  randomBetween,
  randomItem,
  type Random,
} from '../../model/random';
import { MAX_CARS } from '../../model/setup';
import type { Car, MatchState } from '../../model/state';
import type { Circle } from '../../model/way-round';
import { crowdAround } from './crowds';
import { createDouble, standIn } from './doubles';
import type { Driver } from './driver';
import { Footballer } from './football/footballer';
import { createProspect, forecast, type Outlook, type Prospect } from './forecast';
import { assumeHabits, isRunner, observe } from './habits';
import { judge } from './judgement';
import { LEVELS, type LevelId } from './levels';
import { MANOEUVRES, perform, type Tactic, type Manoeuvre } from './manoeuvres';
import { Restlessness } from './restlessness';
import { chooseIntruder, chooseRing } from './ring-play';
import { watchForRunners } from './runners';
import { distanceBetween } from './steering';
import { choosePrize, chooseQuarry, mayHunt, nearestRival } from './targets';
import { TEMPERAMENT_IDS, TEMPERAMENTS, type TemperamentId } from './temperaments';

export interface BotOptions {
  carId: number;
  level: LevelId;
  /** Left out, the seed chooses. */
  temperament?: TemperamentId;
  seed: number;
  /** The cars that people drive, which bots do not gang up on. It may be edited in mid-match. */
  people?: readonly number[];
}

const NO_PEOPLE: readonly number[] = [];
/** Points in favour of seeing an opening through. */
const RESOLVE_WORTH = 1;
/** Points against ending up beside a car from another fight, so that fights keep apart. */
const CRUSH_WORTH = 14;
/** Further from its quarry than this, a bot has no use for a feint. */
const FEINTING_RANGE = 13;
const BYSTANDER_RANGE = 8;
/** Where a fall is final and others may do the fighting, a bot takes this long to grow bold. */
const WARY_TICKS = 4500;
const JAMMED_REACTION_TICKS = 26;
/** Spreads the bots' looks over the ticks, so that no frame pays for them all. */
const STAGGER_TICKS = 11;

/** Looks at the match now and then, plays its manoeuvres out, and drives the best until next time. */
class Bot {
  private readonly command = idleCommand();
  private readonly restlessness = new Restlessness();
  private readonly people: readonly number[];
  private readonly random: Random;
  private readonly tactic: Tactic;
  private readonly outlook: Outlook;
  private readonly prospects = [createProspect()];
  /** Where it believes its quarry to be: as last seen, give or take, and carried on from there. */
  private readonly sighting = createDouble();
  private readonly sightingCommand = idleCommand();
  private readonly ring: Circle = { x: 0, z: 0, radius: 0 };

  constructor(private readonly options: BotOptions) {
    this.people = options.people ?? NO_PEOPLE;
    this.random = createRandom(options.seed, options.carId + 1);
    const temperament = options.temperament ?? randomItem(this.random, TEMPERAMENT_IDS);
    this.tactic = {
      level: LEVELS[options.level],
      temperament: TEMPERAMENTS[temperament],
      manoeuvre: MANOEUVRES[0],
      startTick: 0,
      jammed: false,
      boldness: 1,
      mayBoost: false,
      headingOff: false,
      prize: undefined,
      ring: undefined,
    };
    const habits = Array.from({ length: MAX_CARS }, assumeHabits);
    this.outlook = { car: createDouble(), quarry: undefined, bystander: undefined, habits };
  }

  drive(state: MatchState): Command {
    const { tactic, sighting, command, outlook } = this;
    const car = state.cars[this.options.carId];
    this.restlessness.update(state, car);
    if (state.stage !== 'playing' || car.phase !== 'driving') return command;

    const patience = this.restlessness.stuck ? JAMMED_REACTION_TICKS : Infinity;
    const interval = Math.min(tactic.level.reactionTicks, patience);
    const due = (state.tick + car.id * STAGGER_TICKS) % interval === 0;
    const lost = outlook.quarry && !mayHunt(state, car, state.cars[outlook.quarry.id], this.people);
    if (due || lost || car.phaseTicks === 0) {
      this.look(state, car);
      this.chooseManoeuvre(state);
    }
    perform(state, tactic, state.tick, car, outlook.quarry && sighting, command);
    this.carrySightingOn();
    return command;
  }

  /** A runner is expected to keep to its curve, and anyone else to go straight on. */
  private carrySightingOn(): void {
    const { sighting, tactic, sightingCommand } = this;
    if (tactic.headingOff) {
      sightingCommand.steer = sighting.steer;
      sightingCommand.throttle = sighting.throttle;
      drive(this.prospects[0].stage, sighting, sightingCommand);
    } else {
      sighting.x += sighting.vx * tactic.level.lead * TICK_SECONDS;
      sighting.z += sighting.vz * tactic.level.lead * TICK_SECONDS;
    }
  }

  private look(state: MatchState, car: Car): void {
    const { tactic, outlook, random, sighting } = this;
    const { level } = tactic;
    watchForRunners(state, outlook.habits, level.reactionTicks);
    tactic.ring = state.hill && chooseRing(state, state.hill, car, level, this.ring);
    const quarry = tactic.ring
      ? chooseIntruder(state, tactic.ring, car, this.people)
      : chooseQuarry(state, car, tactic.temperament, this.people, outlook);
    const next = level.studies ? nearestRival(state, car, quarry) : undefined;
    const bystander = next && distanceBetween(car, next) < BYSTANDER_RANGE ? next : undefined;
    outlook.car = car;
    outlook.quarry = quarry;
    outlook.bystander = bystander;
    if (quarry && level.studies) observe(outlook.habits[quarry.id], quarry, car);
    if (bystander) observe(outlook.habits[bystander.id], bystander, car);

    standIn(quarry, sighting);
    // In a jam its quarry is so near that any error would send it another way than it planned.
    const aimError = this.restlessness.trapped ? 0 : level.aimError;
    sighting.x += randomBetween(random, -aimError, aimError);
    sighting.z += randomBetween(random, -aimError, aimError);
    const wary = !modeOf(state.setup).carsReturn && state.cars.length > 2;
    const warmth = wary ? Math.min(1, state.stageTicks / WARY_TICKS) : 1;
    tactic.headingOff = quarry !== undefined && !tactic.ring && isRunner(outlook.habits[quarry.id]);
    tactic.boldness = tactic.headingOff ? 1 : warmth * warmth * warmth;
    const nerve = this.restlessness.trapped ? 1 : tactic.boldness;
    tactic.mayBoost = nextRandom(random) < level.boostChance * nerve;
    tactic.prize = choosePrize(state, car);
    tactic.jammed = this.restlessness.stuck;
  }

  private chooseManoeuvre(state: MatchState): void {
    const { tactic, prospects } = this;
    const midOpening = state.tick - tactic.startTick < tactic.manoeuvre.openingTicks;
    if (midOpening && this.restlessness.trapped) return;
    let count = 0;
    if (midOpening) this.consider(count++, tactic.manoeuvre, tactic.startTick);
    // Even a beginner tries everything to get free.
    const known = this.restlessness.stuck ? MANOEUVRES.length : tactic.level.repertoire;
    for (let i = 0; i < known; i++) {
      if (this.suits(MANOEUVRES[i])) this.consider(count++, MANOEUVRES[i], state.tick);
    }
    forecast(state, this.outlook, tactic, prospects, count);

    let best = prospects[0];
    let most = -Infinity;
    for (let i = 0; i < count; i++) {
      const worth = this.weigh(state, prospects[i]) + (midOpening && i === 0 ? RESOLVE_WORTH : 0);
      if (worth <= most) continue;
      most = worth;
      best = prospects[i];
    }
    tactic.manoeuvre = best.manoeuvre;
    tactic.startTick = best.startTick;
  }

  private consider(place: number, manoeuvre: Manoeuvre, startTick: number): void {
    const prospect = (this.prospects[place] ??= createProspect());
    prospect.manoeuvre = manoeuvre;
    prospect.startTick = startTick;
  }

  /** Whether a manoeuvre is worth playing out just now. */
  private suits({ goal, openingTicks }: Manoeuvre): boolean {
    const { stuck, trapped } = this.restlessness;
    if (openingTicks === 0)
      return !trapped && (goal !== 'prize' || this.tactic.prize !== undefined);
    const { car, quarry, bystander } = this.outlook;
    if (stuck || bystander) return true;
    return quarry !== undefined && distanceBetween(car, quarry) < FEINTING_RANGE;
  }

  private conviction({ arena, tick }: MatchState): number {
    const { car, quarry } = this.outlook;
    if (!quarry || this.tactic.ring || this.restlessness.stuck) return 0;
    const { level, temperament } = this.tactic;
    return level.flair * temperament.conviction(arena, car, quarry, tick);
  }

  private weigh(state: MatchState, { manoeuvre, outcome }: Prospect): number {
    const { tactic, outlook } = this;
    const character = manoeuvre.goal === 'stalk' ? this.conviction(state) : 0;
    const whim = nextRandom(this.random) * tactic.level.misjudgement;
    const urge = this.restlessness.urge(manoeuvre, outcome, !tactic.ring);
    const crush = tactic.ring
      ? 0
      : CRUSH_WORTH * crowdAround(state, outcome.cars[0], outlook.car, outlook.quarry);
    return judge(state.arena, outcome, tactic) - crush + character + whim + urge;
  }
}

/** A rival for one match. Its random stream is its own, so it never disturbs the match's. */
export function createBot(options: BotOptions): Driver {
  const { carId, level, seed, people = NO_PEOPLE } = options;
  const bot = new Bot(options);
  let footballer: Footballer | undefined;
  return (state) => {
    if (!state.ball || !state.setup.sides || state.goals.length === 0) return bot.drive(state);
    footballer ??= new Footballer(
      state,
      carId,
      LEVELS[level],
      createRandom(seed, carId + 1),
      people,
    );
    return footballer.drive(state, state.ball);
  };
}
