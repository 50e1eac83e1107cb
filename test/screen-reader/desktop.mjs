// Orca, with what it needs around it, and a way to hear it. HOME must be a scratch folder.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, watch, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const { HOME } = process.env;
const TRANSCRIPT = join(HOME, 'transcript');
/** It only ends a wait in vain. */
const PATIENCE_MS = 60_000;

const SETTINGS = {
  // No sound device is needed.
  '.libao': 'default_driver=null\n',
  '.config/speech-dispatcher/speechd.conf': [
    'AudioOutputMethod "libao"',
    'AddModule "dummy" "sd_dummy" ""',
    'DefaultModule dummy\n',
  ].join('\n'),
  // Orca reports each utterance to its debug log, which this turns into a transcript.
  '.local/share/orca/orca-customizations.py': `
import orca.debug, orca.settings
# A key cannot interrupt the silent voice, and Orca keeps its mode while it reads a page aloud.
orca.settings.sayAllOnLoad = False
def write_down(level, text="", *rest, **options):
    if text.startswith("SPEECH OUTPUT: '"):
        with open(${JSON.stringify(TRANSCRIPT)}, "a") as file:
            print(text[16:].split("'{")[0].split("' voice=")[0].split("' {")[0], file=file)
orca.debug.println = write_down
`,
  transcript: '',
};

export class Desktop {
  #programs = [];
  #heardUpTo = 0;

  async start() {
    for (const [path, text] of Object.entries(SETTINGS)) {
      mkdirSync(dirname(join(HOME, path)), { recursive: true });
      writeFileSync(join(HOME, path), text);
    }
    // Without a window manager the browser never has the focus.
    this.#run('openbox');
    this.#run(
      '/usr/libexec/at-spi-bus-launcher',
      '--launch-immediately',
      '--a11y=1',
      '--screen-reader=1',
    );
    this.#run('speech-dispatcher', '--run-single', '--timeout', '0');
    this.#run('orca', '--disable', 'braille');
    await this.hear(/Screen reader on/);
  }

  stop() {
    // Each leads a process group, which holds the services that it has started.
    for (const { pid, exitCode } of this.#programs)
      if (exitCode === null) process.kill(-pid, 'SIGKILL');
  }

  /** Waits until Orca has said all of these, and gives all that it has said since the last call. */
  async hear(...patterns) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const watcher = watch(TRANSCRIPT);
    try {
      for (;;) {
        const said = readFileSync(TRANSCRIPT, 'utf8').slice(this.#heardUpTo);
        if (patterns.every((pattern) => pattern.test(said))) {
          this.#heardUpTo += said.length;
          return said;
        }
        await once(watcher, 'change', { signal }).catch(() => {
          throw new Error(`Waited for ${patterns.join(' and ')}, but Orca said:\n${said}`);
        });
      }
    } finally {
      watcher.close();
    }
  }

  /** Presses a key on the desktop, where Orca may keep it from the browser, and listens. */
  press(key, ...patterns) {
    execFileSync('xdotool', ['key', key]);
    return this.hear(...patterns);
  }

  #run(command, ...args) {
    this.#programs.push(spawn(command, args, { stdio: 'ignore', detached: true }));
  }
}
