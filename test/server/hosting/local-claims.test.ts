import { expect } from 'chai';
import { Codes } from '../../../src/server/hosting/codes';
import { LocalClaims } from '../../../src/server/hosting/local-claims';

describe('The codes of a lone process', () => {
  it('are each claimed once, and run out unless they are renewed', async () => {
    let now = 0;
    const draws = ['CCCCC', 'CCCCC', 'DDDDD'];
    const codes = new Codes(new LocalClaims(() => now), 60, () => draws.shift());
    const claimed = [await codes.claim(), await codes.claim()];
    expect(claimed).to.eql(['CCCCC', 'DDDDD']);
    now = 30_000;
    await codes.renew('CCCCC');
    now = 61_000;
    expect(await Promise.all(claimed.map((code) => codes.isClaimed(code)))).to.eql([true, false]);
  });
});
