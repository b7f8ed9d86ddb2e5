/**
 * An editor session: one board with its history, behind commands and queries. Commands wait their turn, and those that
 * touch the universe first halt whatever is running. Queries read snapshots, so they need no such care.
 */

import { DEFAULT_MEMORY, MEGABYTE } from "../core/limits.ts";
import { whenLoaded } from "../core/on-demand.ts";
import type { TaskOptions } from "../core/task.ts";
import { Universe, type UniverseOptions } from "../engines/universe.ts";
import { fromCells } from "../pattern/pattern.ts";
import { renderFrame } from "../render/sample.ts";
import type { Viewport } from "../render/viewport.ts";
import { INFINITE, makeTopology } from "../rules/topology.ts";
import { treeBounds, treePopulation } from "../tree/measure.ts";
import { answer } from "./answers.ts";
import type { Command } from "./commands.ts";
import { Editor } from "./editor.ts";
import { makeBackup } from "./history/backup.ts";
import { Document } from "./history/document.ts";
import type { Moment } from "./history/moment.ts";
import { describePassed, type Note, noteAhead } from "./history/notes.ts";
import { timelineOf } from "./history/timeline.ts";
import type { AgeTracker } from "./insight/age-tracker.ts";
import { Ghost } from "./insight/ghost.ts";
import { neighboursOf } from "./insight/outlook.ts";
import { spanOf, Trail } from "./insight/trail.ts";
import { Verdict } from "./insight/verdict.ts";
import * as say from "./messages.ts";
import { DocumentPlayer } from "./playing/document-player.ts";
import type { Answers, Query, Scene } from "./queries.ts";
import { Scratch } from "./scratch.ts";
import type { Status } from "./status.ts";

export interface SessionOptions extends UniverseOptions {
  /** The megabytes that undo and the timeline may take. The default is an eighth of `memory`. */
  readonly historyMemory?: number;
}

/** The share of `memory` that history may take. Each of six side universes may take as much again, outside that cap. */
const SHARE = 1 / 8;
const LEAST_SCRATCH_MEMORY = 16;

/** These leave the universe alone, so a step or a jump goes on under them. */
const PASSIVE: readonly Command["type"][] = [
  "select",
  "selectAll",
  "shrinkSelection",
  "copy",
  "moveFloating",
  "set",
  "markSaved",
];

export class Session {
  private readonly document: Document;
  private readonly player: DocumentPlayer;
  private readonly editor: Editor;
  private readonly ghost: Ghost;
  private readonly trail: Trail;
  private readonly verdict: Verdict;
  private readonly scratchMemory: number;
  private ages: AgeTracker | undefined;

  private queue: Promise<unknown> = Promise.resolve();
  private lastSent: { command: Command; isOvertaken: boolean } | undefined;
  private counters = { updateCount: 0, changeCount: 0, editCount: 0, openCount: 0 };
  private counted: { moment: Moment; saved: boolean };
  private cachedStatus: Status | undefined;
  private waiting: (() => void)[] = [];

  constructor({ historyMemory, ...options }: SessionOptions = {}) {
    const share = (options.memory ?? DEFAULT_MEMORY) * SHARE;
    const scratchMemory = Math.max(share, LEAST_SCRATCH_MEMORY);
    // The grid engine cannot hold the infinite plane, even an empty one that is about to be replaced.
    const topology = options.engine === "grid" ? makeTopology("torus", 20) : INFINITE;
    this.document = new Document(
      new Universe(fromCells([], { topology }), options),
      (historyMemory ?? share) * MEGABYTE,
    );
    this.player = new DocumentPlayer(
      this.document,
      () => this.changed(),
      () => this.hasDied,
    );
    this.editor = new Editor(this.document, this.player, new Scratch(scratchMemory));
    this.ghost = new Ghost(scratchMemory, () => this.announce());
    this.trail = new Trail(scratchMemory, () => this.announce());
    this.verdict = new Verdict(scratchMemory, () => this.announce());
    this.scratchMemory = scratchMemory;
    this.counted = { moment: this.document.now, saved: true };
  }

  get status(): Status {
    this.cachedStatus ??= this.readStatus();
    return this.cachedStatus;
  }

  async statusAfter(updateCount: number): Promise<Status> {
    if (this.counters.updateCount <= updateCount) await new Promise<void>((wake) => this.waiting.push(wake));
    return this.status;
  }

  /** Resolves when the command is done: for a jump, when it has arrived or been stopped. */
  async send(command: Command): Promise<void> {
    const last = this.lastSent;
    if (last?.command.type === "seek" && command.type === "seek") last.isOvertaken = true;
    const sent = { command, isOvertaken: false };
    this.lastSent = sent;
    const turn = this.queue.then(() => (sent.isOvertaken ? undefined : this.apply(command)));
    this.queue = turn.then(
      () => this.player.waitBriefly(),
      () => undefined,
    );
    await (await turn)?.arrival;
  }

  async ask<Asked extends Query>(query: Asked, options: TaskOptions = {}): Promise<Answers[Asked["type"]]> {
    type Answer = Answers[Asked["type"]];
    if (query.type === "scene") {
      if (query.ages && !this.ages) await this.trackAges();
      return this.sceneOf(query.viewport, query.ages) as Answer;
    }
    await this.queue;
    if (query.type === "backup") {
      return { backup: makeBackup(this.document, query.undoSteps), status: this.status } as Answer;
    }
    return (await whenLoaded(() => answer(query, this.document, this.editor, options))) as Answer;
  }

  private async apply(command: Command): Promise<{ arrival?: Promise<void> }> {
    const isPassive = PASSIVE.includes(command.type);
    if (!isPassive) await this.player.halt();
    this.player.problem = null;
    try {
      await whenLoaded(() => this.editor.apply(command));
      return isPassive ? {} : { arrival: this.player.arrival };
    } finally {
      this.player.resume();
      this.changed();
    }
  }

  private async trackAges(): Promise<void> {
    const { AgeTracker } = await import("./insight/age-tracker.ts");
    this.ages ??= new AgeTracker(this.scratchMemory, () => this.announce());
    this.changed();
  }

  /** Brings the counters and the insights up to date with the board. */
  private changed(): void {
    const { now, shown } = this.document;
    const { settings, floating } = this.editor;
    const { moment, saved } = this.counted;
    floating.keepUpWithBoard();
    if (now.edition !== moment.edition) this.counters.editCount++;
    if (now.origin !== moment.origin) this.counters.openCount++;
    if (now.snapshot !== moment.snapshot || now.credits !== moment.credits || now.edition.saved !== saved) {
      this.counters.changeCount++;
    }
    this.counted = { moment: now, saved: now.edition.saved };

    const ahead = settings.ghost;
    const pasteMode = floating.modeFor(settings.pasteMode);
    this.ghost.update(
      ahead ? { board: shown, era: now.era, floating: floating.piece, pasteMode, ahead } : undefined,
    );
    this.trail.update(settings.trail ? spanOf(now) : undefined);
    this.verdict.update(now);
    this.ages?.watch(now, !this.player.playing && !this.player.jump);
    this.announce();
  }

  /** Wakes whoever waits for a new status. */
  private announce(): void {
    this.counters.updateCount++;
    this.cachedStatus = undefined;
    for (const wake of this.waiting.splice(0)) wake();
  }

  /** The verdict takes a moment, but also knows of boards where only marks are left. */
  private get hasDied(): boolean {
    const { tree, rule } = this.document.shown;
    return (tree.root === 0 && rule.geometry.background === "dead") || this.verdict.result?.hasDied === true;
  }

  private get note(): Note | null {
    const { passedEra, playing } = this.player;
    const ahead = playing ? null : noteAhead(this.document.now);
    if (passedEra) return { text: describePassed(passedEra), offers: ahead?.offers.slice(-1) ?? [] };
    const failure = this.ghost.hasGivenUp ? say.ghostTooLarge : this.trail.hasGivenUp && say.trailTooLarge;
    return ahead ?? (failure ? { text: failure, offers: [] } : null);
  }

  private readStatus(): Status {
    const { now, shown, history, isDrafting } = this.document;
    const { floating, settings, clipboard } = this.editor;
    const { playing, speedIndex: speed, jump, problem } = this.player;
    const { name, author, comments } = now.credits;
    const { rule, topology, generation, tree } = shown;
    return {
      ...this.counters,
      ...settings,
      ...{ name, author, comments, rule, topology, generation, playing, speed, jump, problem },
      editionId: now.edition.id,
      population: treePopulation(tree),
      bounds: treeBounds(tree),
      verdict: isDrafting ? null : (this.verdict.result?.text ?? null),
      trailReached: settings.trail ? this.trail.lagsAt(spanOf(now)) : null,
      timeline: timelineOf(now.lastEra),
      selection: floating.isLifted ? null : now.selection,
      floating: floating.piece?.bounds ?? null,
      note: this.note,
      hasDied: this.hasDied,
      canClear: this.document.canClear,
      canPaste: clipboard !== undefined,
      canUndo: history.past.length > 0 || floating.piece !== undefined,
      canRedo: history.future.length > 0,
      unsaved: !now.edition.saved,
    };
  }

  private sceneOf(viewport: Viewport, withAges = false): Scene {
    const { shown } = this.document;
    const { settings, scratch } = this.editor;
    if (!withAges) this.ages?.stop();
    const frames = withAges ? this.ages?.framesOf(shown, viewport) : undefined;
    const { cells, ages } = frames ?? { cells: renderFrame(shown.tree, viewport), ages: null };
    const layers = [this.editor.floating.piece?.pattern, this.ghost.result, this.trail.result];
    const [floating, ghost, trail] = layers.map((layer) =>
      layer ? renderFrame(layer.tree, viewport) : null,
    );
    const neighbours = settings.neighbours ? neighboursOf(shown, cells, scratch) : null;
    return { status: this.status, cells, ages, floating, ghost, trail, neighbours };
  }
}
