/** A node and all that it is inside, through shadow roots, nearest first. */
export function ancestorsOf(
  node: Node | null | undefined,
): (Node & Partial<Pick<Element, 'getAttribute' | 'hasAttribute'>>)[] {
  if (!node) return [];
  // Other nodes can have a `host` too: a document has one if a form is so named.
  const isRoot = node.nodeType === Node.DOCUMENT_FRAGMENT_NODE;
  return [node, ...ancestorsOf(isRoot ? (node as ShadowRoot).host : node.parentNode)];
}
