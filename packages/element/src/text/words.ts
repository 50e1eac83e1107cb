import type { ReactiveControllerHost } from 'lit';
import { Language } from '../host/language.js';
import type { Warn } from '../warn.js';
import { FaceSet } from './faces.js';
import { Wording } from './wording.js';

type Host = ReactiveControllerHost &
  Node & { readonly messages?: unknown; readonly faces?: unknown };

/** Keeps one `Wording` for as long as nothing in it changes, so that tiles are not drawn again. */
export class Words {
  readonly #host: Host;
  readonly #warn: Warn;
  readonly #language: Language;
  readonly #faces: FaceSet;
  #wording?: Wording;
  #sources: unknown[] = [];

  constructor(host: Host, warn: Warn) {
    this.#host = host;
    this.#warn = warn;
    this.#language = new Language(host);
    this.#faces = new FaceSet(warn, () => {
      this.#wording = undefined;
      host.requestUpdate();
    });
  }

  get wording(): Wording {
    const { messages, faces } = this.#host;
    const { lang } = this.#language;
    const sources = [messages, faces, lang];
    if (!this.#wording || sources.some((source, at) => source !== this.#sources[at])) {
      this.#sources = sources;
      this.#faces.take(faces);
      this.#wording = new Wording(messages, this.#faces, lang, this.#warn);
    }
    return this.#wording;
  }
}
