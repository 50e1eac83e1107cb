// Checks that what is drawn can be read.
import { expect } from '@open-wc/testing';
import 'axe-core/axe.min.js';
import { toLinear } from './colour-vision.js';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

export async function expectNoAxeFindings(element) {
  const { violations, passes } = await window.axe.run(element, { runOnly: WCAG_22_AA });
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).to.eql([]);
  expect(passes.length).to.be.above(5);
}

export const channelsOf = (colour) =>
  colour
    .match(/[\d.]+/g)
    .slice(0, 3)
    .map(Number);

export function luminanceOf(colour) {
  const [red, green, blue] = channelsOf(colour).map(toLinear);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrastOf(element) {
  const { color, backgroundColor } = getComputedStyle(element);
  const levels = [color, backgroundColor].map((colour) => luminanceOf(colour) + 0.05);
  return Math.max(...levels) / Math.min(...levels);
}

/** Fails if the element's text reaches past the sides of `frame`. */
export function expectTextInside(element, frame = element) {
  const outer = frame.getBoundingClientRect();
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const range = document.createRange();
    range.selectNode(texts.currentNode);
    const { left, right, top, bottom, width, height } = range.getBoundingClientRect();
    if (!width) continue;
    // A line's box is taller than its ink.
    const slack = Math.min(height / 4, parseFloat(getComputedStyle(element).fontSize) / 3);
    const overhang = [
      outer.left - left,
      right - outer.right,
      outer.top - top - slack,
      bottom - slack - outer.bottom,
    ];
    expect(Math.max(...overhang), `"${texts.currentNode.data.trim()}" overhangs`).to.be.below(0.6);
  }
}
