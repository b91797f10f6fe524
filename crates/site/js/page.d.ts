/** Whether the build has a service worker. The site's generator defines it. */
declare const WORKS_OFFLINE: boolean;

/** Ends the address of a link that chooses its language. The generator defines it too. */
declare const CHOSEN_LANGUAGE: string;

interface Window {
  /** The browser's offer to install the app, kept for the app's install button. */
  kalahaInstallPrompt?: Event;
  /** The sentences of the page's language, which the app takes as it starts. */
  kalahaSentences?: string;
}
