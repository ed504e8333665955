import type { Hands } from '../session/session';
import { DoubleTapGuard } from './double-tap';
import { Fingers } from './fingers';
import type { FloatingStick } from './floating-stick';
import { Focus, type Intent } from './focus';
import { Gamepads } from './gamepads';
import { Gaze, type GazedPanel } from './gaze';
import { readHead, type Head, type Rotation } from './head';
import { HeadDriving } from './head-driving';
import { followIntent } from './intents';
import { Keyboard } from './keyboard';
import type { Menus, Visit } from './menus-port';
import type { Viewpoint } from './pointing';
import type { Target } from './targets';
import { Wheels } from './wheels';

/** What the controls need of the view. */
export interface Display {
  flatTargets(): readonly Target[];
  /** Undefined outside VR. */
  panel(): GazedPanel | undefined;
  swipe(across: number, down: number): void;
  viewpoint(): Readonly<Viewpoint>;
}

/** What the view may read of the controls, to show presses, the focus and the gaze. */
export interface Feedback {
  /** Counts input events, so that the view restyles its buttons only after one. */
  readonly revision: number;
  readonly fingers: Readonly<Pick<Fingers, 'pressed' | 'stick'>> & {
    readonly floating: Readonly<Pick<FloatingStick, 'isHeld' | 'x' | 'y' | 'across' | 'down'>>;
  };
  readonly keyboard: Pick<Keyboard, 'pressed'>;
  readonly focus: Readonly<Pick<Focus, 'visible' | 'among'>>;
  readonly gaze: Readonly<Pick<Gaze, 'target' | 'progress'>>;
}

/** Every device of this screen. Their presses go to the menus, and their driving to the seats. */
export class Controls implements Feedback {
  /** Kept up to date while in VR. */
  readonly head: Head = { yaw: 0, pitch: 0, tilt: 0 };
  revision = 0;
  readonly focus = new Focus();
  readonly keyboard = new Keyboard(
    (intent) => this.intend(intent),
    () => this.menus.company,
  );
  readonly gamepads = new Gamepads(
    (intent) => this.intend(intent),
    () => this.menus.company,
  );
  readonly fingers: Fingers;
  readonly gaze: Gaze;
  readonly doubleTap = new DoubleTapGuard();

  private readonly headDriving = new HeadDriving(this.head);
  private readonly phone: Head = { yaw: 0, pitch: 0, tilt: 0 };
  private readonly wheels: Wheels;
  /** The screen on which the viewer's button went down. */
  private pressedVisit: Visit | undefined;
  private visit: Visit | undefined;
  private wasDriving = false;

  constructor(
    private readonly menus: Menus,
    private readonly display: Display,
  ) {
    this.fingers = new Fingers({
      targets: () => display.flatTargets(),
      swipe: (across, down) => this.swipe(across, down),
      mayTap: (x, y) => !this.doubleTap.holdsBack(x, y, menus.visit),
      tapped: (x, y) => {
        this.doubleTap.note(x, y, menus.visit);
        menus.cue('tap');
      },
    });
    this.gaze = new Gaze(menus, this.head);
    const { fingers, keyboard, gamepads, headDriving, phone } = this;
    const viewpoint = (): Readonly<Viewpoint> => display.viewpoint();
    this.wheels = new Wheels(menus, { fingers, keyboard, gamepads, headDriving, phone, viewpoint });
  }

  /** The targets that keys and gamepads move among. */
  get menuTargets(): readonly Target[] {
    return this.display.panel()?.targets ?? this.display.flatTargets();
  }

  readonly hands: Hands = (car, state) => {
    this.followScreen();
    return this.wheels.hands(car, state);
  };

  /** Call it every frame. */
  run(seconds: number): void {
    this.doubleTap.run(seconds);
    this.followScreen();
    const panel = this.display.panel();
    if (panel) this.gaze.run(seconds, panel);
  }

  swipe(across: number, down: number): void {
    if (this.menus.takesSwipes) this.display.swipe(across, down);
  }

  tiltPhone(rotation: Rotation): void {
    readHead(rotation, this.phone);
  }

  pressViewerButton(): void {
    this.expectInput();
    this.pressedVisit = this.menus.visit;
    this.focus.visible = false;
    if (this.menus.isDriving) this.headDriving.press();
  }

  /** A press that began on another screen selects nothing. */
  liftViewerButton(): void {
    const { visit, screen, isDriving } = this.menus;
    const panel = this.display.panel();
    const hasMenu = !isDriving || screen.actions.length > 0;
    this.headDriving.lift();
    if (panel && hasMenu && this.pressedVisit === visit) this.gaze.select(panel);
    this.pressedVisit = undefined;
  }

  release(): void {
    this.revision++;
    this.wheels.release();
    for (const device of [this.fingers, this.keyboard, this.gamepads, this.headDriving]) {
      device.release();
    }
  }

  /** Call it before each input event, so that a change of screen lets go of old input only. */
  expectInput(): void {
    this.followScreen();
    this.revision++;
  }

  private followScreen(): void {
    const { visit, isDriving } = this.menus;
    if (visit !== this.visit) {
      this.focus.enter(visit.place);
      this.fingers.forgetTaps();
    }
    if (isDriving !== this.wasDriving) this.release();
    this.visit = visit;
    this.wasDriving = isDriving;
  }

  private intend(intent: Intent): void {
    this.expectInput();
    followIntent(this.menus, this.focus, this.menuTargets, intent);
  }
}
