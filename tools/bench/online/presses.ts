import { createRandom, randomBetween } from '../../../src/model/random';
import { disband, gatherInPlay, type Entry, type Player } from './player';
import { until } from './waiting';

const PEOPLE = 3;
const PRESSES = 150;
/** Long enough for the wheel to have reached its stop. */
const GAP_MS = { least: 350, most: 450 };

/** Swings the wheel from stop to stop, at moments that have nothing to do with the frames. */
function swingWheel(player: Player, onAnswer: (ms: number) => void): void {
  const { picture, followedCar } = player.session;
  const random = createRandom(followedCar);
  let side = 1;
  let pressAt = performance.now();
  let isAtStop = false;
  const isPressed = (): boolean => performance.now() >= pressAt;

  player.hands = () => ({ throttle: 0.3, steer: isPressed() ? side : -side, boost: false });
  player.onFrame = () => {
    const { phase, steer } = picture.cars[followedCar];
    const wasAtStop = isAtStop;
    isAtStop = phase === 'driving' && steer === -side;
    if (!isPressed() || isAtStop) return;
    if (wasAtStop && phase === 'driving') onAnswer(performance.now() - pressAt);
    side = -side;
    pressAt = performance.now() + randomBetween(random, GAP_MS.least, GAP_MS.most);
  };
}

/** For each press, the milliseconds until the end of the first frame that shows it. */
export async function answerTimes(entry: Entry): Promise<number[]> {
  const players = await gatherInPlay(PEOPLE, entry);
  const times: number[] = [];
  for (const player of players) swingWheel(player, (ms) => times.push(ms));
  await until(() => times.length >= PRESSES, 100);
  await disband(players);
  return times;
}
