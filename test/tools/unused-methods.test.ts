import { expect } from 'chai';
import { withoutUnusedMethods } from '../../tools/build/unused-methods-plugin.js';

const LIBRARY = `class Car {
  fuel = 1
  scrap() { this.crush(); }
  *wheels() {}
  crush() {}
  drive() { return this.#spark() + this.speed; }
  #spark() { return this.ignite(); }
  ignite() { return 1; }
  get speed() { return 2; }
  honk() {}
  park() {}
  toString() {}
}`;

function methodsLeftBy(caller: string) {
  const [library] = withoutUnusedMethods([LIBRARY, caller]);
  const Car = new Function(`return ${library}`)();
  return Object.getOwnPropertyNames(Car.prototype).slice(1);
}

describe("The build's removal of unused methods", () => {
  it('keeps what another script reaches, and drops what only unused methods reach', () => {
    expect(methodsLeftBy('car.drive()')).to.eql(['drive', 'ignite', 'speed', 'toString']);
  });

  it('keeps a method that is named in a string or a pattern', () => {
    const left = methodsLeftBy('car["honk"](); car[`wheels`](); const { park } = car');
    expect(left).to.include.members(['honk', 'wheels', 'park']).and.not.include('drive');
  });
});
