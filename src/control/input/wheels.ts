import { DEGREE } from '../../model/arithmetic';
import { idleCommand, type Command } from '../../model/command';
import type { Car, MatchState } from '../../model/state';
import { TUNING } from '../../model/tuning';
import { assistAtEdge } from '../bots/edge-assist';
import type { Hands } from '../session/session';
import { beyondDeadZone, stronger, type Aim, type Device } from './device';
import type { Gamepads } from './gamepads';
import { SEAT_DEGREES_PER_SECOND, type Head } from './head';
import type { HeadDriving } from './head-driving';
import type { Keyboard } from './keyboard';
import type { Menus } from './menus-port';
import { Pointing, type Viewpoint } from './pointing';

const PHONE_TILT = { deadZone: 3 * DEGREE, full: 20 * DEGREE };
/** The head takes the car back from a gamepad that has lain idle this long. */
const HAND_BACK_TICKS = 100;
const DELIBERATE_STEER = 0.6;

export interface DrivingDevices {
  fingers: Device;
  keyboard: Keyboard;
  gamepads: Gamepads;
  headDriving: HeadDriving;
  /** How the phone is held. */
  phone: Readonly<Head>;
  /** What the player sees, and so what pointing means. */
  viewpoint(): Readonly<Viewpoint>;
}

const isIdle = ({ throttle, steer, boost }: Command): boolean => !throttle && !steer && !boost;

/**
 * Binds devices to the local seats. One player has them all. Among several, each has a gamepad, the
 * first two have half of the keyboard each, and the first has the screen and the head.
 */
export class Wheels {
  private readonly byHand = idleCommand();
  private readonly byHead = idleCommand();
  private readonly aim: Aim = { across: 0, up: 0, push: 0, boost: false };
  /** By player. */
  private readonly pointings: Pointing[] = [];
  /** Undefined while the head has the car. */
  private handsIdleTicks: number | undefined;

  constructor(
    private readonly menus: Pick<Menus, 'localCars' | 'settings' | 'isInVr'>,
    private readonly devices: DrivingDevices,
  ) {}

  readonly hands: Hands = (car, state) => {
    const { localCars, isInVr, settings } = this.menus;
    const player = localCars.indexOf(car);
    if (settings.steering === 'point' && !isInVr) return this.point(player, state.cars[car]);
    const command = this.byHand;
    command.throttle = command.steer = 0;
    command.boost = false;
    this.keysOf(player)?.drive(command);
    this.padOf(player)?.drive(command);
    if (player === 0) this.devices.fingers.drive(command);
    return player === 0 && isInVr ? this.driveInViewer(car, state) : this.driveFlat(player);
  };

  release(): void {
    this.pointings.forEach((pointing) => pointing.release());
  }

  private keysOf(player: number): Device | undefined {
    const { keyboard } = this.devices;
    return this.menus.localCars.length === 1 ? keyboard : keyboard.halves.at(player);
  }

  private padOf(player: number): Device | undefined {
    const { gamepads } = this.devices;
    return this.menus.localCars.length === 1 ? gamepads : gamepads.nth(player);
  }

  private point(player: number, car: Car): Command {
    const { aim, byHand, devices } = this;
    aim.push = 0;
    aim.boost = false;
    this.keysOf(player)?.point(aim);
    this.padOf(player)?.point(aim);
    if (player === 0) devices.fingers.point(aim);
    const isChased = player === 0 && this.menus.settings.camera === 'chase';
    const pointing = (this.pointings[player] ??= new Pointing());
    pointing.drive(car, aim, isChased ? undefined : devices.viewpoint(), byHand);
    return byHand;
  }

  private driveFlat(player: number): Command {
    const { steering, autoAccelerate } = this.menus.settings;
    const command = this.byHand;
    if (steering === 'tilt' && player === 0) {
      const steer = beyondDeadZone(this.devices.phone.tilt, PHONE_TILT.deadZone, PHONE_TILT.full);
      command.steer = stronger(command.steer, steer);
    }
    if (autoAccelerate && command.throttle === 0) command.throttle = 1;
    return command;
  }

  private driveInViewer(car: number, state: MatchState): Command {
    const { settings } = this.menus;
    const command = this.chooseInViewer();
    // The view from the seat turns no faster than this, so neither may the car.
    if (settings.vrView === 'seat')
      command.steer *= SEAT_DEGREES_PER_SECOND / TUNING.turnDegreesPerSecond;
    if (settings.vrEdgeAssist) assistAtEdge(state, car, command);
    return command;
  }

  /** A gamepad takes over when it is used, and gives way again to a head that is. */
  private chooseInViewer(): Command {
    const { byHand, byHead } = this;
    const { headDriving } = this.devices;
    const usesButton = headDriving.isButtonInUse;
    headDriving.drive(byHead, this.menus.settings);
    if (!isIdle(byHand)) this.handsIdleTicks = 0;
    const usesHead = usesButton || Math.abs(byHead.steer) > DELIBERATE_STEER;
    if (usesHead && (this.handsIdleTicks ?? 0) > HAND_BACK_TICKS) this.handsIdleTicks = undefined;
    if (this.handsIdleTicks === undefined) return byHead;
    this.handsIdleTicks++;
    byHand.boost ||= byHead.boost;
    return byHand;
  }
}
