import { expect } from 'chai';
import fc from 'fast-check';
import { readCode } from '../../../../src/control/formats/rooms/code';
import {
  NewsReader,
  readFromClient,
  RelayWriter,
  writeJson,
  writeOrders,
} from '../../../../src/control/formats/rooms/wire';
import { idleCommand, quantise } from '../../../../src/model/command';

const SEEDED = { seed: 14, numRuns: 200 };
const axis = fc.oneof(fc.constantFrom(-1, 0, 1), fc.double({ min: -1, max: 1, noNaN: true }));
const command = fc
  .record({ throttle: axis, steer: axis, boost: fc.boolean() })
  .map((one) => quantise({ ...one }));

describe('The wire', () => {
  it('carries orders exactly', () => {
    const orders = fc.subarray([0, 1, 7, 11]).chain((cars) =>
      fc.record({
        stamp: fc.nat(0xffff),
        firstTick: fc.nat(),
        cars: fc.constant(cars),
        commands: fc.array(fc.tuple(...cars.map(() => command))).map((ticks) => ticks.flat()),
      }),
    );
    fc.assert(
      fc.property(orders, (sent) => {
        expect(readFromClient(writeOrders(257, sent))).to.eql({ type: 'orders', heat: 1, ...sent });
      }),
      SEEDED,
    );
  });

  it("carries twelve cars' commands and hashes exactly, over any number of packets", () => {
    const tick = fc.record({
      commands: fc.array(command, { minLength: 12, maxLength: 12 }),
      hash: fc.option(fc.integer({ min: 0, max: 0xffffffff }), { nil: undefined }),
    });
    fc.assert(
      fc.property(fc.array(fc.array(tick, { maxLength: 3 }), { maxLength: 4 }), (packets) => {
        const [writer, reader] = [new RelayWriter(12), new NewsReader()];
        reader.read(
          writeJson({ type: 'state', commands: Array.from({ length: 12 }, idleCommand) }),
        );
        for (const ticks of packets) {
          for (const { commands, hash } of ticks) writer.add(commands, hash);
          const echo = { stamp: 0xfffe, ticksAgo: 1 };
          expect(reader.read(writer.write(echo))).to.eql({
            type: 'relay',
            ticks: ticks.map((one) => ({ ...one })),
            echo,
          });
          writer.clear();
        }
      }),
      { ...SEEDED, numRuns: 50 },
    );
  });

  it('makes of any bytes either nothing, or commands that a pedal could have given', () => {
    const bytes = fc
      .tuple(fc.nat(4), fc.uint8Array({ maxLength: 600, size: 'max' }))
      .map(([kind, rest]) => Uint8Array.of(kind, ...rest));
    fc.assert(
      fc.property(bytes, (junk) => {
        for (const one of readFromClient(junk)?.commands ?? [])
          expect(one).to.eql(quantise({ ...one }));
      }),
      SEEDED,
    );
  });
});

describe("A room's code", () => {
  it('is read in any case, width and spacing, and never with a look-alike', () => {
    expect(['cdfgh', ' CD-FG H', 'ＣＤＦＧＨ'].map(readCode)).to.eql(Array(3).fill('CDFGH'));
    expect(['CDFG', 'CDFGHJ', 'CDFG0', 'CDFGO', 'CDFGI', 'CDFGL', ''].map(readCode)).to.eql(
      Array(7).fill(undefined),
    );
  });
});
