// Why a link that opens here may not reach, or open for, anyone else.
import type { Design } from './design.js';

/** The shortest limit on a message among the common chat apps. */
const LONGEST_CHAT_MESSAGE = 2000;

const THIS_DEVICE = /^$|(^|\.)localhost$|^(127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;
const THIS_NETWORK = /^(10\.\d+|192\.168|172\.(1[6-9]|2\d|3[01]))\.\d+\.\d+$|\.local$/;

export function warningsFor(link: string, design: Design): string[] {
  const { hostname } = new URL(link);
  const warnings: string[] = [];
  const remedy = 'Put this site on the web, or send the file below.';
  if (THIS_DEVICE.test(hostname)) {
    warnings.push(`A link to ${hostname || 'a file'} works for nobody else. ${remedy}`);
  } else if (THIS_NETWORK.test(hostname)) {
    warnings.push(`A link to ${hostname} works only on your own network. ${remedy}`);
  }
  if (link.length > LONGEST_CHAT_MESSAGE) {
    const length = `${link.length.toLocaleString('en')} characters long`;
    const hasPictures = Object.values(design.tiles).some(
      (tile) => tile?.file || tile?.url.includes('data:'),
    );
    warnings.push(
      hasPictures
        ? `Your pictures make this link ${length}, too long for many chat apps. Give them by their web addresses to shorten it, or use the iframe or the file.`
        : `This link is ${length}, too long for many chat apps. Use the iframe or the file.`,
    );
  }
  return warnings;
}
