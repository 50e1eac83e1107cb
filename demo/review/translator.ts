import type { ReviewedMove } from '../../packages/solver/src/index.js';
import { factAbout } from './facts.js';
import ar from './text/ar.js';
import de from './text/de.js';
import en, { type Texts } from './text/en.js';
import es from './text/es.js';
import fr from './text/fr.js';
import ja from './text/ja.js';
import pt from './text/pt.js';
import zh from './text/zh.js';

const TEXTS = new Map(Object.entries({ ar, de, en, es, fr, ja, pt, zh }));

/** The review's texts in one language. */
export class Translator {
  readonly language: string;
  readonly #texts: Texts;

  constructor(tag: string) {
    const [code] = tag.toLowerCase().split('-');
    this.language = TEXTS.has(code) ? code : 'en';
    this.#texts = TEXTS.get(code) ?? en;
  }

  text(key: keyof Texts, values: Record<string, string | number> = {}): string {
    return this.#texts[key].replace(/{(\w+)}/g, (_, name: string) =>
      values[name].toLocaleString(this.language),
    );
  }

  percent(share: number): string {
    return share.toLocaleString(this.language, { style: 'percent' });
  }

  /** One checked fact about the move, or else only which was better. */
  explain(cells: readonly number[], { played, best }: ReviewedMove): string {
    const directions = { played: this.text(played), best: this.text(best) };
    const fact = factAbout(cells, played, best);
    if (!fact) return this.text('onlyBetter', directions);
    return this.text(fact.text, {
      ...fact,
      ...directions,
      // As on the tile itself, with no separators.
      ...('tile' in fact && { tile: String(fact.tile) }),
      ...('other' in fact && { other: String(fact.other) }),
      ...('chance' in fact && { chance: this.percent(fact.chance) }),
    });
  }
}
