// A hand-made linked list is recorded as the list of its nodes.

const BACKWARDS = /^_*(prev|prv|pre$|left|l$|before|back|ccw|parent)|(Prev|Left|_prev|_left)/i;

/** Of the names of the fields that point to their own class, the one to follow. */
export function forwardLink(links: readonly string[]): string | undefined {
  return links.find((name) => !BACKWARDS.test(name)) ?? links[0];
}

/** The nodes from `first` on, until the list ends, comes round or has given `most`. */
export function nodesFrom<Node>(first: Node, next: (node: Node) => Node | undefined, most: number): Node[] {
  const nodes = new Set<Node>();
  let node: Node | undefined = first;
  while (node !== undefined && !nodes.has(node) && nodes.size < most) {
    nodes.add(node);
    node = next(node);
  }
  return [...nodes];
}
