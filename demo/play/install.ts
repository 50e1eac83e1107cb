import { byId } from '../page/by-id.js';

/** Chromium's `beforeinstallprompt`. Other browsers install from their own menu. */
interface InstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}

/** Puts the browser's offer to install in the settings, where it cannot cover the board. */
export function setUpInstallButton(): void {
  const button = byId('install', HTMLButtonElement);
  let offer: InstallPromptEvent | undefined;
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    offer = event as InstallPromptEvent;
    button.hidden = false;
  });
  button.addEventListener('click', () => {
    button.hidden = true;
    void offer?.prompt();
  });
}
