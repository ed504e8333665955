import { createCar } from '../../model/car';
import { idleCommand, type Command } from '../../model/command';
import { NOBODY } from '../../model/events';
import type { Spot } from '../../model/free-spot';
import { TICK_SECONDS } from '../../model/physics/driving';
import { createRandom, nextRandom, randomBetween, type Random } from '../../model/random';
import { MAX_CARS } from '../../model/setup';
import type { Car, MatchState } from '../../model/state';
import { TUNING } from '../../model/tuning';
import type { Driver } from './driver';
import { copyCar, forecast, type Outlook } from './forecast';
import { assumeHabits, observe } from './habits';
import { judge } from './judgement';
import { LEVELS, type LevelId } from './levels';
import { MANOEUVRES, perform, type Intent, type Manoeuvre } from './manoeuvres';
import { bearingOf, distanceBetween } from './steering';
import { choosePrize, chooseQuarry, mayHunt, nearestRival } from './targets';
import { TEMPERAMENTS, type TemperamentId } from './temperaments';

export interface BotOptions {
  carId: number;
  level: LevelId;
  temperament: TemperamentId;
  seed: number;
}

/** Points in favour of acting in character, and of seeing a manoeuvre through. */
const CHARACTER_WORTH = 3;
const RESOLVE_WORTH = 1;
/** A bot that stays within this radius for this long is stuck, and values every metre of travel. */
const STUCK_RADIUS = 2;
const STUCK_TICKS = 100;
const ESCAPE_WORTH_PER_TICK = 0.3;
/** A bot that has touched no one for this long grows ever keener to drive straight at someone. */
const PATIENCE_TICKS = 180;
const ZEAL_WORTH_PER_TICK = 0.15;
const MOST_ZEAL_WORTH = 40;
const FEINTING_RANGE = 13;
const BYSTANDER_RANGE = 8;
/** Spreads the bots' looks over the ticks, so that no frame pays for them all. */
const STAGGER_TICKS = 7;

/** Looks at the match now and then, plays its manoeuvres out, and drives the best until next time. */
class Bot {
  private readonly command = idleCommand();
  private readonly random: Random;
  private readonly intent: Intent;
  private readonly outlook: Outlook;
  /** Where it believes its quarry to be: as last seen, give or take, and carried on from there. */
  private readonly sighting = createCar(0, 'classic', 'canyon');
  private readonly anchor: Spot = { x: 0, z: 0 };
  private anchorTick = 0;
  private contactTick = -PATIENCE_TICKS;
  private quarryId = NOBODY;

  constructor(private readonly options: BotOptions) {
    this.random = createRandom(options.seed, options.carId + 1);
    this.intent = {
      level: LEVELS[options.level],
      temperament: TEMPERAMENTS[options.temperament],
      manoeuvre: MANOEUVRES[0],
      startTick: 0,
      mayBoost: false,
      prize: undefined,
    };
    const habits = Array.from({ length: MAX_CARS }, assumeHabits);
    this.outlook = { car: this.sighting, quarry: undefined, bystander: undefined, habits };
  }

  drive(state: MatchState): Command {
    const { intent, sighting, command } = this;
    const car = state.cars[this.options.carId];
    const active = state.stage === 'playing' && car.phase === 'driving';
    if (!active || bearingOf(car, this.anchor).distance > STUCK_RADIUS) this.dropAnchor(state, car);
    if (car.creditTicks === TUNING.creditTicks || car.phase !== 'driving')
      this.contactTick = state.tick;
    if (!active) return command;

    const due = (state.tick + car.id * STAGGER_TICKS) % intent.level.reactionTicks === 0;
    const lost = this.quarryId !== NOBODY && !mayHunt(state, car, state.cars[this.quarryId]);
    if (due || lost || car.phaseTicks === 0) {
      this.look(state, car);
      this.chooseManoeuvre(state);
    }
    perform(
      state,
      intent,
      state.tick,
      car,
      this.quarryId === NOBODY ? undefined : sighting,
      command,
    );
    sighting.x += sighting.vx * intent.level.lead * TICK_SECONDS;
    sighting.z += sighting.vz * intent.level.lead * TICK_SECONDS;
    return command;
  }

  private dropAnchor(state: MatchState, car: Car): void {
    this.anchor.x = car.x;
    this.anchor.z = car.z;
    this.anchorTick = state.tick;
  }

  private look(state: MatchState, car: Car): void {
    const { intent, outlook, random, sighting } = this;
    const { level } = intent;
    const quarry = chooseQuarry(state, car, intent.temperament, this.quarryId);
    const next = level.studies ? nearestRival(state, car, quarry) : undefined;
    const bystander = next && distanceBetween(car, next) < BYSTANDER_RANGE ? next : undefined;
    outlook.car = car;
    outlook.quarry = quarry;
    outlook.bystander = bystander;
    if (quarry && level.studies) observe(outlook.habits[quarry.id], quarry, car);
    if (bystander) observe(outlook.habits[bystander.id], bystander, car);

    this.quarryId = quarry ? quarry.id : NOBODY;
    copyCar(quarry, sighting);
    sighting.x += randomBetween(random, -level.aimError, level.aimError);
    sighting.z += randomBetween(random, -level.aimError, level.aimError);
    intent.mayBoost = nextRandom(random) < level.boostChance;
    intent.prize = choosePrize(state, car);
  }

  private chooseManoeuvre(state: MatchState): void {
    const { intent } = this;
    let best = intent.manoeuvre;
    let bestStartTick = intent.startTick;
    const midOpening = state.tick - intent.startTick < best.openingTicks;
    let most = midOpening ? this.weigh(state, best) + RESOLVE_WORTH : -Infinity;

    // Even a beginner tries everything to get free.
    const stuck = state.tick - this.anchorTick > STUCK_TICKS;
    const { car, quarry, bystander } = this.outlook;
    const engaged = bystander || (quarry && distanceBetween(car, quarry) < FEINTING_RANGE);
    const known = stuck ? MANOEUVRES.length : intent.level.repertoire;
    intent.startTick = state.tick;
    for (let i = 0; i < known; i++) {
      if (MANOEUVRES[i].goal === 'prize' && !intent.prize) continue;
      if (MANOEUVRES[i].openingTicks > 0 && !stuck && !engaged) continue;
      const worth = this.weigh(state, MANOEUVRES[i]);
      if (worth <= most) continue;
      most = worth;
      best = MANOEUVRES[i];
      bestStartTick = state.tick;
    }
    intent.manoeuvre = best;
    intent.startTick = bestStartTick;
  }

  private weigh(state: MatchState, manoeuvre: Manoeuvre): number {
    const { intent } = this;
    intent.manoeuvre = manoeuvre;
    const outcome = forecast(state, this.outlook, intent);
    const stuckTicks = Math.max(0, state.tick - this.anchorTick - STUCK_TICKS);
    const escape = stuckTicks * ESCAPE_WORTH_PER_TICK * Math.min(outcome.travel, STUCK_RADIUS);
    const character = manoeuvre.goal === 'stalk' ? CHARACTER_WORTH : 0;
    const idleTicks = Math.max(0, state.tick - this.contactTick - PATIENCE_TICKS);
    const attacks = manoeuvre.goal === 'ram' && manoeuvre.openingTicks === 0;
    const zeal = attacks ? Math.min(MOST_ZEAL_WORTH, idleTicks * ZEAL_WORTH_PER_TICK) : 0;
    const whim = nextRandom(this.random) * intent.level.misjudgement;
    return judge(state.arena, outcome) + escape + character + zeal + whim;
  }
}

/** A rival for one match. Its random stream is its own, so it never disturbs the match's. */
export function createBot(options: BotOptions): Driver {
  const bot = new Bot(options);
  return (state) => bot.drive(state);
}
