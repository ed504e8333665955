import { computed, effect, untracked } from '@preact/signals-core';
import { TICKS_PER_SECOND } from '../../model/state';
import { preferredLanguage, type Launch } from '../formats/links/launch';
import { Saves } from '../formats/saves/saves';
import type { Settings } from '../formats/saves/settings';
import type { Company } from '../input/company';
import type { Order } from '../input/focus';
import type { Cue, Menus, Visit } from '../input/menus-port';
import type { Hands, Session } from '../session/session';
import { Garage } from './garage';
import { Matchmaker } from './match/matchmaker';
import { linkedSketch } from './match/plans';
import { Notices } from './notices';
import { Couch } from './party/couch';
import { CouchMatch } from './party/couch-match';
import { Friends } from './party/friends';
import type { Ports } from './ports';
import type { Presentation, Presenter } from './presentation';
import { Profile } from './profile';
import { ReplayLibrary } from './replay-library';
import type { Screen } from './screen';
import { ScreenStack } from './screen-stack';
import { switchCamera, toggleMute } from './screens/corners';
import { buildScreen } from './screens/directory';
import { RESULTS_WAIT_SECONDS } from './screens/results';
import type { Services } from './services';
import { Venue } from './venue';
import { VrVisit } from './vr-visit';

/** The bots behind the menus lose time after a slow frame, sooner than make the next one slow too. */
const LONGEST_BACKDROP_SECONDS = 0.04;

function assemble(ports: Ports, launch: Launch): Services {
  const screens: ScreenStack = new ScreenStack((route) => buildScreen(services, route));
  const notices = new Notices({ ...ports, screens });
  const saves = new Saves(ports.storage, (fault) => notices.add(fault));
  const asked = { ...launch.plan, ...launch.settings, language: launch.language };
  const profile = new Profile(saves, asked, preferredLanguage(ports.languages), (name) =>
    ports.setParameter(name, undefined),
  );
  const garage = new Garage({ ...ports, profile, notices });
  const arena = launch.dare?.plan.arena ?? launch.plan.arena ?? profile.settings.arena;
  const seed = launch.plan.seed ?? ports.now().getTime() >>> 0;
  const venue = new Venue({ ...ports, screens, notices }, arena, seed);
  const replays = new ReplayLibrary({ ...ports, screens, venue, garage });
  const matches = new Matchmaker(
    { ...ports, screens, saves, profile, garage, venue, replays },
    seed,
    launch.autopilot,
  );
  const couch = new Couch({ ...ports, screens, notices, profile, matches });
  const services: Services = {
    ...ports,
    screens,
    notices,
    saves,
    profile,
    garage,
    matches,
    couch,
    couchMatch: new CouchMatch({ screens, profile, venue, matches, couch }, launch.sharesKeyboard),
    attempt: notices.attempt,
    say: profile.say,
    tell: profile.tell,
    friends: new Friends(
      { ...ports, screens, notices, profile, garage, venue, matches, couch },
      launch,
    ),
    skipsLessons: launch.play,
    venue,
    replays,
    vr: new VrVisit({ ...ports, screens, notices, matches }),
  };
  return services;
}

/** The whole game with no device attached. Only an entry point holds one. */
export class Game implements Menus {
  readonly services: Services;
  private readonly seen = new WeakSet<object>();
  private readonly presentation = computed((): Presentation => {
    const { screens, notices, matches, garage, profile } = this.services;
    const { screen, visit, settings, isInVr, isDriving } = this;
    return {
      screen,
      visit,
      settings,
      isInVr: isInVr && !screen.isInHand,
      isDriving,
      pager: screens.pager,
      notices: notices.shown.map(profile.tell),
      show: screen.show ?? matches.session,
      models: garage.models,
      language: profile.language,
    };
  });

  constructor(
    ports: Ports,
    readonly launch: Launch,
  ) {
    this.services = assemble(ports, launch);
    const { screens, notices } = this.services;
    for (const complaint of launch.complaints) notices.add(complaint);
    screens.reset({ to: 'title' });
    effect(() => {
      if (screens.visit) untracked(() => this.onVisit());
    });
  }

  readonly present: Presenter = () => this.presentation.value;

  get screen(): Screen {
    return this.services.screens.current;
  }

  get visit(): Visit {
    return this.services.screens.visit;
  }

  get settings(): Readonly<Settings> {
    return this.services.profile.settings;
  }

  get isDriving(): boolean {
    return this.services.screens.isDriving;
  }

  get takesSwipes(): boolean {
    return this.isDriving || this.screen.shape === 'bar';
  }

  get isInVr(): boolean {
    return this.services.vr.active;
  }

  get localCars(): readonly number[] {
    return this.services.matches.session.localCars;
  }

  get company(): Company {
    return this.services.couch;
  }

  /** Goes where the link points. */
  async begin(): Promise<void> {
    const { attempt, couchMatch, friends, garage, matches, profile, screens } = this.services;
    const { dare, play, screen, room } = this.launch;
    // A pad has a page of its own, which only a mangled link gets past.
    const role = this.launch.role === 'pad' ? 'player' : this.launch.role;
    await attempt(() => garage.fetchChosenCar());
    if (room?.code && !friends.isNamed && role === 'player')
      screens.open({ to: 'invited', code: room.code });
    else if (room || role === 'screen') friends.enter(room?.code, role);
    else if (dare && play) await matches.start(dare.plan, { kind: 'dare', dare });
    else if (dare) screens.open({ to: 'dare', dare });
    else if (play && couchMatch.isLinked) await couchMatch.start();
    else if (play) await matches.start(linkedSketch(profile));
    else if (screen) screens.open({ to: screen });
  }

  obey(order: Order): void {
    const { screen, services } = this;
    if (screen.followsHead && order !== 'cancel') return;
    switch (order) {
      case 'cancel':
        if (screen.back) this.cue('back');
        return screen.back?.();
      case 'pause':
        return screen.isPause ? services.screens.close() : services.matches.pause();
      case 'restart':
        return screen.restart?.();
      case 'undo':
        return services.matches.undoRestart();
      case 'camera':
        return switchCamera(services);
      case 'mute':
        return toggleMute(services);
    }
  }

  cue(sound: Cue): void {
    this.services.cue(sound);
  }

  recentre(): void {
    this.services.viewer.recentre();
  }

  /** Moves on by a frame's time. */
  run(seconds: number, hands: Hands): void {
    this.services.notices.run(seconds);
    this.services.vr.run(seconds);
    this.services.couch.run(seconds);
    // A room's clock is the server's.
    if (this.launch.manualClock && !this.services.matches.party) return;
    this.screen.run?.(seconds);
    const session = this.sessionUnderScreen();
    const isBackdrop = session === this.services.venue.backdrop;
    session.run(isBackdrop ? Math.min(seconds, LONGEST_BACKDROP_SECONDS) : seconds, hands);
  }

  /** Jumps ahead by whole ticks. */
  advance(ticks: number, hands: Hands): void {
    const { visit } = this;
    this.services.couch.run(ticks / TICKS_PER_SECOND);
    this.screen.run?.(ticks / TICKS_PER_SECOND);
    const session = this.sessionUnderScreen();
    const lastTick = session.state.tick + ticks;
    session.advance(ticks, hands);
    if (this.visit === visit) return;
    // A jump past the end of a match arrives with the results ready, and their film still to see.
    const secondsOver = (lastTick - session.state.tick) / TICKS_PER_SECOND;
    if (secondsOver > 0) this.screen.run?.(Math.min(secondsOver, RESULTS_WAIT_SECONDS));
  }

  /** A match is asked to wait for players who are in the menus, and while it is out of sight. */
  private sessionUnderScreen(): Session {
    const { session, coverage, party } = this.services.matches;
    const { show, exhibit } = this.screen;
    const isAway = (coverage ?? party) !== undefined && !this.isDriving;
    session.setPaused(isAway || show !== undefined || exhibit !== undefined);
    return session;
  }

  private onVisit(): void {
    const { notices, prepareExhibits } = this.services;
    const { exhibit, leadsToExhibit } = this.screen;
    // Coming back to a screen asks for nothing, or a failure could never be walked away from.
    if (this.seen.has(this.visit.place)) return;
    this.seen.add(this.visit.place);
    if (exhibit)
      void notices.attempt(() => notices.during(prepareExhibits(), { key: 'notice.loading' }));
    // The results can do without their podium.
    else if (leadsToExhibit) prepareExhibits().catch(() => undefined);
  }
}
