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
const NONE: readonly Device[] = [];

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

/** Binds devices to the local seats. A lone player has them all, and each of a company their own. */
export class Wheels {
  private readonly all: readonly Device[];
  private readonly one: Device[] = [];
  private readonly byHand = idleCommand();
  private readonly byHead = idleCommand();
  private readonly aim: Aim = { across: 0, up: 0, push: 0, boost: false };
  /** By car. */
  private readonly pointings: Pointing[] = [];
  /** Undefined while the head has the car. */
  private handsIdleTicks: number | undefined;

  constructor(
    private readonly menus: Pick<Menus, 'localCars' | 'company' | 'settings' | 'isInVr'>,
    private readonly devices: DrivingDevices,
  ) {
    this.all = [devices.keyboard, devices.gamepads, devices.fingers];
  }

  readonly hands: Hands = (car, state) => {
    const { company, isInVr, settings } = this.menus;
    const held = this.devicesOf(car);
    const { isSharing } = company;
    const points = isSharing
      ? company.steering === 'point'
      : settings.steering === 'point' && !isInVr;
    if (points) return this.point(held, state.cars[car], !isSharing && settings.camera === 'chase');
    const command = this.byHand;
    command.throttle = command.steer = 0;
    command.boost = false;
    for (let i = 0; i < held.length; i++) held[i].drive(command);
    if (isSharing) return command;
    return isInVr ? this.driveInViewer(car, state) : this.driveFlat();
  };

  release(): void {
    this.pointings.forEach((pointing) => pointing.release());
  }

  private devicesOf(car: number): readonly Device[] {
    const { company, localCars } = this.menus;
    if (!company.isSharing) return car === localCars[0] ? this.all : NONE;
    const { keyboard, gamepads } = this.devices;
    const id = company.deviceOf(car);
    if (id === undefined) return NONE;
    const device = typeof id === 'number' ? gamepads.at(id) : keyboard.halves[id];
    if (!device) return NONE;
    this.one[0] = device;
    return this.one;
  }

  private point(held: readonly Device[], car: Car, isChased: boolean): Command {
    const { aim, byHand, devices } = this;
    aim.push = 0;
    aim.boost = false;
    for (let i = 0; i < held.length; i++) held[i].point(aim);
    const pointing = (this.pointings[car.id] ??= new Pointing());
    pointing.drive(car, aim, isChased ? undefined : devices.viewpoint(), byHand);
    return byHand;
  }

  private driveFlat(): Command {
    const { steering, autoAccelerate } = this.menus.settings;
    const command = this.byHand;
    if (steering === 'tilt') {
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
