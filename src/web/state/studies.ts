/** The questions of the Inspect panel: what is this, and what is on the board? */

import { signal } from "@preact/signals";
import type { Position } from "../../core/bounds.ts";
import type { BoardCensus, Finding } from "../../editor/queries.ts";
import { Job } from "./job.ts";
import { panel } from "./layout.ts";
import { report } from "./notices.ts";
import { editCount, generation, workspace } from "./session.ts";
import { highlights, showPanel } from "./tools.ts";

export const identifyJob = new Job();
export const censusJob = new Job();

/** A new question clears both, so that its answer is never below the fold. */
export const answers = signal<{ readonly identity?: Finding; readonly census?: BoardCensus }>({});

function beginQuestion(): void {
  forgetAnswers();
  showPanel("inspect");
}

export async function identifyBoard(): Promise<void> {
  beginQuestion();
  const identity = await identifyJob.run((signal) =>
    workspace.editor.ask({ type: "identify", part: "selection" }, { signal }),
  );
  if (identity) answers.value = { identity };
}

/** Keeps an object in the panel after the pointer has left it. */
export async function pinObject(at: Position): Promise<void> {
  panel.value = "inspect";
  const askedAt = editCount.value;
  const object = await workspace.editor.ask({ type: "object", at }).catch(report);
  if (editCount.value === askedAt) answers.value = { ...answers.value, identity: object ?? undefined };
}

export async function takeCensus(): Promise<void> {
  beginQuestion();
  const census = await censusJob.run((signal) => workspace.editor.ask({ type: "census" }, { signal }));
  if (census) answers.value = { census };
}

function forgetAnswers(): void {
  identifyJob.stop();
  censusJob.stop();
  answers.value = {};
  highlights.value = [];
}

/** Answers are about the cells that were asked about, so an edit, Clear, Undo or another pattern takes them away. */
export function trackStudies(): void {
  editCount.subscribe(forgetAnswers);
  // Objects move on, so their outlines last for one generation.
  generation.subscribe(() => {
    highlights.value = [];
  });
}
