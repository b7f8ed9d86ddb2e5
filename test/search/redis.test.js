import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createServer } from "node:tls";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { CLI, environment, lifegame, lifegameJson, scratchFolder, startLifegame } from "../support/cli.js";
import { describeWith } from "../support/needs.js";
import { closedPort, startRedis } from "./redis-server.js";

const SEARCH = ["search", "--seed", "k_redis", "--soups", "1200"];
const PASSWORD = "open/sesame#1";

const until = (condition) => expect.poll(condition, { timeout: 90_000, interval: 10 }).toBeTruthy();
const startWorker = (url) => startLifegame(["worker", "--redis", url, "--threads", "1"]);
const startCoordinator = (url, ...more) =>
  startLifegame([...SEARCH, "--redis", url, "--batch", "100", "--json", ...more]);

describeWith(["redis-server"], "a search on many machines", () => {
  let expected;
  beforeAll(() => {
    expected = { ...lifegameJson(SEARCH), seconds: expect.any(Number) };
  });

  async function expectTheSameTally(coordinator) {
    expect(await coordinator.exited, coordinator.stderr).toBe(0);
    expect(JSON.parse(coordinator.stdout)).toEqual(expected);
  }

  /** Freezes a worker in the middle of a batch, so that what follows cannot be outrun by the search. */
  async function frozenWorker({ url, queue }) {
    await until(async () => (await queue.getWaitingCount()) > 0);
    const worker = startWorker(url);
    await until(async () => (await queue.getActiveCount()) > 0);
    worker.child.kill("SIGSTOP");
    expect(await queue.getActiveCount()).toBeGreaterThan(0);
    return worker;
  }

  test("two workers give the tally of one machine, leave no job behind and never print the password", async () => {
    const { url, queue } = await startRedis({ password: PASSWORD });
    const coordinator = startCoordinator(url);
    await until(() => coordinator.stderr.includes("No worker is connected"));
    const workers = [startWorker(url), startWorker(url)];
    await expectTheSameTally(coordinator);
    expect(await queue.getJobs()).toEqual([]);
    for (const worker of workers) {
      await until(() => worker.stderr.includes("Taking batches"));
      worker.child.kill("SIGINT");
      expect(await worker.exited).toBe(130);
    }
    for (const { stdout, stderr } of [coordinator, ...workers])
      expect(stdout + stderr).not.toContain("sesame");
  });

  test("a worker that is killed in mid-batch loses nothing", async () => {
    const redis = await startRedis();
    const coordinator = startCoordinator(redis.url);
    (await frozenWorker(redis)).child.kill("SIGKILL");
    // Its locks would run out by themselves within seconds, so the test need not wait for that.
    const locks = await redis.connection.keys("*:lock");
    expect(locks).not.toEqual([]);
    for (const lock of locks) {
      expect(await redis.connection.pttl(lock)).toSatisfy((ms) => ms !== -1 && ms < 10_000);
      await redis.connection.del(lock);
    }
    startWorker(redis.url);
    await expectTheSameTally(coordinator);
  });

  test.each([
    ["with", true],
    ["without", false],
  ])(
    "a coordinator that is killed and restarted %s a checkpoint counts each soup once",
    async (_, saving) => {
      const redis = await startRedis();
      const path = join(scratchFolder(), "hunt.json");
      const args = saving ? ["--checkpoint", path] : [];
      const first = startCoordinator(redis.url, ...args);
      // With one batch held back here, the first coordinator merges some and can never finish.
      await until(async () => (await redis.queue.getWaitingCount()) === 12);
      const held = (await redis.queue.getWaiting()).find((job) => job.data.first === 600);
      await held.remove();
      const delayed = await redis.queue.add("batch", held.data, { jobId: held.id, delay: 10 ** 7 });
      // A checkpoint is written at most once a second.
      if (saving) await sleep(1000);
      startWorker(redis.url);
      await until(
        async () =>
          (await redis.queue.getCompletedCount()) === 5 && (await redis.queue.getJobs()).length === 6,
      );
      first.child.kill("SIGKILL");
      await first.exited;
      expect(existsSync(path) && JSON.parse(readFileSync(path)).tally.soups > 0).toBe(saving);
      await delayed.promote();
      await expectTheSameTally(startCoordinator(redis.url, ...args));
    },
  );

  test("a restarted coordinator's earliest batch goes ahead of the jobs that are still queued", async () => {
    const { url, queue } = await startRedis();
    const killed = startCoordinator(url);
    await until(async () => (await queue.getWaitingCount()) === 12);
    killed.child.kill("SIGKILL");
    await killed.exited;
    await (await queue.getWaiting()).find((job) => job.data.first === 0).remove();
    startCoordinator(url);
    const order = async () => (await queue.getWaiting()).map((job) => job.data.first);
    await expect
      .poll(order, { timeout: 20_000 })
      .toEqual(Array.from({ length: 12 }, (_, index) => 100 * index));
  });

  test.each([
    ["with", true],
    ["without", false],
  ])("Redis may crash and restart %s persistence", async (_, persistent) => {
    const redis = await startRedis({ persistent });
    const coordinator = startCoordinator(redis.url);
    const worker = await frozenWorker(redis);
    await redis.crash();
    worker.child.kill("SIGCONT");
    await until(() => coordinator.stderr.includes("Lost the connection"));
    await redis.restart();
    await expectTheSameTally(coordinator);
  });

  test.each([
    ["SIGINT", 130],
    ["SIGTERM", 143],
    ["SIGHUP", 129],
  ])("%s withdraws the waiting jobs", async (signal, exitCode) => {
    const { url, queue } = await startRedis();
    const coordinator = startLifegame(["search", "--forever", "--redis", url]);
    await until(async () => (await queue.getWaitingCount()) > 0);
    coordinator.child.kill(signal);
    expect(await coordinator.exited).toBe(exitCode);
    expect(await queue.getWaitingCount()).toBe(0);
  });

  test("a user without CLIENT, or any dangerous command, can search with a password from the environment", async () => {
    const searchWith = async (rights) => {
      const { port, connection } = await startRedis({ password: "another" });
      await connection.acl("SETUSER", "me", "on", "~*", "&*", "+@all", `>${PASSWORD}`, rights);
      const redis = ["--redis", `redis://me@127.0.0.1:${port}`];
      const options = { env: { LIFEGAME_REDIS_PASSWORD: PASSWORD } };
      const coordinator = startLifegame([...SEARCH, ...redis, "--json"], options);
      await until(() => /No worker is connected|lifegame:/.test(coordinator.stderr));
      startLifegame(["worker", ...redis, "--threads", "1"], options);
      await expectTheSameTally(coordinator);
    };
    await Promise.all(["-client", "-@dangerous"].map(searchWith));
  });

  test("Ctrl+C stops both ends while Redis is down", async () => {
    const redis = await startRedis();
    const both = [startCoordinator(redis.url)];
    both.push(await frozenWorker(redis));
    await redis.crash();
    both[1].child.kill("SIGCONT");
    for (const running of both) {
      await until(() => running.stderr.includes("Lost the connection"));
      running.child.kill("SIGINT");
      expect(await running.exited).toBe(130);
      expect(running.stderr).not.toMatch(/^\s+at /m);
    }
  });

  test("a wrong password is named as the cause and not printed; the right one may come from the environment", async () => {
    const { port } = await startRedis({ password: PASSWORD });
    const { status, stderr } = lifegame([...SEARCH, "--redis", `redis://:hunter2@127.0.0.1:${port}`]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^lifegame: Cannot connect.*WRONGPASS.*\n$/)]);
    expect(stderr).not.toContain("hunter2");
    const worker = startLifegame(["worker", "--redis", `redis://127.0.0.1:${port}`], {
      env: { LIFEGAME_REDIS_PASSWORD: PASSWORD },
    });
    await until(() => worker.stderr.includes("Taking batches"));
  });
});

test.each(["search", "worker"])(
  "%s says when Redis is unreachable, without the password",
  async (command) => {
    const port = await closedPort();
    const { status, stderr } = lifegame([command, "--redis", `redis://me:hunter2@127.0.0.1:${port}`]);
    expect([status, stderr]).toEqual([
      1,
      expect.stringMatching(`^lifegame: Cannot connect to Redis at 127.0.0.1:${port} .*\n$`),
    ]);
    expect(stderr).not.toContain("hunter2");
  },
);

test("rediss:// tells the server which name it asks for", async () => {
  const names = [];
  const server = createServer({
    SNICallback(name, done) {
      names.push(name);
      done(new Error("No certificate"));
    },
  });
  await once(server.listen(0, "localhost"), "listening");
  onTestFinished(() => void server.close());
  const worker = startLifegame(["worker", "--redis", `rediss://localhost:${server.address().port}`]);
  expect(await worker.exited).toBe(1);
  expect(names).toEqual(["localhost"]);
});

test("a mistyped URL or option is refused without being repeated", async () => {
  const address = `127.0.0.1:${await closedPort()}`;
  for (const args of [
    ["--redis", `:hunter2@${address}`],
    ["--redis", `http://:hunter2@${address}`],
    ["--redis", `redis://${address}/hunter2@${address}`],
    ["--redis", `redis://:hunter2%@${address}`],
    ["--redis", `redis://:hunter2%beef@${address}`],
    [`--rediss=redis://:hunter2@${address}`],
    [`redis://:hunter2@${address}`],
  ]) {
    const { status, stderr } = lifegame(["search", ...args]);
    expect(status, stderr).toBe(2);
    expect(stderr).not.toContain("hunter2");
  }
});

test("without bullmq installed one machine searches as ever, and --redis says what to install", async () => {
  const folder = scratchFolder({ "package.json": '{"type":"module"}' });
  cpSync(dirname(CLI), folder, { recursive: true });
  const run = (...args) =>
    spawnSync(process.execPath, ["lifegame.js", "search", ...args], {
      cwd: folder,
      encoding: "utf8",
      env: environment(),
    });
  expect(run("--soups", "1").status).toBe(0);
  expect(run("--redis", `redis://127.0.0.1:${await closedPort()}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("npm install bullmq ioredis"),
  });
});
