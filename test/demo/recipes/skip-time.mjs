// Loaded into the example server, so that a test can move its clock on.
const { now } = Date;
let skipped = 0;
Date.now = () => now() + skipped;
process.on('message', (ms) => {
  skipped += ms;
  process.send('done');
});
