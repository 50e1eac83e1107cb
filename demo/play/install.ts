import { state, update, type InstallOffer } from './state.js';

/** Only Safari has this. An app that it installs gets storage of its own, and so starts empty. */
const { standalone } = navigator as { standalone?: boolean };

export const isHomeScreenApp = (): boolean => standalone === true;
export const installsFromSafari = (): boolean => standalone === false;

/**
 * Defers the browser's install prompt to the settings dialog, so that it never covers the board.
 */
export function holdInstallOffer(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    void update({ installOffer: event as InstallOffer });
  });
}

/** Shows the install prompt, which can be used only once. */
export function install(): void {
  void state.installOffer?.prompt();
  void update({ installOffer: undefined });
}
