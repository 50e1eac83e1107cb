// For `node --import`: prints the address of every socket that the process listens on.
import { Server } from 'node:net';

const { listen } = Server.prototype;
Server.prototype.listen = function (...args) {
  this.once('listening', () => console.log(`\nlistening on ${this.address().address}\n`));
  return listen.apply(this, args);
};
