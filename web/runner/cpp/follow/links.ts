// A hand-made linked list is recorded as the list of its nodes.

const BACKWARDS = /^_*(prev|prv|pre$|left|l$|before|back|ccw|parent)|(Prev|Left|_prev|_left)/i;

/** Of the fields that point to their own struct, the one to follow. */
export function forwardLink<Field extends { name: string }>(links: Field[]): Field | undefined {
  return links.find(({ name }) => !BACKWARDS.test(name)) ?? links[0];
}
