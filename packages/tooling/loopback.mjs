// Importing this module keeps @web/dev-server and @web/test-runner off the network. Both drop a
// host name of `localhost` or `127.0.0.1`, and so would serve the checkout on every interface.
import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';

export const LOOPBACK = '127.0.0.1';

/**
 * @this {http.Server}
 * @param {unknown} options
 * @param {unknown[]} rest
 */
function listenOnLoopback(options, ...rest) {
  const isHostless =
    typeof options === 'object' &&
    options !== null &&
    'port' in options &&
    !('host' in options && options.host);
  const bound = isHostless ? { ...options, host: LOOPBACK } : options;
  return Reflect.apply(net.Server.prototype.listen, this, [bound, ...rest]);
}
http.Server.prototype.listen = listenOnLoopback;

/**
 * A port that is free on loopback. The servers' own search would listen on every interface.
 * @param {number} wanted Any free port when 0; otherwise this one, or a rejection.
 */
export async function freePort(wanted = 0) {
  const probe = net.createServer().listen(wanted, LOOPBACK);
  await once(probe, 'listening');
  const { port } = /** @type {net.AddressInfo} */ (probe.address());
  await once(probe.close(), 'close');
  return port;
}
