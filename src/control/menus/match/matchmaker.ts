import type { ArenaId, ModeId } from '../../../model/setup';
import type { Driver } from '../../bots/driver';
import { challengeScore } from '../../formats/links/score';
import { CHALLENGES, starsEarned } from '../cup/challenges';
import type { MatchPlan } from '../../session/plan';
import { Contest, type Occasion } from './coverage';
import { Demonstration } from '../../session/backdrop';
import { PLAYER_CAR, type LiveMatch } from '../../session/local-session';
import type { Settings } from '../../formats/saves/settings';
import { drivingScreen } from '../screens/driving';
import { pausedScreen } from '../screens/paused';
import { resultsScreen } from '../screens/results';
import { titleScreen } from '../screens/title';
import type { Game } from '../game';
import type { Launch } from '../../formats/links/launch';

/** Starts, pauses and ends the player's matches, and keeps bots playing between them. */
export class Matches {
  contest: Contest | undefined;
  private demonstration: Demonstration;
  private nextSeed: number;
  /** What the link asks for, less what the player has chosen since. */
  private readonly asked: Launch['plan'];
  /** Counts requests for an arena, so that a slow one gives way to a later one. */
  private requests = 0;

  constructor(private readonly game: Game) {
    const { launch, settings, ports } = game;
    this.asked = { ...launch.plan };
    this.nextSeed = launch.plan.seed ?? ports.now().getTime() >>> 0;
    const arena = launch.challenge?.plan.arena ?? launch.plan.arena ?? settings.arena;
    this.demonstration = new Demonstration(arena, this.nextSeed);
  }

  get live(): LiveMatch {
    return this.contest?.match ?? this.demonstration.match;
  }

  /** The match that free play is set to. */
  chosenPlan(mode: ModeId = this.game.settings.mode): MatchPlan {
    const { arena, difficulty, bots, body, pickups } = this.game.settings;
    const seed = this.nextSeed;
    return { mode, arena, difficulty, body, pickups, seed, bots: mode === 'duel' ? 1 : bots };
  }

  /** The match that one tap starts: as the link says, or else as free play was last set. */
  quickPlan(mode?: ModeId): MatchPlan {
    const { asked } = this;
    const chosen = this.chosenPlan(mode ?? asked.mode ?? 'duel');
    return {
      ...chosen,
      arena: asked.arena ?? chosen.arena,
      body: asked.body ?? chosen.body,
      bots: asked.bots ?? chosen.bots,
      difficulty: asked.difficulty ?? chosen.difficulty,
    };
  }

  /** The player's own choice takes the place of the link's. */
  overrule(choices: Partial<Settings>): void {
    for (const name of ['arena', 'body', 'bots', 'difficulty'] as const) {
      if (name in choices) this.asked[name] = undefined;
    }
  }

  /** Puts an arena on the stage, then goes on if the player is still waiting for it. */
  visit(arena: ArenaId, onArrival?: () => void): Promise<void> {
    const request = ++this.requests;
    const hasLeft = this.game.screens.watchForLeaving();
    return this.game.attempt(async () => {
      await this.game.notices.during(this.game.ports.showArena(arena), {
        key: 'notice.loadingArena',
      });
      if (request !== this.requests) return;
      const isNew = arena !== this.demonstration.match.plan.arena;
      if (isNew) this.demonstration = new Demonstration(arena, this.nextSeed);
      if (!hasLeft()) onArrival?.();
    });
  }

  start(plan: MatchPlan, occasion: Occasion = { kind: 'free' }): Promise<void> {
    return this.visit(plan.arena, () => this.seat(plan, occasion));
  }

  readonly restart = (): void => {
    if (this.contest) this.seat(this.contest.match.plan, this.contest.occasion);
  };

  /** Free play draws new rivals; a challenge is the same match again. */
  readonly rematch = (): void => {
    if (this.contest?.occasion.kind !== 'free') return this.restart();
    this.seat({ ...this.contest.match.plan, seed: this.nextSeed }, this.contest.occasion);
  };

  readonly pause = (): void => {
    if (this.game.isDriving) this.game.screens.open(pausedScreen(this.game));
  };

  readonly quit = (): void => {
    this.contest = undefined;
    this.game.screens.reset(titleScreen(this.game));
  };

  run(seconds: number, player: Driver): void {
    if (!this.contest) this.demonstration.run(seconds);
    else if (this.game.isDriving) this.contest.run(seconds, player);
  }

  advance(ticks: number, player: Driver): void {
    if (!this.contest) this.demonstration.advance(ticks);
    else if (this.game.isDriving) this.contest.advance(ticks, player);
  }

  private seat(plan: MatchPlan, occasion: Occasion): void {
    const { game } = this;
    if (plan.seed === this.nextSeed) this.nextSeed = (plan.seed + 1) >>> 0;
    const contest: Contest = new Contest({
      plan,
      occasion,
      player: game.garage.entrant(plan.body),
      autopilot: game.launch.autopilot,
      coached: occasion.kind === 'cup' && occasion.challenge === CHALLENGES[0],
      onChange: game.screens.refresh,
      onOver: () => this.finish(contest),
    });
    this.contest = contest;
    game.screens.reset(drivingScreen(game, contest));
  }

  private finish(contest: Contest): void {
    const { game } = this;
    const { occasion } = contest;
    const { state } = contest.match;
    if (occasion.kind === 'cup') {
      const stars = starsEarned(occasion.challenge, state);
      game.saves.awardStars(occasion.challenge.id, stars);
      if (stars > 0) game.ports.cue('star');
    }
    if (occasion.kind === 'daily') {
      game.saves.recordDaily(occasion.date, challengeScore(state, PLAYER_CAR));
    }
    const replay = contest.recorder.finish(state, game.ports.now().getTime());
    game.screens.reset(resultsScreen(game, contest, replay));
  }
}
