// `npm start`: installs what is missing, builds, and serves the demo. PORT sets the port.
import { build } from './build.mjs';
import { installWhatIsMissing } from './setup.mjs';

try {
  installWhatIsMissing();
  build();
  // Imported late, since it needs the dependencies.
  const { serveDemo } = await import('./dev-server.mjs');
  console.log(`\nPlay Tile Merge at ${await serveDemo(process.env.PORT)} (Ctrl+C stops it)`);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
