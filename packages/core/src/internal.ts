// What the solver and the element need beyond the public API. Not an entry of any package, so it
// may change in any release.

export { codeOf, DIRECTIONS } from './direction.js';
export { invalidValue } from './invalid-value.js';
export { formatPosition, isPowerOfTwo, parseCells } from './position.js';
export { CHECKSUM_LENGTH, checksumOf, moveDigitsOf } from './record.js';
export { NOTHING_MOVED, slideInPlace } from './slide.js';
