/** A node and all that it is inside, through shadow roots, nearest first. */
export function ancestorsOf(
  node: Node | null | undefined,
): (Node & Partial<Pick<Element, 'getAttribute' | 'hasAttribute'>>)[] {
  if (!node) return [];
  // Check the node type, since a document also has a `host` if it holds a form of that name.
  const isRoot = node.nodeType === Node.DOCUMENT_FRAGMENT_NODE;
  return [node, ...ancestorsOf(isRoot ? (node as ShadowRoot).host : node.parentNode)];
}
