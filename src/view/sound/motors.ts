import type { CarPicture } from '../../control/session/picture';
import { NOBODY } from '../../model/events';
import { Channel } from './channel';
import { Dial } from './dial';
import { squaredDistance, type Ears } from './ears';

const RIVAL_MOTORS = 2;
const GAIN = { own: 0.19, rival: 0.13 };
/** Metres a second, without a boost. */
const TOP_SPEED = 12;
const RATE = { idle: 0.8, addedAtTopSpeed: 1.3, heavy: 0.75, addedPerCar: 0.017 };
const IDLE_LOUDNESS = 0.25;
const RATE_GLIDE_SECONDS = 0.06;

class Motor {
  private readonly channel: Channel;
  private readonly rate: Dial;

  constructor(output: AudioNode, buffer: AudioBuffer, ears: Ears) {
    const source = new AudioBufferSourceNode(output.context, { buffer, loop: true });
    this.channel = new Channel(output, ears);
    this.rate = new Dial(source.playbackRate, RATE_GLIDE_SECONDS);
    source.connect(this.channel.input);
    source.start();
  }

  follow(car: CarPicture | undefined, id: number, gain: number, time: number): void {
    if (car?.phase !== 'driving') {
      this.channel.fadeOut(time);
      return;
    }
    const effort = Math.sqrt(car.vx * car.vx + car.vz * car.vz) / TOP_SPEED;
    // No two cars are tuned alike, or their motors would merge into one.
    const tuning = (1 + id * RATE.addedPerCar) * (car.heavy ? RATE.heavy : 1);
    const loudness = IDLE_LOUDNESS + (1 - IDLE_LOUDNESS) * Math.min(effort, 1);
    this.rate.glide((RATE.idle + RATE.addedAtTopSpeed * effort) * tuning, time);
    this.channel.place('glide', car, gain * loudness, time);
  }
}

/** The player's motor and the nearest rivals'. Twelve at once would be only a drone. */
export class Motors {
  private readonly own: Motor;
  private readonly rivals: Motor[];

  constructor(
    output: AudioNode,
    buffer: AudioBuffer,
    private readonly ears: Ears,
  ) {
    this.own = new Motor(output, buffer, ears);
    this.rivals = Array.from({ length: RIVAL_MOTORS }, () => new Motor(output, buffer, ears));
  }

  update(cars: readonly CarPicture[], localCar: number, time: number): void {
    this.own.follow(cars[localCar], localCar, GAIN.own, time);
    let taken = localCar === NOBODY ? 0 : 1 << localCar;
    for (let i = 0; i < this.rivals.length; i++) {
      const id = this.nearest(cars, taken);
      this.rivals[i].follow(cars[id], id, GAIN.rival, time);
      if (id !== NOBODY) taken |= 1 << id;
    }
  }

  /** `taken` has a bit set for each car to pass over. */
  private nearest(cars: readonly CarPicture[], taken: number): number {
    let nearest = NOBODY;
    let least = Infinity;
    for (let id = 0; id < cars.length; id++) {
      const distance = squaredDistance(cars[id], this.ears.focus);
      if (taken & (1 << id) || cars[id].phase !== 'driving' || distance >= least) continue;
      nearest = id;
      least = distance;
    }
    return nearest;
  }
}
