import type { Show } from '../../control/session/show';
import { DEGREE, mix } from '../../model/arithmetic';
import { Fling } from '../cars/fling';
import { NAME_METRES_ABOVE } from '../cars/car-space';
import { easing } from '../easing';
import { distanceToFit, type Lens, type Pane, type Shot, type WorldPoint } from './lens';
import type { Orbit } from './shots';

const PITCH = 48 * DEGREE;
const SIN = Math.sin(PITCH);
const COS = Math.cos(PITCH);
/** Metres that fit on each side of the aim, however close together the cars are. */
const LEAST_FRAME = { across: 8.5, down: 7.5 };
/** Clear of the standings and the hint, with room for a name and its boost under the score. */
const PANE: Pane = { side: 0.64, top: 0.54, bottom: -0.72 };
/** Round a car's middle. */
const MARGIN_METRES = 1.2;
/** Where a car will be this soon is in view too, so the camera is there first. */
const LEAD_SECONDS = 0.4;
/** The moments of a fling that must be in view: its top, and where it passes the deck. */
const FLING_SECONDS = [0.7, 1.2];
const WATCHED_SECONDS = 1.4;
const HALF_LIFE_SECONDS = { out: 0.16, in: 0.8 };

const [LEFT, RIGHT, TOP, BOTTOM] = [0, 1, 2, 3];

/**
 * The camera of a shared screen: as close as it can be with everyone's car in view. Each edge of the
 * pane is a plane, pushed out until every car is behind it, and the eye is where the four meet.
 */
export class GroupCamera {
  /** How far out each plane stands, and how far it would like to. */
  private readonly planes = new Float64Array(4);
  private readonly wanted = new Float64Array(4);
  private readonly slopes = { side: 1, top: 1, bottom: 1 };
  private readonly spot: WorldPoint = { x: 0, y: 0, z: 0 };
  private readonly fling = new Fling();
  private azimuth = 0;
  private seconds = NaN;

  /** Has the next shot start where it wants to be. */
  cut(): void {
    this.seconds = NaN;
  }

  /** It moves by the match's clock, so it rests when the match does. */
  shoot(shot: Shot, lens: Lens, orbit: Orbit, show: Show): void {
    const { planes, wanted, slopes } = this;
    const { seconds } = show.picture;
    const side = PANE.side * lens.across;
    // The planes of another angle or lens say nothing of this one.
    const isSteady = orbit.azimuth === this.azimuth && side === slopes.side;
    const elapsed = isSteady && seconds >= this.seconds ? seconds - this.seconds : Infinity;
    this.seconds = seconds;
    this.azimuth = orbit.azimuth;
    slopes.side = side;
    slopes.top = PANE.top * lens.down;
    slopes.bottom = -PANE.bottom * lens.down;

    this.findSubjects(show);
    for (let edge = 0; edge < planes.length; edge++) {
      const halfLife = wanted[edge] > planes[edge] ? HALF_LIFE_SECONDS.out : HALF_LIFE_SECONDS.in;
      planes[edge] = mix(planes[edge], wanted[edge], easing(elapsed, halfLife));
    }
    this.meet(shot, distanceToFit(LEAST_FRAME, lens));
    shot.distance *= Math.max(1, orbit.zoom);
  }

  private findSubjects({ lineup, picture }: Show): void {
    const { cars, ball, hill } = picture;
    let isAnyoneIn = false;
    for (let id = 0; id < cars.length; id++) {
      isAnyoneIn ||= lineup[id]?.sharesScreen === true && cars[id].phase !== 'out';
    }
    this.wanted.fill(-Infinity);
    for (let id = 0; id < cars.length; id++) {
      const car = cars[id];
      // Two cars are each other's whole match.
      if (isAnyoneIn && !lineup[id]?.sharesScreen && cars.length > 2) continue;
      if (car.phase === 'driving' || car.phase === 'dropping') {
        const lead = car.phase === 'driving' ? LEAD_SECONDS : 0;
        this.include(car.x, 0, car.z);
        if (lineup[id]?.sharesScreen) this.include(car.x, NAME_METRES_ABOVE, car.z, 0);
        this.include(car.x + car.vx * lead, 0, car.z + car.vz * lead);
      } else if (car.phase === 'falling' && car.phaseSeconds < WATCHED_SECONDS) {
        this.fling.follow(car, picture.arena);
        for (let at = 0; at < FLING_SECONDS.length; at++) {
          const { x, y, z } = this.fling.at(FLING_SECONDS[at], this.spot);
          this.include(x, y, z, 0);
        }
      }
    }
    if (ball) this.include(ball.x, 0, ball.z);
    if (hill) this.include(hill.x, 0, hill.z);
    if (this.wanted[LEFT] === -Infinity) this.include(0, 0, 0, picture.arena.radius / 2);
  }

  private include(x: number, y: number, z: number, margin = MARGIN_METRES): void {
    const { wanted, slopes, azimuth } = this;
    const right = x * Math.cos(azimuth) - z * Math.sin(azimuth);
    const beyond = x * Math.sin(azimuth) + z * Math.cos(azimuth);
    const up = beyond * SIN + y * COS;
    const ahead = beyond * COS - y * SIN;
    wanted[LEFT] = Math.max(wanted[LEFT], margin - right - slopes.side * ahead);
    wanted[RIGHT] = Math.max(wanted[RIGHT], margin + right - slopes.side * ahead);
    wanted[TOP] = Math.max(wanted[TOP], margin + up - slopes.top * ahead);
    wanted[BOTTOM] = Math.max(wanted[BOTTOM], margin - up - slopes.bottom * ahead);
  }

  /** The pair of planes that meet farther back sets the distance, and the other is centred. */
  private meet(shot: Shot, leastDistance: number): void {
    const { planes, slopes, azimuth } = this;
    const back = Math.max(
      (planes[LEFT] + planes[RIGHT]) / (2 * slopes.side),
      (planes[TOP] + planes[BOTTOM]) / (slopes.top + slopes.bottom),
    );
    const right = (planes[RIGHT] - planes[LEFT]) / 2;
    const up = (planes[TOP] - planes[BOTTOM] + (slopes.bottom - slopes.top) * back) / 2;
    const beyond = up / SIN;
    shot.x = right * Math.cos(azimuth) + beyond * Math.sin(azimuth);
    shot.y = 0;
    shot.z = beyond * Math.cos(azimuth) - right * Math.sin(azimuth);
    shot.azimuth = azimuth;
    shot.pitch = PITCH;
    shot.distance = Math.max(leastDistance, back + beyond * COS);
  }
}
