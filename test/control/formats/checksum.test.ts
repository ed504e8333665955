import { expect } from 'chai';
import { checksum } from '../../../src/control/formats/checksum';

describe('the checksum of files and links', () => {
  it("gives CRC-32's standard check value", () => {
    expect(checksum('123456789')).to.equal(0xcbf43926);
  });
});
