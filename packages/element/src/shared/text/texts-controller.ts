import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { ancestorsOf } from '../ancestors.js';
import type { Warn } from '../warn.js';
import { acceptedEntries } from './entries.js';
import { FaceLoader, type ShownFaces } from './faces.js';
import { Localizer } from './localizer.js';
import { ENGLISH } from './messages.js';
import { langOf, translationsOf, watchTranslations } from './translations.js';

type Host = ReactiveControllerHost &
  Node & { readonly messages?: unknown; readonly faces?: unknown };

/** One translation serves all the elements, so each accepts the others' keys too. */
const isMessage = (key: string, text: unknown): boolean =>
  typeof text === 'string' &&
  (Object.hasOwn(ENGLISH, key) ||
    /^(habit|hint|replay|review|analysis|editor|daily|sound|puzzle)/.test(key));

const check = (given: unknown, warn: Warn): Record<string, string> =>
  acceptedEntries('messages', given, 'texts by known key', isMessage, warn);

/**
 * An element's texts. Its `messages` override the translation for its `lang`, which overrides
 * English.
 */
export class TextsController<Key extends string> implements ReactiveController {
  readonly #host: Host;
  readonly #english: Record<Key, string>;
  readonly #warn: Warn;
  readonly #getInherited?: () => unknown;
  readonly #faceLoader: FaceLoader;
  #observer?: MutationObserver;
  #stopWatching?: () => void;
  #lang = '';
  /** The localizer, and the messages that it was made from. */
  #made?: { own: unknown; inherited: unknown; localizer: Localizer<Key> };

  /** `getInherited` gives another element's messages, which the host's own override. */
  constructor(host: Host, english: Record<Key, string>, warn: Warn, getInherited?: () => unknown) {
    this.#host = host;
    this.#english = english;
    this.#warn = warn;
    this.#getInherited = getInherited;
    this.#faceLoader = new FaceLoader(warn, () => host.requestUpdate());
    host.addController(this);
  }

  get localizer(): Localizer<Key> {
    const own = this.#host.messages;
    const inherited = this.#getInherited?.();
    if (!this.#made || this.#made.own !== own || this.#made.inherited !== inherited) {
      const messages = Object.assign(
        {},
        ...translationsOf(this.#lang).map((texts) => check(texts, this.#warn)),
        // The other element has warned of its own bad texts.
        check(inherited, () => undefined),
        check(own, this.#warn),
      );
      this.#made = {
        own,
        inherited,
        localizer: new Localizer(this.#english, messages, this.#lang),
      };
    }
    return this.#made.localizer;
  }

  get faces(): ShownFaces {
    return this.#faceLoader.show(this.#host.faces);
  }

  hostConnected(): void {
    // Made this late because a server that renders the page has no observers.
    this.#observer = new MutationObserver(this.#refresh);
    for (const node of ancestorsOf(this.#host)) {
      this.#observer.observe(node, { attributeFilter: ['lang'] });
    }
    this.#stopWatching = watchTranslations(this.#refresh);
    this.#refresh();
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
    this.#stopWatching?.();
  }

  readonly #refresh = (): void => {
    this.#lang = langOf(this.#host);
    this.#made = undefined;
    this.#host.requestUpdate();
  };
}
