import { idleCommand, type Command } from '../../model/command';
import { NOBODY } from '../../model/events';
import { createMatch, step } from '../../model/match';
import { TICKS_PER_SECOND, type MatchState } from '../../model/state';
import { createBot } from '../bots/bot';
import type { Driver } from '../bots/driver';
import type { Entrant } from './seats';
import { prepareMatch, type MatchPlan } from './plan';
import { PAINTS } from './paints';
import { capturePicture, createPicture, windBack } from './picture';
import type { TimedEvent } from '../formats/replay/replay';
import type { Show, Watching } from './show';

export const PLAYER_CAR = 0;
/** After a jump ahead, only the latest events still show. */
const MAX_WAITING_EVENTS = 64;
/** Keeps a whole number of ticks from rounding down to one fewer. */
const ROUNDING = 1e-6;
const WAITING = idleCommand();

/** A bot in the player's seat. */
export function autopilotFor({ seed }: MatchPlan): Driver {
  return createBot({ carId: PLAYER_CAR, level: 'normal', temperament: 'charger', seed });
}

/** A match on a clock: whole ticks for the rules, and a picture between two of them for the eye. */
export class LiveMatch implements Show {
  readonly state: MatchState;
  readonly lineup: Entrant[];
  readonly picture = createPicture();
  readonly events: TimedEvent[] = [];
  readonly camera: Watching;
  cuts = 0;
  /** Rivals sit still while a newcomer finds the pedals. */
  rivalsWait = false;
  /** Hears of every tick. Returning false stops the run there. */
  onTick: (state: MatchState) => boolean = () => true;
  private readonly rivals: Driver[];
  private readonly commands: Command[] = [];
  private readonly before = createPicture();
  /** The part of a tick that has passed since the last one. */
  private overflow = 0;

  constructor(
    readonly plan: MatchPlan,
    player: Omit<Entrant, 'body'>,
    readonly localCar: number,
  ) {
    const { setup, rivals } = prepareMatch(plan);
    const paints = PAINTS.map((_, paint) => paint).filter((paint) => paint !== player.paint);
    this.state = createMatch(setup);
    this.rivals = rivals.map((rival) => rival.driver);
    this.lineup = [
      { ...player, body: plan.body },
      ...rivals.map(({ name, body }, at) => ({ name, body, paint: paints[at] })),
    ];
    this.camera = { style: localCar === NOBODY ? 'tour' : 'player' };
    capturePicture(this.state, this.before);
    capturePicture(this.state, this.picture);
  }

  /** Moves on by a frame's time. */
  run(seconds: number, player: Driver): void {
    const due = this.overflow + seconds * TICKS_PER_SECOND;
    const ticks = Math.floor(due + ROUNDING);
    this.overflow = Math.max(0, due - ticks);
    this.play(ticks, player);
    windBack(this.picture, this.before, 1 - this.overflow);
  }

  /** Jumps ahead by whole ticks. */
  advance(ticks: number, player: Driver): void {
    this.play(ticks, player);
    capturePicture(this.state, this.before);
  }

  private play(ticks: number, player: Driver): void {
    for (let left = ticks; left > 0; left--) {
      if (left === 1) capturePicture(this.state, this.before);
      this.tick(player);
      if (!this.onTick(this.state)) break;
    }
    capturePicture(this.state, this.picture);
  }

  private tick(player: Driver): void {
    const { state, commands, rivals, events } = this;
    const { round } = state;
    commands[PLAYER_CAR] = player(state);
    for (let i = 0; i < rivals.length; i++) {
      commands[i + 1] = this.rivalsWait ? WAITING : rivals[i](state);
    }
    step(state, commands);
    if (state.round !== round) this.cuts++;
    for (let i = 0; i < state.events.length; i++) {
      events.push({ event: state.events[i], seconds: state.tick / TICKS_PER_SECOND });
      if (events.length > MAX_WAITING_EVENTS) events.shift();
    }
  }
}
