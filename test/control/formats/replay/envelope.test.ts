import { expect } from 'chai';
import fc from 'fast-check';
import { joined, sealing, unseal } from '../../../../src/control/formats/replay/envelope';
import { atOnce } from '../../../../src/model/work';

/** A few bytes, over and over: from noise to the long runs of a car that stands still. */
const RUN = fc
  .tuple(fc.uint8Array({ minLength: 1, maxLength: 300 }), fc.nat(60_000))
  .map(([bytes, length]) => new Uint8Array(length).map((_, at) => bytes[at % bytes.length]));

describe("A replay's envelope", () => {
  it('gives back what was sealed, wherever the steps of the work fell', () => {
    const comesBack = (runs: Uint8Array[]) => {
      const content = joined(runs);
      return Buffer.from(content).equals(unseal(atOnce(sealing(content))));
    };
    fc.assert(fc.property(fc.array(RUN, { minLength: 1 }), comesBack), { seed: 1, numRuns: 20 });
  });

  it('can be paused often while it seals a long match', () => {
    expect([...sealing(new Uint8Array(1e6))]).to.have.length.above(50);
  });
});
