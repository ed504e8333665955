import { isRailStanding } from '../arenas';
import { rowAt } from '../layout/grids';
import { RAIL_RADIUS, type Rail } from '../layout/layout';
import { surveyOf } from '../layout/survey';
import type { Arena, Rink, Spot } from '../state';
import { TUNING } from '../tuning';
import { bounce, createCapsule, createContact, separate, touch } from './capsule';
import type { Capsule, Contact } from './capsule';

/** A body this far from a rail's middle line does not touch it, however the figures round. */
const CLEARANCE = RAIL_RADIUS + 0.001;

// Working space. Nothing in it outlives a call.
const post = createCapsule();
const contact = createContact();

/** Whether any rail may be within `metres` of a point: the cheap test to make first. */
export function isNearRail(arena: Arena, { x, z }: Spot, metres: number): boolean {
  const { rails } = surveyOf(arena.id);
  return rails.count > 0 && rails.leastMetres[rowAt(rails, x, z)] < metres + RAIL_RADIUS;
}

/**
 * Bounces a body off the rails, and puts it back on the side of each that `from`, its place before
 * this move, lies on. So no speed or crush can take it through. Tells whether it met one, and
 * leaves the hardest meeting in `hardest`. Only a real match, which has events, damages a rail.
 */
export function meetRails(rink: Rink, body: Capsule, from: Spot, hardest: Contact): boolean {
  const { arena } = rink;
  const { layout, rails } = surveyOf(arena.id);
  const travel = Math.abs(body.x - from.x) + Math.abs(body.z - from.z);
  const reach = body.halfLength + body.radius + RAIL_RADIUS + travel;
  const row = rowAt(rails, body.x, body.z);
  let met = false;
  for (let i = row; i < row + rails.count && rails.leastMetres[i] < reach; i++) {
    const section = rails.things[i];
    const rail = layout.rails[section];
    if (!touchRail(body, from, rail) || !isRailStanding(arena, section)) continue;
    if (smashes(rink, body, section, rail)) continue;
    rebound(body);
    if (!met || contact.closingSpeed > hardest.closingSpeed) keepContact(hardest);
    met = true;
  }
  return met;
}

function touchRail(body: Capsule, from: Spot, rail: Rail): boolean {
  const { x, z, axisX, axisZ, halfLength } = rail;
  const wasAside = (from.x - x) * axisZ - (from.z - z) * axisX;
  const aside = (body.x - x) * axisZ - (body.z - z) * axisX;
  const along = (body.x - x) * axisX + (body.z - z) * axisZ;
  const reach = body.halfLength + body.radius + CLEARANCE;
  const isClear = Math.abs(aside) > reach || Math.abs(along) > halfLength + reach;
  if (isClear && wasAside * aside > 0) return false;

  post.x = x;
  post.z = z;
  post.axisX = axisX;
  post.axisZ = axisZ;
  post.halfLength = halfLength;
  post.radius = RAIL_RADIUS;
  const wasAlong = (from.x - x) * axisX + (from.z - z) * axisZ;
  const crossed = wasAside * aside < 0;
  const meeting = crossed ? wasAlong + ((along - wasAlong) * wasAside) / (wasAside - aside) : along;
  if (Math.abs(meeting) > halfLength) return touch(body, post, contact);

  // Alongside, the rail is a wall with one face.
  const side = wasAside < 0 ? -1 : 1;
  contact.normalX = -side * axisZ;
  contact.normalZ = side * axisX;
  const lean = body.axisX * contact.normalX + body.axisZ * contact.normalZ;
  const tip = Math.sign(lean) * body.halfLength;
  contact.depth = body.radius + RAIL_RADIUS + tip * lean - side * aside;
  contact.x = body.x + body.axisX * tip + contact.normalX * (body.radius - contact.depth);
  contact.z = body.z + body.axisZ * tip + contact.normalZ * (body.radius - contact.depth);
  return contact.depth > 0;
}

/** Counts a hard hit, and tells whether it is the one that goes through. */
function smashes({ arena, events }: Rink, body: Capsule, section: number, rail: Rail): boolean {
  const speed = body.vx * contact.normalX + body.vz * contact.normalZ;
  if (rail.hits === 0 || speed < TUNING.railHitSpeed) return false;
  const breaks = arena.rails[section] + 1 >= rail.hits;
  if (!events) return breaks;
  arena.rails[section]++;
  if (breaks) events.push({ type: 'rail-break', x: rail.x, z: rail.z });
  return breaks;
}

function rebound(body: Capsule): void {
  bounce(body, post, contact);
  separate(body, post, contact);
  if (contact.closingSpeed === 0) return;
  const away = Math.max(0, -(body.vx * contact.normalX + body.vz * contact.normalZ));
  body.vx += contact.normalX * away * (1 - TUNING.railBounce);
  body.vz += contact.normalZ * away * (1 - TUNING.railBounce);
}

function keepContact(into: Contact): void {
  into.x = contact.x;
  into.z = contact.z;
  into.normalX = contact.normalX;
  into.normalZ = contact.normalZ;
  into.depth = contact.depth;
  into.closingSpeed = contact.closingSpeed;
  into.impulse = contact.impulse;
}
