/** `value` is there once it has loaded. */
export interface Resource<Value> {
  readonly value?: Value;
  readonly hasFailed?: boolean;
}

/** What a design needs from the network. Asking never waits, so a slow picture holds up nothing else. */
export class Resources {
  readonly #known = new Map<string, Resource<unknown>>();
  readonly #loading = new Set<Promise<unknown>>();
  #onSettled?: () => void;
  /** Whether pictures from the web are also copied, for a download. */
  readonly copiesPictures: boolean;

  constructor(onSettled: () => void, { copiesPictures = true } = {}) {
    this.#onSettled = onSettled;
    this.copiesPictures = copiesPictures;
  }

  /** Stops reporting the loads that are still under way. */
  stop(): void {
    this.#onSettled = undefined;
  }

  /** Calls `load` the first time that `key` is asked for. */
  get<Value>(key: string, load: () => Promise<Value>): Resource<Value> {
    if (!this.#known.has(key)) {
      this.#known.set(key, {});
      this.waitFor(
        load().then(
          (value) => this.#known.set(key, { value }),
          () => this.#known.set(key, { hasFailed: true }),
        ),
      );
    }
    return this.#known.get(key) as Resource<Value>;
  }

  /** Counts as loading until `work` is done. */
  waitFor(work: Promise<unknown>): void {
    const loading = work.finally(() => {
      this.#loading.delete(loading);
      this.#onSettled?.();
    });
    this.#loading.add(loading);
  }

  /** What failed is loaded again when it is next asked for. */
  forgetFailures(): void {
    for (const [key, { hasFailed }] of this.#known) if (hasFailed) this.#known.delete(key);
  }

  get isLoading(): boolean {
    return this.#loading.size > 0;
  }

  async allSettled(): Promise<void> {
    while (this.isLoading) await Promise.all(this.#loading);
  }
}

/**
 * The address of a built file. The page gives the folder, which differs between the site and
 * `npm start`.
 */
export function builtFileAt(path: string): string {
  const folder = document.querySelector<HTMLMetaElement>('meta[name=built-files]')?.content ?? '';
  return folder + path;
}

export async function fetchOk(url: string, options?: RequestInit): Promise<Response> {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}
