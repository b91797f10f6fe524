/** Whether the build has a service worker. The site's generator defines it. */
declare const WORKS_OFFLINE: boolean;

interface Window {
  /** The browser's offer to install the app, kept for the app's install button. */
  kalahaInstallPrompt?: Event;
}
