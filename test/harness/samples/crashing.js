// A sample for the tests of the test runner.
throw new Error('on purpose');
