import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import type { Scene } from '@babylonjs/core/scene.js';
import { turnBetween } from '../../model/arithmetic';
import { readHead, type Head } from '../../control/input/head';
import type { Vantage } from './vantage';
import type { Stereo } from './stereo';

/** Carries the player through the world. It only ever turns about the vertical. */
export class Rig {
  /** At the player's eyes, facing their forward. Inside it, a unit is a real metre. */
  readonly seat: TransformNode;
  /** The tracker's own space, turned and moved so that the head was last centred in the seat. */
  readonly space: TransformNode;
  /** Moves with the head. */
  readonly head: TransformNode;
  /** Turns with the head but stays at the seat's centre, where the panel is measured from. */
  readonly aim: TransformNode;
  private forwardYaw = 0;
  private readonly centred: Head = { yaw: 0, pitch: 0, tilt: 0 };

  constructor(scene: Scene) {
    const node = (name: string, parent: TransformNode | null): TransformNode =>
      Object.assign(new TransformNode(name, scene), { parent });
    this.seat = node('VR seat', null);
    this.space = node('VR tracking space', this.seat);
    this.head = node('VR head', this.space);
    this.aim = node('VR aim', this.seat);
  }

  /** Changes yaw only, so that a tilted head leaves the horizon level. */
  recentre(stereo: Stereo): void {
    readHead(stereo.rotation, this.centred);
    this.forwardYaw = this.centred.yaw;
    this.space.rotation.y = -this.forwardYaw;
    this.seatHead(stereo);
  }

  /** Reads the head, with its yaw measured from the player's forward. */
  track(stereo: Stereo, into: Head): void {
    // Chrome's guess for Cardboard swings the wrong way once the head has turned from its start.
    if (stereo.isPositionGuessed) this.seatHead(stereo);
    readHead(stereo.rotation, into);
    into.yaw = turnBetween(this.forwardYaw, into.yaw);
    this.head.rotationQuaternion = stereo.rotation;
    this.head.position.copyFrom(stereo.position);
    this.aim.rotation.set(-into.pitch, into.yaw, 0);
  }

  moveTo({ x, y, z, yaw, scale }: Vantage): void {
    this.seat.position.set(x, y, z);
    this.seat.rotation.y = yaw;
    this.seat.scaling.setAll(scale);
    // Cameras read their parents' matrices before the scene has brought them up to date.
    this.seat.computeWorldMatrix(true);
    this.space.computeWorldMatrix(true);
  }

  private seatHead({ position }: Stereo): void {
    const sin = Math.sin(this.forwardYaw);
    const cos = Math.cos(this.forwardYaw);
    this.space.position.set(
      position.z * sin - position.x * cos,
      -position.y,
      -position.x * sin - position.z * cos,
    );
  }
}
