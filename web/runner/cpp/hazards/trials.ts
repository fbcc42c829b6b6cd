// Finds the hazards on which a run's outcome depends, by running the same input again.

import { Output } from "../../protocol.ts";
import type { Program } from "../builder.ts";
import type { Hazard } from "../draft.ts";
import { type Execution, execute } from "../execution.ts";
import { fileHazard } from "./files.ts";

const TRIAL_MILLISECONDS = 500;

/** One trial clears them all, which is the usual case. Each one returned changes the outcome by itself. */
async function bisect(hazards: Hazard[], changesOutcome: (tried: Hazard[]) => Promise<boolean>): Promise<Hazard[]> {
  if (hazards.length === 0 || !(await changesOutcome(hazards))) return [];
  if (hazards.length === 1) return hazards;
  const half = Math.ceil(hazards.length / 2);
  const first = await bisect(hazards.slice(0, half), changesOutcome);
  const second = await bisect(hazards.slice(half), changesOutcome);
  return [...first, ...second];
}

/** `plain` is the run without any trial, and `printed` its output. */
export async function harmfulHazards(
  program: Program,
  input: string,
  plain: Execution,
  printed: string,
): Promise<Hazard[]> {
  // A harmless read past an array may land on the garbage of an innocent neighbour.
  const ofCode = program.hazards.filter(({ kind }) => kind !== "uninitialised" || !plain.host.overrun);
  const ofFiles = [...plain.files.opened].map((path) => fileHazard(program.source, path));
  const hasCrashed = plain.ending.fault !== undefined;

  async function changesOutcome(hazards: Hazard[]): Promise<boolean> {
    const output = new Output(2 * printed.length + 1024);
    const trial = { hazards, mostTicks: 4 * plain.host.ticks + 8 };
    const { ending, files } = await execute(program, input, output, TRIAL_MILLISECONDS, { trial });
    // A slow device proves nothing.
    if (ending.fault === "time") return false;
    if (files.hasLostStream) return true;
    // What is printed before a crash depends on the buffers.
    if (hasCrashed) return ending.fault === undefined;
    return ending.fault !== undefined || output.text !== printed;
  }

  // Files go together first, since one of them may guard the others.
  const found = [...(await bisect(ofFiles, changesOutcome)), ...(await bisect(ofCode, changesOutcome))];
  // A program that prints the time differs from run to run anyway.
  const isUnsteady = found.length > 0 && (await changesOutcome([]));
  return isUnsteady ? [] : found;
}
