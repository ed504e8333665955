import { clamp, length } from '../arithmetic';
import { TUNING } from '../tuning';

/** A rigid body in the plane: all points within `radius` of a segment along its axis. */
export interface Capsule {
  x: number;
  z: number;
  axisX: number;
  axisZ: number;
  halfLength: number;
  radius: number;
  vx: number;
  vz: number;
  spin: number;
  /** Both are 0 for a body that nothing can move. */
  inverseMass: number;
  inverseInertia: number;
}

export interface Contact {
  x: number;
  z: number;
  /** From the first body toward the second. */
  normalX: number;
  normalZ: number;
  /** How far the bodies overlap; negative when they are apart. */
  depth: number;
  /** Filled in by `bounce`. */
  closingSpeed: number;
  impulse: number;
}

/** Axes whose angle has a smaller squared sine than this lie side by side. */
const PARALLEL = 1e-6;

export function createCapsule(): Capsule {
  return {
    x: 0,
    z: 0,
    axisX: 0,
    axisZ: 1,
    halfLength: 0,
    radius: 0,
    vx: 0,
    vz: 0,
    spin: 0,
    inverseMass: 0,
    inverseInertia: 0,
  };
}

export function createContact(): Contact {
  return { x: 0, z: 0, normalX: 0, normalZ: 0, depth: 0, closingSpeed: 0, impulse: 0 };
}

/** Finds where two capsules are closest, and tells whether they overlap there. */
export function touch(a: Capsule, b: Capsule, contact: Contact): boolean {
  const apartX = b.x - a.x;
  const apartZ = b.z - a.z;
  const alignment = a.axisX * b.axisX + a.axisZ * b.axisZ;
  const apartOnA = apartX * a.axisX + apartZ * a.axisZ;
  const apartOnB = apartX * b.axisX + apartZ * b.axisZ;
  const skew = 1 - alignment * alignment;

  const crossing = skew > PARALLEL ? (apartOnA - apartOnB * alignment) / skew : apartOnA / 2;
  const guessOnA = clamp(crossing, -a.halfLength, a.halfLength);
  const onB = clamp(guessOnA * alignment - apartOnB, -b.halfLength, b.halfLength);
  const onA = clamp(onB * alignment + apartOnA, -a.halfLength, a.halfLength);

  const gapX = apartX + b.axisX * onB - a.axisX * onA;
  const gapZ = apartZ + b.axisZ * onB - a.axisZ * onA;
  const gap = length(gapX, gapZ);
  contact.depth = a.radius + b.radius - gap;
  // Axes that cross have no direction between them, so the bodies part sideways.
  const crossed = gap < PARALLEL;
  contact.normalX = crossed ? a.axisZ : gapX / gap;
  contact.normalZ = crossed ? -a.axisX : gapZ / gap;
  const reach = a.radius - contact.depth / 2;
  contact.x = a.x + a.axisX * onA + contact.normalX * reach;
  contact.z = a.z + a.axisZ * onA + contact.normalZ * reach;
  return contact.depth > 0;
}

/** The turning effect, about a body's centre, of a unit push along the contact's normal. */
function leverOf(body: Capsule, contact: Contact): number {
  return (contact.z - body.z) * contact.normalX - (contact.x - body.x) * contact.normalZ;
}

function push(body: Capsule, contact: Contact, lever: number, impulse: number): void {
  body.vx += contact.normalX * impulse * body.inverseMass;
  body.vz += contact.normalZ * impulse * body.inverseMass;
  body.spin += lever * impulse * body.inverseInertia;
}

/** Exchanges one frictionless impulse: elastic for a hit, dead for a shove, which would jitter. */
export function bounce(a: Capsule, b: Capsule, contact: Contact): void {
  const leverA = leverOf(a, contact);
  const leverB = leverOf(b, contact);
  const linear = (a.vx - b.vx) * contact.normalX + (a.vz - b.vz) * contact.normalZ;
  contact.closingSpeed = Math.max(0, linear + a.spin * leverA - b.spin * leverB);

  const { shoveSpeed, fullBounceSpeed } = TUNING;
  const liveliness = (contact.closingSpeed - shoveSpeed) / (fullBounceSpeed - shoveSpeed);
  const restitution = liveliness > 0 ? Math.min(1, liveliness) : 0;
  const turning = leverA * leverA * a.inverseInertia + leverB * leverB * b.inverseInertia;
  const mobility = a.inverseMass + b.inverseMass + turning;
  contact.impulse = ((1 + restitution) * contact.closingSpeed) / mobility;
  push(a, contact, leverA, -contact.impulse);
  push(b, contact, leverB, contact.impulse);
}

/** Moves two bodies out of each other, the lighter one further. */
export function separate(a: Capsule, b: Capsule, contact: Contact): void {
  const share = contact.depth / (a.inverseMass + b.inverseMass);
  a.x -= contact.normalX * share * a.inverseMass;
  a.z -= contact.normalZ * share * a.inverseMass;
  b.x += contact.normalX * share * b.inverseMass;
  b.z += contact.normalZ * share * b.inverseMass;
}
