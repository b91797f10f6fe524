/** Each file's digest, or each page's mark, by its path from the site's root. */
type Digests = Record<string, string>;

type Downloader = (path: string, check: string) => Promise<Response | undefined>;

/** What the service worker caches. The site's generator defines it. */
declare const BUILD: {
  version: string;
  worker: string;
  code: Digests;
  pages: Digests;
  extras: Digests;
  engines: Record<string, Digests>;
};

/** Loads the engine. The script that wasm-bindgen generates defines it. */
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;
