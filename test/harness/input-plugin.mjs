// Hands each command from input.js to the launcher of the engine that sent it.
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

const COMMANDS = new Set(
  'keys burst mouse touch viewport media accessibility devtools screenshot'.split(' '),
);

export function inputPlugin() {
  return {
    name: 'real-input',
    async executeCommand({ command, payload, session: { id, browser } }) {
      if (!COMMANDS.has(command)) return undefined;
      if (!browser[command]) throw new Error(`${browser.name} has no "${command}": check \`can\``);

      const result = await browser[command](id, payload);
      if (command !== 'screenshot') return { result };
      await mkdir(dirname(payload.path), { recursive: true });
      await writeFile(payload.path, result);
      return {};
    },
  };
}
