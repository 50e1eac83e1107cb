// The script tag's entry. It exports nothing, so the script sets no global.
import './index.js';
