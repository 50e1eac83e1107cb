import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { Localizer } from '../../dist/lib/element/src/shared/text/localizer.js';

it('writes English numbers as Intl does', () => {
  const { grouped, plain } = new Localizer({}, {}, 'en');
  const anyNumber = fc.oneof(
    fc.nat(),
    fc.maxSafeInteger(),
    fc.double({ min: 0.001, max: 1e6, noNaN: true }),
  );
  const property = fc.property(anyNumber, (value) => {
    assert.equal(grouped(value), value.toLocaleString('en'));
    assert.equal(plain(value), value.toLocaleString('en', { useGrouping: false }));
  });
  fc.assert(property, { seed: 28 });
});
