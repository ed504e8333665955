import { computed, effect, untracked } from '@preact/signals-core';
import { TICKS_PER_SECOND } from '../../model/state';
import { preferredLanguage, type Launch } from '../formats/links/launch';
import { Saves } from '../formats/saves/saves';
import type { Settings } from '../formats/saves/settings';
import type { Cue, Menus, Order, Visit } from '../input/menus-port';
import type { Hands, Session } from '../session/session';
import { Garage } from './garage';
import { Matchmaker } from './match/matchmaker';
import { Notices } from './notices';
import type { Ports } from './ports';
import type { Presentation, Presenter } from './presentation';
import { Profile } from './profile';
import { ReplayLibrary } from './replay-library';
import type { Screen } from './screen';
import { ScreenStack } from './screen-stack';
import { switchCamera, toggleMute } from './screens/corners';
import { buildScreen } from './screens/directory';
import type { Services } from './services';
import { VrVisit } from './vr-visit';

function assemble(ports: Ports, launch: Launch): Services {
  const screens: ScreenStack = new ScreenStack((route) => buildScreen(services, route));
  const notices = new Notices(() => ports.cue('refuse'));
  const saves = new Saves(ports.storage, (fault) => notices.add(fault));
  const asked = { ...launch.plan, language: launch.language };
  const profile = new Profile(saves, asked, preferredLanguage(ports.languages));
  const garage = new Garage({ ...ports, profile, notices });
  const matches = new Matchmaker({ ...ports, screens, notices, saves, profile, garage }, launch);
  const services: Services = {
    ...ports,
    screens,
    notices,
    saves,
    profile,
    garage,
    matches,
    attempt: notices.attempt,
    say: profile.say,
    tell: profile.tell,
    skipsLessons: launch.play,
    replays: new ReplayLibrary({ ...ports, screens, matches }),
    vr: new VrVisit({ ...ports, screens, notices, matches }),
  };
  return services;
}

/** The whole game with no device attached. Only an entry point holds one. */
export class Game implements Menus {
  readonly services: Services;
  private readonly presentation = computed((): Presentation => {
    const { screens, notices, matches, garage, profile } = this.services;
    const { screen, visit, settings, isInVr, isDriving } = this;
    return {
      screen,
      visit,
      settings,
      isInVr,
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

  get isInVr(): boolean {
    return this.services.vr.active;
  }

  get localCars(): readonly number[] {
    return this.services.matches.session.localCars;
  }

  /** Goes where the link points. */
  async begin(): Promise<void> {
    const { attempt, garage, matches, screens } = this.services;
    const { dare, play } = this.launch;
    await attempt(() => garage.fetchChosenCar());
    if (dare && play) await matches.start(dare.plan, { kind: 'dare', dare });
    else if (dare) screens.open({ to: 'dare', dare });
    else if (play) await matches.start(matches.quickPlan());
  }

  obey(order: Order): void {
    const { screen, services } = this;
    switch (order) {
      case 'cancel':
        if (screen.back) this.cue('back');
        return screen.back?.();
      case 'pause':
        return screen.isPause ? services.screens.close() : services.matches.pause();
      case 'restart':
        return screen.restart?.();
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
    if (this.launch.manualClock) return;
    this.screen.run?.(seconds);
    this.sessionUnderScreen().run(seconds, hands);
  }

  /** Jumps ahead by whole ticks. */
  advance(ticks: number, hands: Hands): void {
    this.screen.run?.(ticks / TICKS_PER_SECOND);
    this.sessionUnderScreen().advance(ticks, hands);
  }

  /** A match is asked to wait for players who are in the menus, and while it is out of sight. */
  private sessionUnderScreen(): Session {
    const { session, coverage } = this.services.matches;
    const { show, exhibit } = this.screen;
    const isAway = coverage !== undefined && !this.isDriving;
    session.setPaused(isAway || show !== undefined || exhibit !== undefined);
    return session;
  }

  private onVisit(): void {
    const { exhibit, leadsToExhibit } = this.screen;
    if (exhibit || leadsToExhibit) void this.services.attempt(this.services.prepareExhibits);
  }
}
