import { type Endpoint, type Remote, wrap } from "comlink";
import { LifeError } from "../core/errors.ts";
import type { TaskOptions } from "../core/task.ts";
import type { Command } from "./commands.ts";
import { interrupted, reviveError } from "./failure.ts";
import type { Answers, Query, Scene } from "./queries.ts";
import type { Reply, SessionService } from "./serve.ts";
import { ruleKey, type Status, unpackStatus } from "./status.ts";

/** A front end's handle on a session that runs in another thread. */
export class EditorClient {
  private service: Remote<SessionService>;
  private latest: Status;
  /** While a new worker is being brought up to date, calls wait here, in order. */
  private ready: Promise<unknown> = Promise.resolve();
  private nextQuery = 0;
  private readonly listeners = new Set<(status: Status) => void>();
  private readonly unanswered = new Set<() => void>();

  private constructor(service: Remote<SessionService>, status: Status) {
    this.service = service;
    this.latest = status;
    void this.watch(service);
  }

  /** Connects to a worker that has called `serveSession`. The session starts with an empty board. */
  static async connect(endpoint: Endpoint): Promise<EditorClient> {
    const service = wrap<SessionService>(endpoint);
    return new EditorClient(service, unpackStatus(await service.statusAfter(-1)));
  }

  get status(): Status {
    return this.latest;
  }

  /** Calls the listener whenever the status or the scene has changed. Returns the way to stop. */
  subscribe(listener: (status: Status) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /**
   * Commands take effect in the order sent, so there is no need to wait for one before sending the next.
   * Resolves when it is done and `status` shows it. Rejects with a LifeError, having changed nothing.
   */
  async send(command: Command): Promise<void> {
    const { rule } = this.latest;
    this.accept(unpackStatus(await this.call((service) => service.send(command, ruleKey(rule))), rule));
  }

  /** Asks about the board as the commands sent so far leave it. Playing goes on meanwhile. */
  async ask<Asked extends Query>(
    query: Asked,
    { signal }: TaskOptions = {},
  ): Promise<Answers[Asked["type"]]> {
    signal?.throwIfAborted();
    const id = this.nextQuery++;
    const cancel = () => this.ready.then(() => this.service.cancel(id));
    signal?.addEventListener("abort", cancel);
    try {
      const { rule } = this.latest;
      const isScene = query.type === "scene";
      const answer = await this.call((service) => service.ask(id, query, ruleKey(rule)), isScene);
      if (!isScene) return answer as Answers[Asked["type"]];
      const scene = answer as Scene;
      return { ...scene, status: unpackStatus(scene.status, rule) } as Answers[Asked["type"]];
    } finally {
      signal?.removeEventListener("abort", cancel);
      signal?.throwIfAborted();
    }
  }

  /**
   * Moves to another worker when the last has died, and brings it up to date with `commands` before anything else.
   * Scenes that were asked for are asked for again; other calls that were under way reject.
   */
  async reconnect(endpoint: Endpoint, commands: readonly Command[]): Promise<void> {
    for (const abandon of this.unanswered) abandon();
    const service = wrap<SessionService>(endpoint);
    this.service = service;
    const replies = Promise.all(commands.map((command) => service.send(command)));
    const caughtUp = replies.then(async () => this.publish(unpackStatus(await service.statusAfter(-1))));
    this.ready = this.unlessAbandoned(caughtUp);
    await this.ready;
    void this.watch(service);
    for (const reply of await replies) unwrap(reply);
  }

  private async call<Value>(
    request: (service: Remote<SessionService>) => Promise<Reply<Value>>,
    retry = false,
  ): Promise<Value> {
    await this.ready;
    const reply = await this.unlessAbandoned(request(this.service));
    if (reply) return unwrap(reply);
    if (retry) return this.call(request, retry);
    throw new LifeError(interrupted);
  }

  /** A dead worker never answers. This resolves to undefined when it is given up on. */
  private unlessAbandoned<Value>(answer: Promise<Value>): Promise<Value | undefined> {
    return new Promise((resolve, reject) => {
      const abandon = () => resolve(undefined);
      this.unanswered.add(abandon);
      answer.then(resolve, reject).finally(() => this.unanswered.delete(abandon));
    });
  }

  private async watch(service: Remote<SessionService>): Promise<void> {
    while (service === this.service) {
      const { updateCount, rule } = this.latest;
      this.accept(unpackStatus(await service.statusAfter(updateCount, ruleKey(rule)), rule));
    }
  }

  private accept(status: Status): void {
    if (status.updateCount > this.latest.updateCount) this.publish(status);
  }

  private publish(status: Status): void {
    this.latest = status;
    for (const listener of this.listeners) listener(status);
  }
}

function unwrap<Value>(reply: Reply<Value>): Value {
  if ("failure" in reply) throw reviveError(reply.failure);
  return reply.value;
}
