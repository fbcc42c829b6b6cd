// Joins a method's blocks. JavaScript has no goto, so jumps become labelled blocks and loops where
// they nest, and otherwise a switch in a loop.

/** In `source`, a jump to the block at 12 is written `@12@`. */
export type Block = { pc: number; source: string; jumps: readonly number[] };
/** `test` is true of the throwable `b0` if the handler takes it. */
export type Catch = { from: number; to: number; target: number; test: string };

type Span = { from: number; to: number; isLoop: boolean };

/** Past this, nesting would overflow the engine's parser. */
const MOST_SPANS = 400;
const JUMP = /@(\d+)@/g;

/** `caught` is an expression for the throwable that `e` stands for. */
export function join(blocks: Block[], catches: Catch[], caught: string): string {
  const spans = catches.length === 0 ? nestedSpans(blocks) : undefined;
  if (spans) return withLabels(blocks, spans);
  return withSwitch(blocks, catches, caught);
}

/** The blocks are numbered without gaps. Otherwise an engine compares with each case in turn, at every jump. */
function withSwitch(blocks: Block[], catches: Catch[], caught: string): string {
  const numbers = new Map(blocks.map(({ pc }, number) => [pc, number]));
  const jumpTo = (pc: number): string => `{block=${numbers.get(pc)};continue}`;
  const cases = blocks.map(
    ({ source }, number) => `case ${number}:block=${number};${source.replace(JUMP, (_, pc) => jumpTo(Number(pc)))}`,
  );
  const body = `switch(block){${cases.join("")}}`;
  if (catches.length === 0) return `for(var block=0;;)${body}`;
  const blocksBefore = (pc: number): number => blocks.filter((block) => block.pc < pc).length;
  const handlers = catches.map(
    ({ from, to, target, test }) =>
      `if(block>=${blocksBefore(from)}&&block<${blocksBefore(to)}&&${test})${jumpTo(target)}`,
  );
  return `for(var block=0;;)try{${body}}catch(e){b0=${caught};${handlers.join("")}throw b0}`;
}

/** A loop for each target of a jump back and a block for each of a jump on, widened until they nest. */
function nestedSpans(blocks: Block[]): Span[] | undefined {
  const loops = new Map<number, Span>();
  const exits = new Map<number, Span>();
  for (const { pc, jumps } of blocks) {
    for (const target of jumps) {
      if (target <= pc) loops.set(target, { from: target, to: pc + 1, isLoop: true });
      else if (!exits.has(target)) exits.set(target, { from: pc, to: target, isLoop: false });
    }
  }
  const spans = [...loops.values(), ...exits.values()];
  if (spans.length > MOST_SPANS) return undefined;
  for (let hasChanged = true; hasChanged; ) {
    hasChanged = false;
    for (const first of spans) {
      for (const second of spans) {
        if (!(first.from < second.from && second.from < first.to && first.to < second.to)) continue;
        if (!second.isLoop) second.from = first.from;
        else if (first.isLoop) first.to = second.to;
        else return undefined;
        hasChanged = true;
      }
    }
  }
  return spans.sort((one, other) => one.from - other.from || other.to - one.to);
}

function withLabels(blocks: Block[], spans: Span[]): string {
  const open: Span[] = [];
  let source = "";
  const closeUpTo = (pc: number): void => {
    for (let last = open.at(-1); last && last.to <= pc; last = open.at(-1))
      source += open.pop()?.isLoop ? "break}" : "}";
  };
  for (const block of blocks) {
    closeUpTo(block.pc);
    for (let span = spans[0]; span?.from === block.pc; span = spans[0]) {
      source += span.isLoop ? `L${span.from}:for(;;){` : `B${span.to}:{`;
      open.push(...spans.splice(0, 1));
    }
    source +=
      block.jumps.length === 0
        ? block.source
        : block.source.replace(JUMP, (_, target) =>
            target <= block.pc ? `continue L${target};` : `break B${target};`,
          );
  }
  closeUpTo(Number.POSITIVE_INFINITY);
  return source;
}
