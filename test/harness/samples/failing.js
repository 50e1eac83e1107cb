// A sample for the tests of the test runner.
it('fails', () => {
  throw new Error('on purpose');
});
