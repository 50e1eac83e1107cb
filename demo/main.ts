import '../packages/element/src/index.js';
