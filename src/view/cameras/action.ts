import type { CarPicture, Picture } from '../../control/session/picture';
import { DEGREE, length, mix, shareOf } from '../../model/arithmetic';
import type { MatchEvent } from '../../model/events';
import { MAX_CARS } from '../../model/setup';
import type { Spot } from '../../model/state';
import { Fling } from '../cars/fling';
import { easing } from '../easing';
import {
  blankShot,
  distanceToFit,
  overshoot,
  slideToShow,
  type Lens,
  type Pane,
  type Shot,
  type WorldPoint,
} from './lens';
import type { Orbit } from './shots';

const PITCH = 48 * DEGREE;
/** Metres that fit on each side of the aim, on a full deck. */
const FRAME = { across: 9.2, down: 9 };
/** By the time that the deck is down to this radius, the camera is this much nearer. */
const SMALL_DECK = { radius: 6, reach: 0.74 };
/** To hold a threat or another's knock-out, and to hold its car's own, the camera backs off by at most this much. */
const MOST_REACH = { threat: 1.22, knockOut: 1.4 };
/** And by this much to hold the ball or the ring, which takes the threat's place. */
const OBJECTIVE_REACH = { least: 1.12, most: 1.7 };
const REACH_STEP = 0.04;
/** A point this little outside its pane, in halves of the view, counts as inside. */
const SLACK = 0.02;
/** The aim goes at least this share of the way from the deck's middle to the fight. */
const LEAST_FOLLOW = 0.55;
/** The share of the way to the threat at which the fight lies. */
const THREAT_PULL = 0.25;
/** A rival this much farther than the nearest counts for about a third as much. */
const THREAT_BLUR_METRES = 1.2;
/** A rival that a coach points out outweighs the rest, and the sign this high over it is in view. */
const QUARRY_WEIGHT = 100;
const QUARRY_SIGN_METRES = 1.5;
/** The deck that the car will reach this soon is in view, and so is any edge in it. */
const LEAD_SECONDS = 0.75;
/** The moments of a fling that must be in view: its top, and where it passes the deck. */
const FLING_SECONDS = [0.7, 1.35];
const WATCHED_SECONDS = 1.7;
const HALF_LIFE_SECONDS = { aim: 0.2, out: 0.25, in: 0.9 };

/** The display leaves `clear` free at every size. The car heads for `home`, and never leaves `clear`. */
const PANES = {
  home: { side: 0.42, top: 0.06, bottom: -0.4 },
  clear: { side: 0.52, top: 0.24, bottom: -0.52 },
  rival: { side: 0.8, top: 0.66, bottom: -0.78 },
  objective: { side: 0.62, top: 0.52, bottom: -0.58 },
  fling: { side: 0.54, top: 0.42, bottom: -0.7 },
  farFling: { side: 0.88, top: 0.82, bottom: -0.85 },
} satisfies Record<string, Pane>;

const point = (): WorldPoint => ({ x: 0, y: 0, z: 0 });

const isFlying = (car: CarPicture): boolean =>
  car.phase === 'falling' && car.phaseSeconds < WATCHED_SECONDS;

/** The default camera: high and close, on one car, its nearest threat and the deck ahead of it. */
export class ActionCamera {
  private readonly wanted = blankShot();
  private readonly aim = point();
  private readonly own = point();
  private readonly lead = point();
  private readonly threat = point();
  private readonly flight = Array.from({ length: MAX_CARS * FLING_SECONDS.length }, point);
  private readonly fling = new Fling();
  /** By car: who last sent it off. */
  private readonly pushers: number[] = [];
  /** How many of `flight` are in use, and how many of those, from the first, are the car's own affair. */
  private flightCount = 0;
  private ownFlightCount = 0;
  /** A multiple of the usual distance. */
  private reach = 1;
  private hasObjective = false;
  private seconds = NaN;

  react(event: MatchEvent): void {
    if (event.type === 'fall') this.pushers[event.car] = event.by;
  }

  /** Has the next shot start where it wants to be. */
  cut(): void {
    this.seconds = NaN;
  }

  /** It moves by the match's clock, so it rests when the match does. */
  shoot(shot: Shot, lens: Lens, orbit: Orbit, picture: Picture, id: number, quarry?: number): void {
    const { wanted, aim } = this;
    const { radius, fullRadius } = picture.arena;
    const closeness = mix(SMALL_DECK.reach, 1, shareOf(radius, SMALL_DECK.radius, fullRadius));
    const usual = distanceToFit(FRAME, lens) * closeness;
    const elapsed = picture.seconds >= this.seconds ? picture.seconds - this.seconds : Infinity;
    this.seconds = picture.seconds;
    shot.pitch = wanted.pitch = PITCH;
    shot.azimuth = wanted.azimuth = orbit.azimuth;
    this.findSubjects(picture, id);
    const objective = picture.ball ?? picture.hill;
    this.hasObjective = objective !== undefined;
    if (objective) this.watch(objective);
    else this.findThreat(picture.cars, id, quarry);

    const reach = this.reachNeeded(lens, usual, radius);
    const halfLife = reach > this.reach ? HALF_LIFE_SECONDS.out : HALF_LIFE_SECONDS.in;
    this.reach = mix(this.reach, reach, easing(elapsed, halfLife));
    shot.distance = usual * this.reach * orbit.zoom;
    this.compose(lens, shot.distance, radius);

    const share = easing(elapsed, HALF_LIFE_SECONDS.aim);
    shot.x = mix(aim.x, wanted.x, share);
    shot.y = 0;
    shot.z = mix(aim.z, wanted.z, share);
    // A returning car is far from where it fell, and the camera has the whole drop to get there.
    if (picture.cars[id].phase === 'driving') slideToShow(shot, lens, this.own, PANES.clear);
    aim.x = shot.x;
    aim.z = shot.z;
  }

  private findSubjects(picture: Picture, id: number): void {
    const { own, lead, flight } = this;
    const { cars } = picture;
    const car = cars[id];
    const isFalling = car.phase === 'falling';
    this.flightCount = 0;
    if (isFalling) this.watchFall(picture, id);
    // With a ball in play, another car's fall is beside the point.
    const others = picture.ball ? 0 : cars.length;
    for (let other = 0; other < others && !isFalling; other++) {
      // A lone rival's fall matters however it came about.
      if (isFlying(cars[other]) && (this.pushers[other] === id || cars.length === 2))
        this.watchFall(picture, other);
    }
    this.ownFlightCount = this.flightCount;
    // Knock-outs between others are watched as far as the car and its threat allow.
    for (let other = 0; other < others && this.ownFlightCount === 0; other++) {
      if (isFlying(cars[other])) this.watchFall(picture, other);
    }
    const leadSeconds = isFalling ? 0 : LEAD_SECONDS;
    own.x = isFalling ? flight[0].x : car.x;
    own.z = isFalling ? flight[0].z : car.z;
    lead.x = own.x + car.vx * leadSeconds;
    lead.z = own.z + car.vz * leadSeconds;
  }

  private watchFall({ cars, arena }: Picture, id: number): void {
    this.fling.follow(cars[id], arena);
    for (let at = 0; at < FLING_SECONDS.length; at++) {
      this.fling.at(FLING_SECONDS[at], this.flight[this.flightCount++]);
    }
  }

  private watch({ x, z }: Spot): void {
    this.threat.x = x;
    this.threat.y = 0;
    this.threat.z = z;
  }

  /** A blend of the nearest rivals, so that it never leaps from one to another, or else the quarry. */
  private findThreat(cars: readonly CarPicture[], id: number, quarry?: number): void {
    const { own, threat } = this;
    let total = Number.EPSILON;
    threat.x = own.x * total;
    threat.z = own.z * total;
    for (let other = 0; other < cars.length; other++) {
      const { x, z, phase } = cars[other];
      if (other === id || phase === 'falling' || phase === 'out') continue;
      const weight =
        other === quarry
          ? QUARRY_WEIGHT
          : Math.exp(-length(x - own.x, z - own.z) / THREAT_BLUR_METRES);
      threat.x += x * weight;
      threat.z += z * weight;
      total += weight;
    }
    threat.x /= total;
    threat.z /= total;
    threat.y = quarry === undefined ? 0 : QUARRY_SIGN_METRES;
  }

  private reachNeeded(lens: Lens, usual: number, radius: number): number {
    const usualMost = this.ownFlightCount > 0 ? MOST_REACH.knockOut : MOST_REACH.threat;
    const most = this.hasObjective ? OBJECTIVE_REACH.most : usualMost;
    let reach = this.hasObjective ? OBJECTIVE_REACH.least : 1;
    for (; reach < most; reach += REACH_STEP) {
      this.compose(lens, usual * reach, radius);
      if (this.showsAll(lens)) break;
    }
    return Math.min(reach, most);
  }

  private get threatPane(): Pane {
    return this.hasObjective ? PANES.objective : PANES.rival;
  }

  private showsAll(lens: Lens): boolean {
    const { wanted, flight, threat } = this;
    if (this.ownFlightCount === 0 && overshoot(wanted, lens, threat, this.threatPane) > SLACK)
      return false;
    for (let at = 0; at < this.flightCount; at++) {
      if (
        overshoot(
          wanted,
          lens,
          flight[at],
          at < this.ownFlightCount ? PANES.fling : PANES.farFling,
        ) > SLACK
      )
        return false;
    }
    return true;
  }

  /** Each slide may undo those before it, so what matters most comes last. */
  private compose(lens: Lens, distance: number, radius: number): void {
    const { wanted, own, lead, threat, flight } = this;
    const hidden = 1 - (0.5 * distance * Math.min(lens.across, lens.down)) / (radius || 1);
    const follow = Math.max(LEAST_FOLLOW, hidden);
    wanted.distance = distance;
    wanted.x = follow * mix(own.x, threat.x, THREAT_PULL);
    wanted.z = follow * mix(own.z, threat.z, THREAT_PULL);
    for (let at = this.ownFlightCount; at < this.flightCount; at++) {
      slideToShow(wanted, lens, flight[at], PANES.farFling);
    }
    slideToShow(wanted, lens, threat, this.threatPane);
    slideToShow(wanted, lens, lead, PANES.rival);
    for (let at = 0; at < this.ownFlightCount; at++) {
      slideToShow(wanted, lens, flight[at], PANES.fling);
    }
    const isOnlooker = this.hasObjective || this.flightCount > this.ownFlightCount;
    slideToShow(wanted, lens, own, isOnlooker ? PANES.clear : PANES.home);
  }
}
