import { NOBODY } from '../../model/events';
import type { ArenaId } from '../../model/setup';
import { TICKS_PER_SECOND } from '../../model/state';
import { TUNING } from '../../model/tuning';
import type { Driver } from '../bots/driver';
import type { MatchPlan } from './plan';
import { autopilotFor, LiveMatch } from './local-session';

const RIVALS = 7;
/** Far longer than anyone stays on the title. */
const BRAWL_SECONDS = 1e6;

/** The bots' brawl that plays behind the menus. It is under way from its first frame. */
export class Demonstration {
  readonly match: LiveMatch;
  private readonly autopilot: Driver;

  constructor(arena: ArenaId, seed: number) {
    const plan: MatchPlan = {
      mode: 'brawl',
      arena,
      seed,
      bots: RIVALS,
      difficulty: 'normal',
      body: 'classic',
      pickups: false,
      length: BRAWL_SECONDS,
    };
    this.match = new LiveMatch(plan, { name: '', paint: 0 }, NOBODY);
    this.autopilot = autopilotFor(plan);
    this.advance(TUNING.countdownSeconds * TICKS_PER_SECOND);
    this.match.events.length = 0;
  }

  run(seconds: number): void {
    this.match.run(seconds, this.autopilot);
  }

  advance(ticks: number): void {
    this.match.advance(ticks, this.autopilot);
  }
}
