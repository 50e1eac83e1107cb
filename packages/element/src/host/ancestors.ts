/** A node and all that it is inside, through shadow roots, nearest first. */
export function ancestorsOf(start: Node): Partial<Element>[] {
  const ancestors: Node[] = [];
  for (let node: Node | null = start; node;) {
    ancestors.push(node);
    // Other nodes can have a `host` too: a document has one if a form is so named.
    node =
      node.nodeType === Node.DOCUMENT_FRAGMENT_NODE ? (node as ShadowRoot).host : node.parentNode;
  }
  return ancestors as Partial<Element>[];
}
