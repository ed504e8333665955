import { idleCommand, type Command } from '../../model/command';
import type { MatchState } from '../../model/state';
import { TUNING } from '../../model/tuning';
import { DEGREE } from '../../model/arithmetic';
import type { Driver } from '../bots/driver';
import { assistAtEdge } from '../bots/edge-assist';
import type { Game } from '../menus/game';
import { PLAYER_CAR } from '../session/local-session';
import { beyondDeadZone, stronger, type Device } from './device';
import { Fingers } from './fingers';
import { Focus, type Intent } from './focus';
import { Gamepads } from './gamepads';
import { Gaze, type GazedPanel } from './gaze';
import { readHead, SEAT_DEGREES_PER_SECOND, type Head, type Rotation } from './head';
import { HeadDriving } from './head-driving';
import { followIntent } from './intents';
import { Keyboard } from './keyboard';
import type { Target } from './targets';

const PHONE_TILT = { deadZone: 3 * DEGREE, full: 20 * DEGREE };
/** The head takes the car back from a gamepad that has lain idle this long. */
const HAND_BACK_TICKS = 100;
const DELIBERATE_STEER = 0.6;

/** What the controls need of the view. */
export interface Display {
  flatTargets(): readonly Target[];
  /** Undefined outside VR. */
  panel(): GazedPanel | undefined;
  swipe(across: number, down: number): void;
}

const isIdle = ({ throttle, steer, boost }: Command): boolean => !throttle && !steer && !boost;

/** Every device at once: one command a tick for the car, and presses for the menus. */
export class Controls {
  /** Kept up to date by the view while in VR. */
  readonly head: Head = { yaw: 0, pitch: 0, tilt: 0 };
  /** Counts input events, so that the view restyles its buttons only after one. */
  revision = 0;
  readonly focus = new Focus();
  readonly keyboard = new Keyboard((intent) => this.intend(intent));
  readonly gamepads = new Gamepads((intent) => this.intend(intent));
  readonly fingers: Fingers;
  readonly gaze: Gaze;
  private readonly headDriving = new HeadDriving(this.head);
  private readonly hands: Device[];
  private readonly phone: Head = { yaw: 0, pitch: 0, tilt: 0 };
  private readonly byHand = idleCommand();
  private readonly byHead = idleCommand();
  /** Undefined while the head has the car. */
  private handsIdleTicks: number | undefined;
  /** The screen on which the viewer's button went down. */
  private pressedVisit: number | undefined;
  private visit = 0;
  private wasDriving = false;

  constructor(
    private readonly game: Game,
    private readonly display: Display,
  ) {
    this.fingers = new Fingers({
      targets: () => display.flatTargets(),
      swipe: (across, down) => display.swipe(across, down),
      tapped: () => game.ports.cue('tap'),
    });
    this.gaze = new Gaze(game, this.head);
    this.hands = [this.fingers, this.keyboard, this.gamepads];
  }

  /** The targets that keys and gamepads move among. */
  get menuTargets(): readonly Target[] {
    return this.display.panel()?.targets ?? this.display.flatTargets();
  }

  readonly driver: Driver = (state) => {
    this.followScreen();
    const command = this.byHand;
    command.throttle = command.steer = 0;
    command.boost = false;
    for (let i = 0; i < this.hands.length; i++) this.hands[i].drive(command);
    return this.game.vr.active ? this.driveInViewer(state) : this.driveFlat();
  };

  /** Call it every frame. */
  run(seconds: number): void {
    this.followScreen();
    const panel = this.display.panel();
    if (panel) this.gaze.run(seconds, panel);
  }

  tiltPhone(rotation: Rotation): void {
    readHead(rotation, this.phone);
  }

  pressViewerButton(): void {
    this.expectInput();
    this.pressedVisit = this.game.screens.visit;
    this.focus.visible = false;
    if (this.game.isDriving) this.headDriving.press();
  }

  /** A press that began on another screen selects nothing. */
  liftViewerButton(): void {
    const { visit, current } = this.game.screens;
    const panel = this.display.panel();
    const hasMenu = !this.game.isDriving || current.actions.length > 0;
    this.headDriving.lift();
    if (panel && hasMenu && this.pressedVisit === visit) this.gaze.select(panel);
    this.pressedVisit = undefined;
  }

  release(): void {
    this.revision++;
    for (const device of this.hands) device.release();
    this.headDriving.release();
  }

  /** Call it before each input event, so that a change of screen lets go of old input only. */
  expectInput(): void {
    this.followScreen();
    this.revision++;
  }

  private followScreen(): void {
    const { screens, isDriving } = this.game;
    if (screens.visit !== this.visit) {
      this.focus.enter(screens.top);
      this.fingers.forgetTaps();
    }
    if (isDriving !== this.wasDriving) this.release();
    this.visit = screens.visit;
    this.wasDriving = isDriving;
  }

  private intend(intent: Intent): void {
    this.expectInput();
    followIntent(this.game, this.focus, this.menuTargets, intent);
  }

  private driveFlat(): Command {
    const { steering, autoAccelerate } = this.game.settings;
    const command = this.byHand;
    if (steering === 'tilt') {
      const steer = beyondDeadZone(this.phone.tilt, PHONE_TILT.deadZone, PHONE_TILT.full);
      command.steer = stronger(command.steer, steer);
    }
    if (autoAccelerate && command.throttle === 0) command.throttle = 1;
    return command;
  }

  private driveInViewer(state: MatchState): Command {
    const { settings } = this.game;
    const command = this.chooseInViewer();
    // The view from the seat turns no faster than this, so neither may the car.
    if (settings.vrView === 'seat')
      command.steer *= SEAT_DEGREES_PER_SECOND / TUNING.turnDegreesPerSecond;
    if (settings.vrEdgeAssist) assistAtEdge(state, PLAYER_CAR, command);
    return command;
  }

  /** A gamepad takes over when it is used, and gives way again to a head that is. */
  private chooseInViewer(): Command {
    const { byHand, byHead } = this;
    const usesButton = this.headDriving.isButtonInUse;
    this.headDriving.drive(byHead, this.game.settings);
    if (!isIdle(byHand)) this.handsIdleTicks = 0;
    const usesHead = usesButton || Math.abs(byHead.steer) > DELIBERATE_STEER;
    if (usesHead && (this.handsIdleTicks ?? 0) > HAND_BACK_TICKS) this.handsIdleTicks = undefined;
    if (this.handsIdleTicks === undefined) return byHead;

    this.handsIdleTicks++;
    byHand.boost ||= byHead.boost;
    return byHand;
  }
}
