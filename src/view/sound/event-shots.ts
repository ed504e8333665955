import type { Show } from '../../control/session/show';
import type { Picture } from '../../control/session/picture';
import { NOBODY, type MatchEvent } from '../../model/events';
import { obstacleAt } from '../world/obstacle-at';
import type { BodyId } from '../../model/setup';
import type { Point } from './ears';
import type { OneShot } from './voices';

type Hit = Extract<MatchEvent, { type: 'hit' }>;

const BOOST_SOUNDS = { classic: 'boost', dart: 'dashes', bruiser: 'slam', beetle: 'rush' } as const;
/** What happens to others is quieter than what happens to the player. */
const RIVAL_GAIN = 0.6;
/** From this strength up, a hit rattles the bodywork as well as thumping the rubber. */
const CRASH_STRENGTH = 0.2;
/** No two hits in a row have quite the same pitch. */
const PITCH_SCATTER = 0.12;

const WRECKAGE = {
  'tile-crack': { effect: 'tileCrack', gain: 0.5 },
  'tile-drop': { effect: 'tileDrop', gain: 0.55 },
  'rail-break': { effect: 'railBreak', gain: 1 },
} as const;

function hitShots({ other, x, z, strength }: Hit, share: number, picture: Picture): OneShot[] {
  const at = { x, y: 0, z };
  const rate = 1.25 - 0.4 * strength + (Math.random() - 0.5) * PITCH_SCATTER;
  const force = 0.12 + 0.88 * Math.sqrt(strength);
  const shots: OneShot[] = [{ effect: 'bump', gain: 0.9 * force * share, rate, at }];
  const isRail = picture.arena.rails.length > 0 && obstacleAt(picture.obstacles, at) < 0;
  if (other === NOBODY)
    shots.push({ effect: isRail ? 'rail' : 'bumper', gain: 0.7 * force * share, at });
  else if (strength > CRASH_STRENGTH)
    shots.push({ effect: 'crash', gain: 1.2 * strength * share, rate, at });
  return shots;
}

/** What can be heard on the deck, whoever is listening. `body` is that of the event's car. */
export function arenaShots(
  event: MatchEvent,
  picture: Picture,
  localCar: number,
  body: BodyId = 'classic',
): OneShot[] {
  const isOwn =
    ('car' in event && event.car === localCar) ||
    (event.type === 'hit' && event.other === localCar && localCar !== NOBODY);
  const share = isOwn ? 1 : RIVAL_GAIN;
  // The picture's cars are updated in place, so a sound given one of them travels with it.
  const at: Point | undefined = 'car' in event ? picture.cars[event.car] : undefined;
  switch (event.type) {
    case 'hit':
      return hitShots(event, share, picture);
    case 'boost':
      return [{ effect: BOOST_SOUNDS[body], gain: 0.75 * share, at }];
    case 'fall':
      return [{ effect: 'fall', gain: 0.38 * share, rate: isOwn ? 0.9 : 1.1, at }];
    case 'land':
      return [{ effect: 'land', gain: 0.7 * share, at }];
    case 'pickup':
      return [{ effect: event.kind, gain: 0.75 * share, at }];
    case 'kick': {
      const gain = (0.2 + 0.8 * Math.sqrt(event.strength)) * share;
      return [
        {
          effect: 'kick',
          gain,
          rate: 1.2 - 0.35 * event.strength,
          at: { x: event.x, y: 0, z: event.z },
        },
      ];
    }
    case 'hill-point':
      return [{ effect: 'point', gain: 0.6 * share * share, rate: isOwn ? 1 : 0.75, at }];
    case 'hill-move':
      return [{ effect: 'ringMove', gain: 0.7, at: { x: event.x, y: 0, z: event.z } }];
    case 'deck-warning':
      return [{ effect: 'warning', gain: 0.5 }];
    case 'tile-crack':
    case 'tile-drop':
    case 'rail-break':
      return [{ ...WRECKAGE[event.type], at: { x: event.x, y: 0, z: event.z } }];
    case 'crumble':
      return [{ effect: 'crumble', gain: 0.8 }];
    default:
      return [];
  }
}

/** What the fair tells the player about their match. */
export function announcement(event: MatchEvent, localCar: number): OneShot | undefined {
  if (localCar === NOBODY) return undefined;
  switch (event.type) {
    case 'count':
      return event.number > 0 ? { effect: 'count', gain: 0.65 } : { effect: 'go', gain: 0.95 };
    case 'fall':
      return event.by === localCar ? { effect: 'knockout', gain: 0.85 } : undefined;
    case 'goal':
      return { effect: 'goal', gain: 0.9 };
    case 'kick-off':
      return { effect: 'whistle', gain: 0.4 };
    case 'sudden-death':
      return { effect: 'suddenDeath', gain: 0.95 };
    case 'round-over':
      return { effect: event.winner === localCar ? 'knockout' : 'bell', gain: 0.8 };
    case 'finish':
      return event.winner === localCar
        ? { effect: 'win', gain: 1 }
        : { effect: 'lose', gain: 0.55 };
    default:
      return undefined;
  }
}

/** The car as whose an event is heard: a local one that has a part in it, else the followed one. */
export function ownCarIn(
  event: MatchEvent,
  { localCars, followedCar, lineup }: Pick<Show, 'localCars' | 'followedCar' | 'lineup'>,
): number {
  // A team's win is heard as its best car hears it.
  const side = event.type === 'finish' ? lineup[event.winner]?.side : undefined;
  if ('winner' in event && side !== undefined && localCars.some((car) => lineup[car].side === side))
    return event.winner;
  if ('winner' in event && localCars.includes(event.winner)) return event.winner;
  if ('by' in event && localCars.includes(event.by)) return event.by;
  if ('car' in event && localCars.includes(event.car)) return event.car;
  if ('other' in event && localCars.includes(event.other)) return event.other;
  return followedCar;
}
