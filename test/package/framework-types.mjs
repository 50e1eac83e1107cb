// The types of `tile-merge-game/react` and `tile-merge-game/svelte`, under each one's own checker.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { read } from '../docs/pages.mjs';
import { checkTypes, writeStrictProject } from './app.mjs';
import { runTool } from './commands.mjs';
import {
  REACT_DAILY_SAMPLE,
  REACT_SAMPLE,
  REACT_SERVER_SAMPLE,
  SVELTE_SAMPLE,
} from './frameworks.mjs';
import { frameworkProject } from './projects.mjs';

const TAGS = JSON.parse(read('custom-elements.json')).modules.flatMap((each) => each.declarations);

/** Code that compiles only if the type `tagMap` has each setting and event of the manifest. */
function namingEveryProp(tagMap) {
  const lines = TAGS.map(({ tagName, attributes, events = [] }) => {
    const names = [
      // The one with no field is `autofocus`, which the frameworks know already.
      ...attributes.filter(({ fieldName }) => fieldName).map(({ name }) => name),
      ...events.map(({ name }) => `on${name}`),
    ];
    return `(${JSON.stringify(names)}) satisfies (keyof ${tagMap}['${tagName}'])[];`;
  });
  return lines.join('\n');
}

const REACT_MISTAKES = `import { createRef, type JSX } from 'react';
  import type { TileMergeGame } from 'tile-merge-game';
  ${namingEveryProp('JSX.IntrinsicElements')}
  <tile-merge-game ref={createRef<TileMergeGame>()} key="a" className="b" seed={undefined}>
    <tm-hint slot="actions" />
  </tile-merge-game>;
  <tm-daily series="a" ondaily-result={(event) => event.detail.streak} ongame-over={() => {}} />;
  <tm-board position="2 . . . . . . . ." wrong-arrow="up" interactive />;
  // @ts-expect-error
  <tm-daily streak={3} />;
  // @ts-expect-error
  <tm-replay move="first" />;
  // @ts-expect-error
  <tile-merge-game size="large" />;
  // @ts-expect-error
  <tile-merge-game no-undo="yes" />;
  // @ts-expect-error
  <tile-merge-game ongame-over={(event) => event.detail.delta} />;`;

// Markup has no @ts-expect-error, so the test looks for an error on each line that says "wrong".
const SVELTE_MISTAKES = `<script lang="ts">
    import type { SvelteHTMLElements } from 'svelte/elements';
    import type { TileMergeGame } from 'tile-merge-game';
    ${namingEveryProp('SvelteHTMLElements')}
    let game: TileMergeGame | undefined = $state();
  </script>
  <tile-merge-game bind:this={game} class="b" seed={undefined} keys="vim" max-moves={9} paused>
    <tm-hint slot="actions"></tm-hint>
  </tile-merge-game>
  <tm-replay record="a" move={3} onreplay-change={(event) => event.detail.move}></tm-replay>
  <tm-board arrow="wrong"></tm-board>
  <tile-merge-game keys="wrong"></tile-merge-game>
  <tile-merge-game no-undo="wrong"></tile-merge-game>
  <tile-merge-game ongame-over={(event) => event.detail.wrong}></tile-merge-game>
  <tm-hint messages={{ wrong: '' }}></tm-hint>`;

export function describeFrameworkTypes() {
  describe("the frameworks' types accept the manual's samples and refuse mistakes", () => {
    it('in React', async () => {
      await checkTypes(
        await frameworkProject(),
        {
          'Plain.tsx': REACT_SAMPLE,
          'Server.tsx': REACT_SERVER_SAMPLE,
          'Daily.tsx': REACT_DAILY_SAMPLE,
          // Next.js and Vite each declare this for their projects.
          'styles.d.ts': "declare module '*.css';",
          'mistakes.tsx': REACT_MISTAKES,
        },
        { module: 'nodenext', jsx: 'react-jsx', exactOptionalPropertyTypes: true },
      );
    });

    it('in Svelte', async () => {
      const folder = join(await frameworkProject(), 'svelte-app');
      await writeStrictProject(
        folder,
        { 'Puzzle.svelte': SVELTE_SAMPLE, 'Mistakes.svelte': SVELTE_MISTAKES },
        { module: 'esnext', moduleResolution: 'bundler', verbatimModuleSyntax: true },
      );
      const options = ['--tsconfig', 'tsconfig.json', '--output', 'machine'];
      const output = await runTool(folder, 'svelte-check', ...options).catch(
        ({ message }) => message,
      );

      const expected = SVELTE_MISTAKES.split('\n').flatMap((line, index) =>
        /wrong(?!-)/.test(line) ? [`ERROR "Mistakes.svelte" ${index + 1}`] : [],
      );
      assert.deepEqual(output.match(/(ERROR|WARNING) ".*?" \d+/g), expected, output);
      assert.match(output, /COMPLETED/);
    });
  });
}
