import { expect } from 'chai';
import { boundsOf } from '../../../../src/control/formats/cars/bounds';
import {
  BODY_BOX_METRES,
  cleanName,
  fitToChassis,
  rename,
  spin,
  tip,
  type CustomCar,
} from '../../../../src/control/formats/cars/custom-car';
import { applyTurn } from '../../../../src/control/formats/cars/turn';
import { areaVector, lengthOf } from '../../../../src/io/models/mesh/surface';

/** A triangle that spans the box between two corners. */
function carBetween([x, y, z]: number[], [toX, toY, toZ]: number[]): CustomCar {
  const positions = new Float32Array([x, y, z, toX, y, toZ, x, toY, toZ]);
  const indices = new Uint32Array([0, 1, 2]);
  const facing = areaVector(positions, indices, 0);
  const normals = new Float32Array(9).map((_, at) => facing[at % 3] / lengthOf(facing));
  const model = {
    meshes: [{ name: '', material: 0, positions, normals, indices }],
    materials: [],
    textures: {},
  };
  return { id: 'a', name: 'Duck', model, turn: { tips: 0, spins: 0 } };
}

function everyTurn(car: CustomCar) {
  const cars: CustomCar[] = [];
  for (let tips = 0; tips < 6; tips++, car = { ...car, ...tip(car) }) {
    for (let spins = 0; spins < 4; spins++, car = { ...car, ...spin(car) }) cars.push(car);
  }
  return cars;
}

describe('a custom car', () => {
  const inMillimetres = carBetween([100, -300, 5000], [1900, 900, 9200]);

  it('reaches all 24 orientations by tipping and spinning', () => {
    const poses = everyTurn(inMillimetres).map(({ turn }) => applyTurn(turn, [1, 2, 3]).join());
    expect(new Set(poses).size).to.equal(24);
  });

  it('tips by a quarter turn each time', () => {
    for (const car of everyTurn(inMillimetres)) {
      const [before, after] = [car, tip(car)].map(({ turn }) => applyTurn(turn!, [1, 2, 3]));
      expect(before.filter((value, axis) => value === after[axis])).to.have.length(1);
      expect(Math.abs(before[1])).not.to.equal(Math.abs(after[1]));
    }
  });

  it('fills the box on the chassis in every orientation, and is never turned inside out', () => {
    for (const car of everyTurn(inMillimetres)) {
      const { meshes } = fitToChassis(car);
      const { centre, size } = boundsOf(meshes);
      expect(Math.max(...size.map((side, axis) => side / BODY_BOX_METRES[axis]))).to.be.closeTo(
        1,
        1e-6,
      );
      expect(Math.hypot(centre[0], centre[1] - size[1] / 2, centre[2])).to.be.below(1e-6);
      const facing = areaVector(meshes[0].positions, meshes[0].indices, 0);
      facing.forEach((value, axis) =>
        expect(value / lengthOf(facing)).to.be.closeTo(meshes[0].normals[axis], 1e-5),
      );
    }
  });

  it('fits a model that is flat', () => {
    expect(boundsOf(fitToChassis(carBetween([0, 0, 0], [9, 9, 0])).meshes).size[0]).to.be.closeTo(
      1.3,
      1e-6,
    );
  });

  it('has a short name of one printable line, and never a blank one', () => {
    expect(cleanName('  <b>Red\n\u202e rocket\0 ')).to.equal('<b>Red rocket');
    expect(cleanName('🚗'.repeat(99))).to.equal('🚗'.repeat(20));
    expect(rename(inMillimetres, ' \t').name).to.equal('Duck');
  });
});
