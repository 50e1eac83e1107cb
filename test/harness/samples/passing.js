// A sample for the tests of the test runner.
it('passes', () => {});
it.skip('is skipped', () => {});
