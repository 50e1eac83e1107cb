// A seed deals the same game in every engine.
import { expect } from '@open-wc/testing';
import { parseRecord } from '../../packages/core/src/index.js';

describe('golden records', () => {
  it('open to the same games as in Node', async () => {
    const golden = await (await fetch(new URL('golden-records.json', import.meta.url))).json();
    expect(golden).not.to.have.length(0);
    for (const { name, record, game } of golden) {
      expect(JSON.stringify(parseRecord(record).game), name).to.equal(JSON.stringify(game));
    }
  });
});
