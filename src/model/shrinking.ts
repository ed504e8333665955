import { ARENAS } from './arenas';
import { approach, clamp, wrapAngle } from './arithmetic';
import { safeDistance, vanishingRadius } from './deck';
import { TICK_SECONDS } from './physics/driving';
import type { MatchState } from './state';
import { TUNING } from './tuning';

/** An arm stops this far short of the edge, so that a car can always get round its tip. */
const ARM_CLEARANCE = 3;

/** After a while with no fall the deck warns, then draws in. A fall lets it grow back. */
export function closeInOnStall(state: MatchState): void {
  const { arena } = state;
  const patienceTicks = state.suddenDeath ? TUNING.suddenDeathStallTicks : TUNING.stallTicks;
  const overdueTicks = state.calmTicks - patienceTicks;
  if (overdueTicks < 0) {
    arena.radius = approach(arena.radius, arena.fullRadius, TUNING.regrowingSpeed * TICK_SECONDS);
    arena.safeRadius = arena.radius;
    return;
  }
  if (overdueTicks === 0) state.events.push({ type: 'deck-warning' });
  const closingPerTick = TUNING.closingSpeed * TICK_SECONDS;
  if (overdueTicks >= TUNING.warningTicks) {
    arena.radius = approach(arena.radius, vanishingRadius(arena), closingPerTick);
  }
  arena.safeRadius = Math.max(
    vanishingRadius(arena),
    arena.radius - closingPerTick * TUNING.warningTicks,
  );
}

/** The deck loses its outer ring at a steady beat, each time after a warning, until none is left. */
export function crumbleRings(state: MatchState): void {
  const { arena } = state;
  const sinceFirstWarning = state.stageTicks - TUNING.firstCrumbleTicks + TUNING.warningTicks;
  if (sinceFirstWarning < 0 || arena.radius <= vanishingRadius(arena)) return;

  const beat = sinceFirstWarning % TUNING.crumbleTicks;
  if (beat === 0) {
    arena.safeRadius = Math.max(vanishingRadius(arena), arena.radius - TUNING.ringWidth);
    state.events.push({ type: 'deck-warning' });
  } else if (beat >= TUNING.warningTicks && arena.safeRadius < arena.radius) {
    const ring = { outerRadius: arena.radius, innerRadius: arena.safeRadius };
    state.events.push({ type: 'crumble', ...ring });
    arena.radius = arena.safeRadius;
  }
}

/** Turns the obstacles, and fits each to the deck that will be left under it. */
export function moveObstacles({ arena, obstacles }: MatchState): void {
  const limit = TUNING.obstacleResizeSpeed * TICK_SECONDS;
  const layout = ARENAS[arena.id].obstacles;
  for (let i = 0; i < obstacles.length; i++) {
    const obstacle = obstacles[i];
    const room = safeDistance(arena, obstacle.x, obstacle.z);
    const halfLength = clamp(room - ARM_CLEARANCE, 0, layout[i].halfLength);
    obstacle.halfLength = approach(obstacle.halfLength, halfLength, limit);
    obstacle.radius = approach(obstacle.radius, clamp(room, 0, layout[i].radius), limit);
    obstacle.heading = wrapAngle(obstacle.heading + obstacle.spin * TICK_SECONDS);
  }
}
