// Finds the CSS that one of the oldest browsers would meet and not understand.
import { findAll, generate, parse, walk } from 'css-tree';
import { BROWSERS, browsersWithout, data, entryOf } from './support.mjs';

const { properties, selectors, types, 'at-rules': atRules } = data.css;
const PARSING = { parseCustomProperty: true };
const ALIGNED_BLOCK = 'align-content on a block';
const PREFIX = /^-(webkit|moz)-/;

/** Functions are listed at the top of `types`, or under the type that they give. */
function functionNamed(name) {
  const groups = [types, ...Object.values(types)];
  return groups.map((group) => entryOf(group, name)).find(Boolean);
}

const isFunction = (name) => (node) => node.type === 'Function' && node.name === name;

/** `[name, entry of the data]` for each feature in a value, a selector or an at-rule's prelude. */
function featuresIn(tree, property) {
  const found = [];
  walk(tree, (node) => {
    const { type, name, unit } = node;
    if (type === 'Function') {
      found.push([`${name}()`, functionNamed(name)]);
      if (node.children.first?.name === 'from') {
        found.push([`${name}(from)`, functionNamed(name)?.relative_syntax]);
      }
    } else if (type === 'Dimension') {
      found.push([`unit ${unit}`, entryOf(types.length, unit)]);
    } else if (type === 'Identifier' && property && property !== 'font-family') {
      // A list of fonts is its own fallback.
      const keyword = entryOf(properties[property], name) ?? entryOf(types.global_keywords, name);
      found.push([`${property}: ${name}`, keyword]);
    } else if (/^Pseudo/.test(type) && !(PREFIX.test(name) && tree.children.size === 1)) {
      // A prefixed selector harms only the others in its list.
      found.push([`:${name}`, entryOf(selectors, name)]);
    } else if (type === 'NestingSelector') {
      found.push(['nesting', selectors.nesting]);
    } else if (type === 'Feature' && node.kind === 'media') {
      found.push([`@media (${name})`, entryOf(atRules.media, name)]);
    } else if (type === 'FeatureFunction' && node.feature === 'style') {
      found.push(['@container style()', atRules.container.style_queries_for_custom_properties]);
    }
  });
  return found;
}

const gapsOf = (features, prefixes) =>
  features.map(([feature, entry]) => ({ feature, browsers: browsersWithout(entry, prefixes) }));

/** What browsers lack of a declaration. `siblings` are all the declarations of its rule. */
function gapsInDeclaration({ property, value }, siblings = []) {
  // A prefixed property is there for the browsers that know it.
  if (PREFIX.test(property)) return [];
  const prefixes = ['-webkit-', '-moz-'].filter((prefix) =>
    siblings.some((other) => other.property === prefix + property),
  );
  const own = [[property, entryOf(properties, property)]];
  if (/^(align|place)-content$/.test(property)) {
    own.push([ALIGNED_BLOCK, properties['align-content'].context_block]);
  }
  const [propertyGap, ...others] = gapsOf([...own, ...featuresIn(value, property)], prefixes);
  // A browser that lacks the property lacks its keywords too, which need no second report.
  const isNew = (browser) => !propertyGap.browsers.includes(browser);
  return [propertyGap, ...others.map((gap) => ({ ...gap, browsers: gap.browsers.filter(isNew) }))];
}

const lacks = (gaps, browser) => gaps.some(({ browsers }) => browsers.includes(browser));

/** Whether the browser drops this declaration as it parses, and keeps an earlier one instead. */
function hasFallback(declaration, siblings, browser) {
  const { property, value } = declaration;
  // These are accepted unread, so they replace the earlier value and only then turn out invalid.
  if (property.startsWith('--') || findAll(value, isFunction('var')).length) return false;
  return siblings
    .slice(0, siblings.indexOf(declaration))
    .filter(
      (earlier) => property === earlier.property || property.startsWith(`${earlier.property}-`),
    )
    .some((earlier) => !lacks(gapsInDeclaration(earlier, siblings), browser));
}

/** Whether a condition of `@supports` is true in the browser. */
function holds(node, browser) {
  if (node.type === 'SupportsDeclaration') {
    return !lacks(gapsInDeclaration(node.declaration), browser);
  }
  if (!['AtrulePrelude', 'Condition'].includes(node.type)) {
    return !lacks(gapsOf(featuresIn(node)), browser);
  }
  const parts = node.children.toArray();
  const has = (word) => parts.some(({ name }) => name === word);
  const results = parts.filter(({ type }) => type !== 'Identifier').map((p) => holds(p, browser));
  if (has('not')) return !results[0];
  return has('or') ? results.includes(true) : !results.includes(false);
}

/** The gaps in a block for the `browsers` that reach it, and what it `replaces` under `@supports not`. */
function* gapsInBlock(block, browsers, selector, isFallback) {
  const nodes = block.children.toArray();
  const siblings = nodes.filter(({ type }) => type === 'Declaration');
  const report = (gaps, where, isExposed = () => true) =>
    gaps.map((gap) => ({
      feature: gap.feature,
      browsers: gap.browsers.filter((browser) => browsers.includes(browser) && isExposed(browser)),
      where,
    }));

  for (const node of nodes) {
    if (node.type === 'Declaration') {
      const isExposed = (browser) => !hasFallback(node, siblings, browser);
      const where = `${selector}{${generate(node)}}`;
      const target = `${selector} ${node.property}`;
      const gaps = report(gapsInDeclaration(node, siblings), where, isExposed);
      yield* gaps.map((gap) => ({ ...gap, target }));
      if (isFallback) yield { replaces: target, browsers, where };
    } else if (node.type === 'Rule') {
      const where = generate(node.prelude);
      const nesting = selector ? [['nesting', selectors.nesting]] : [];
      yield* report(gapsOf([...nesting, ...featuresIn(node.prelude)]), where);
      yield* gapsInBlock(node.block, browsers, where, isFallback);
    } else if (node.type === 'Atrule' && node.name === 'supports') {
      const passing = browsers.filter((browser) => holds(node.prelude, browser));
      yield* gapsInBlock(node.block, passing, selector, /^not/.test(generate(node.prelude)));
    } else if (node.type === 'Atrule') {
      const name = `@${node.name}`;
      const features = [[name, entryOf(atRules, node.name)]];
      if (selector) features.push(['nesting', selectors.nesting]);
      if (node.prelude) features.push(...featuresIn(node.prelude));
      yield* report(gapsOf(features), name);
      if (node.block) yield* gapsInBlock(node.block, browsers, selector);
    } else if (node.type === 'Raw' && node.value.includes('{')) {
      // The parser leaves a nested rule unread unless it begins with `&`.
      yield* report(gapsOf([['nesting', selectors.nesting]]), node.value);
    }
  }
}

/** The selectors that a style sheet makes flex or grid containers. */
function containersIn(sheet) {
  const isContainer = (node) => node.property === 'display' && /flex|grid/.test(generate(node));
  return findAll(sheet, ({ type, block }) => type === 'Rule' && block.children.some(isContainer))
    .flatMap(({ prelude }) => [prelude, ...(prelude.children ?? [])])
    .map((selector) => generate(selector));
}

/** Takes style sheets that are used together. Gives `{ feature, browsers, where }` for each bare use. */
export function lintCss(...texts) {
  const sheets = texts.map((text) => parse(text, PARSING));
  const gaps = [];
  for (const found of sheets.flatMap((sheet) => [...gapsInBlock(sheet, BROWSERS, '')])) {
    if (!found.replaces) {
      gaps.push(found);
      continue;
    }
    const isReplaced = ({ target, where }) => target === found.replaces && where !== found.where;
    for (const gap of gaps.filter(isReplaced)) {
      gap.browsers = gap.browsers.filter((browser) => !found.browsers.includes(browser));
    }
  }
  const containers = sheets.flatMap(containersIn);
  const alignsContainer = ({ feature, where }) =>
    feature === ALIGNED_BLOCK && containers.some((each) => ` ${where}`.includes(` ${each}{`));
  return gaps.filter((gap) => gap.browsers.length && !alignsContainer(gap));
}
