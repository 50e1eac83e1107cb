// Puppeteer's launch options for Chromium and Firefox, which keep both off the network.
import { findChromium, findFirefox } from './executables.mjs';

export function chromiumOptions({ args = [], ...rest } = {}) {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('No Chromium found: run `npm test`, or set CHROME_PATH');
  return {
    executablePath,
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      // Each new window would load the address bar's popups, at about a second of CPU.
      '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
      '--no-first-run',
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
      // Chromium refuses to start its sandbox as root.
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ...args,
    ],
    ...rest,
  };
}

export function firefoxOptions() {
  return {
    browser: 'firefox',
    executablePath: findFirefox(),
    extraPrefsFirefox: {
      'app.normandy.enabled': false,
      'app.update.disabledForTesting': true,
      'browser.region.network.url': '',
      'browser.region.update.enabled': false,
      'dom.push.connection.enabled': false,
      'extensions.systemAddon.update.enabled': false,
      'media.gmp-manager.updateEnabled': false,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'network.dns.disabled': true,
      'network.proxy.type': 0,
    },
  };
}
