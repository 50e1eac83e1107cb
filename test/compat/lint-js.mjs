// Finds the JavaScript that one of the oldest browsers lacks. Built code has no types, so a member
// is known by its name: it is reported when no object in that browser has a member of that name.
import { parse } from 'acorn';
import { lintCss } from './lint-css.mjs';
import { BROWSERS, browsersWithout, data, entryOf } from './support.mjs';

/** All three browsers parse ES2022. Later syntax, such as the `v` flag, is an error here. */
const PARSING = { ecmaVersion: 2022, sourceType: 'module' };
const { builtins } = data.javascript;
const INTERFACES = { ...data.api, ...builtins };
const WINDOWS = ['window', 'self', 'globalThis'];

/** For each name of a member, the browsers in which no interface has it. */
const MEMBER_GAPS = new Map();
for (const members of [...Object.values(INTERFACES), ...Object.values(builtins.Intl)]) {
  for (const [name, entry] of Object.entries(members)) {
    // One browser's own invention would shadow a plain word, such as `locale`.
    if (!entry.__compat?.status?.standard_track) continue;
    const without = browsersWithout(entry);
    const soFar = MEMBER_GAPS.get(name) ?? BROWSERS;
    MEMBER_GAPS.set(
      name,
      soFar.filter((browser) => without.includes(browser)),
    );
  }
}

// A style object has a member for each CSS property, which the data lists with CSS.
for (const [property, entry] of Object.entries(data.css.properties)) {
  const name = property.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
  if (!browsersWithout(entry).length) MEMBER_GAPS.delete(name);
}

/** Calls `visit(node, ancestors)` on every node. The nearest ancestor is the first. */
function walk(node, visit, ancestors = []) {
  visit(node, ancestors);
  const around = [node, ...ancestors];
  for (const child of Object.values(node).flat()) {
    if (typeof child?.type === 'string') walk(child, visit, around);
  }
}

/** The names that a script gives to members of its own. */
export function membersDefinedIn(code) {
  const names = new Set();
  try {
    walk(parse(code, PARSING), (node, [parent]) => {
      if (node.key && parent.type !== 'ObjectPattern') names.add(node.key.name);
      if (node.left?.object?.type === 'ThisExpression') names.add(node.left.property.name);
    });
  } catch {
    // lintJs reports the syntax error.
  }
  return names;
}

/** The name that a node reads from the platform, if any, and the browsers that lack it. */
function useOf(node, parent, ownMembers) {
  const global = (name) => entryOf(INTERFACES, name) ?? entryOf(data.api.Window, name);
  if (node.type === 'Identifier') {
    const isKey = !parent.computed && (parent.property === node || parent.key === node);
    // A minifier gives variables names of one or two letters, so a longer one is a global.
    if (isKey || node.name.length < 3) return undefined;
    return { name: node.name, browsers: browsersWithout(global(node.name)) };
  }
  const isMember = node.type === 'MemberExpression';
  const key = isMember ? node.property : parent?.type === 'ObjectPattern' && node.key;
  if (key?.type !== 'Identifier' || node.computed) return undefined;

  const { name } = key;
  const owner = node.object?.name ?? '';
  const members = entryOf(
    INTERFACES,
    owner.replace(/^./, (first) => first.toUpperCase()),
  );
  const exact = WINDOWS.includes(owner)
    ? global(name)
    : (entryOf(members, `${name}_static`) ?? entryOf(members, name));
  if (exact) return { name, browsers: browsersWithout(exact) };
  return { name, browsers: ownMembers.has(name) ? [] : (MEMBER_GAPS.get(name) ?? []) };
}

/** Whether the value is only looked at, so that `undefined` does no harm. */
function isTested(node, [parent, ...above]) {
  if (parent.type === 'ChainExpression') return isTested(parent, above);
  if (parent.type === 'LogicalExpression') return parent.left === node || isTested(parent, above);
  if (parent.optional) return (parent.callee ?? parent.object) === node;
  return parent.test === node || ['typeof', '!'].includes(parent.operator);
}

/** How far a feature test protects: through its function or, outside any, its statement. */
const scopeOf = (ancestors) =>
  ancestors.find(({ type }) => type.includes('Function')) ?? ancestors.at(-2);

/** A string's or a template's text, with a placeholder for each expression. */
function textOf(node) {
  if (node.type !== 'TemplateLiteral') return typeof node.value === 'string' ? node.value : '';
  return node.quasis.map(({ value }) => value.cooked).join('0');
}

const isStyleSheet = (text) => /^[^<{}]+\{[^]*[\w-]\s*:[^]+\}[\s0]*$/.test(text);
/** A worker's source is kept as text, and begins with the build's licence comment. */
const isScript = (text) => text.startsWith('/*!');

/** Gives `{ feature, browsers, where }` for each unguarded use, those in its CSS included. */
export function lintJs(code, ownMembers = membersDefinedIn(code)) {
  let tree;
  try {
    tree = parse(code, PARSING);
  } catch (error) {
    return [{ feature: 'syntax after ES2022', browsers: BROWSERS, where: error.message }];
  }
  const embedded = [];
  const sheets = [];
  const uses = [];
  const tests = [];
  walk(tree, (node, ancestors) => {
    const text = textOf(node);
    if (isScript(text)) embedded.push(...lintJs(text));
    else if (isStyleSheet(text)) sheets.push(text);
    if (node.operator === 'in') tests.push({ name: node.left.value, scope: scopeOf(ancestors) });

    const use = useOf(node, ancestors[0], ownMembers);
    if (!use?.browsers.length) return;
    if (isTested(node, ancestors)) tests.push({ name: use.name, scope: scopeOf(ancestors) });
    else uses.push({ ...use, node, ancestors });
  });

  const unguarded = uses.filter(
    ({ name, ancestors }) =>
      !tests.some((test) => test.name === name && ancestors.includes(test.scope)),
  );
  return unguarded
    .map(({ name, browsers, node }) => ({
      feature: name,
      browsers,
      where: code.slice(Math.max(0, node.end - 60), node.end + 20),
    }))
    .concat(embedded, lintCss(...sheets));
}
