/** Each file's digest, by its path from the site's root. */
type Digests = Record<string, string>;

/** What the service worker caches. The site's generator defines it. */
declare const BUILD: {
  version: string;
  worker: string;
  files: Digests;
  engines: Record<string, Digests>;
};

/** Loads the engine. The script that wasm-bindgen generates defines it. */
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;
