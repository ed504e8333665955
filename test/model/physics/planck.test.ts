import { expect } from 'chai';
import fc from 'fast-check';
import { Box, Circle, World } from 'planck';
import { createArena } from '../../../src/model/arenas';
import { CAR_HALF_LENGTH, CAR_RADIUS, CAR_REACH } from '../../../src/model/bodies';
import { createCar } from '../../../src/model/car';
import { createCapsule, createContact, touch } from '../../../src/model/physics/capsule';
import { collide } from '../../../src/model/physics/collisions';
import { CAR_INERTIA, loadCar } from '../../../src/model/physics/shapes';
import { BODY_IDS } from '../../../src/model/setup';
import type { Car } from '../../../src/model/state';
import { TUNING } from '../../../src/model/tuning';
import { anyAngle, between, forAll, put } from '../scenes';

/** Shares of the speed at which the cars close; spin is taken at the car's nose. */
const TOLERANCE = 0.02;
/** A fine step, so that both engines find the contact at the same place. */
const STEP = 1e-5;
/** planck gives polygons a skin this thick. */
const SKIN = 0.01;

/** Our (z, x) is planck's (x, y), which makes a heading its angle. */
function addBody(world: World, car: Car) {
  const body = world.createDynamicBody({ position: { x: car.z, y: car.x }, angle: car.heading });
  const shapes = [
    new Box(CAR_HALF_LENGTH, CAR_RADIUS - SKIN),
    ...[-1, 1].map((end) => new Circle({ x: end * CAR_HALF_LENGTH, y: 0 }, CAR_RADIUS)),
  ];
  for (const shape of shapes) body.createFixture(shape, { friction: 0, restitution: 1 });
  body.setMassData({ mass: car.mass, center: { x: 0, y: 0 }, I: car.mass * CAR_INERTIA });
  body.setLinearVelocity({ x: car.vz, y: car.vx });
  return body;
}

/** Rolls the cars on until they are about to touch, and gives the speed of their meeting. */
function rollUp(cars: Car[]) {
  const [a, b, contact] = [createCapsule(), createCapsule(), createContact()];
  do {
    for (const car of cars) car.x += car.vx * 10 * STEP;
    loadCar(a, cars[0]);
    loadCar(b, cars[1]);
    touch(a, b, contact);
  } while (contact.depth < -0.02);
  return (a.vx - b.vx) * contact.normalX;
}

describe('a collision, beside the same one in planck', () => {
  const body = fc.constantFrom(...BODY_IDS);
  const fields = {
    bodies: fc.tuple(body, body),
    headings: fc.tuple(anyAngle, anyAngle),
    speeds: fc.tuple(between(6, 20), between(0, 20)),
    offset: between(-1.2, 1.2),
  };

  it('leaves both cars with the same velocity and spin, off centre too', () => {
    forAll(fields, ({ bodies, headings, speeds, offset }) => {
      const cars = bodies.map((id, i) => createCar(i, id, 'canyon'));
      put(cars[0], 0, 0, headings[0]).vx = speeds[0];
      put(cars[1], 2.5, offset, headings[1]).vx = -speeds[1];
      // A shove bounces less by design, and flank flat on flank has no one point of contact.
      fc.pre(rollUp(cars) > TUNING.fullBounceSpeed);
      fc.pre(Math.abs(Math.sin(headings[0] - headings[1])) > 0.05);

      const world = new World();
      world.setContinuousPhysics(false);
      const theirs = cars.map((car) => addBody(world, car));
      while (theirs[0].getLinearVelocity().y === speeds[0]) world.step(STEP);
      const rink = { arena: createArena('canyon'), cars, obstacles: [] };
      while (cars[0].vx === speeds[0]) {
        for (const car of cars) car.x += car.vx * STEP;
        collide(rink);
      }

      const allowed = TOLERANCE * (speeds[0] + speeds[1]);
      cars.forEach((car, i) => {
        const { x, y } = theirs[i].getLinearVelocity();
        const spinError = Math.abs(car.spin - theirs[i].getAngularVelocity());
        expect(Math.hypot(car.vx - y, car.vz - x)).to.be.below(allowed);
        expect(spinError * CAR_REACH).to.be.below(allowed);
      });
    });
  });
});
