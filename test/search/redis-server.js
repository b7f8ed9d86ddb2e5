// A Redis of the test's own, on a free loopback port, that ends with the test.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { Queue } from "bullmq";
import { Redis } from "ioredis";
import { onTestFinished } from "vitest";
import { QUEUE } from "../../src/node/search/redis.ts";
import { scratchFolder } from "../support/cli.js";

/** A loopback port that was free a moment ago, and on which nothing listens. */
export async function closedPort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Returns `{ url, port, queue, connection, crash(), restart() }`. `queue` lets the test watch the jobs. */
export async function startRedis({ persistent = false, password } = {}) {
  const port = await closedPort();
  const settings = {
    port,
    bind: "127.0.0.1",
    dir: scratchFolder(),
    save: "",
    appendonly: persistent ? "yes" : "no",
  };
  if (password) settings.requirepass = password;
  const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, String(value)]);
  let server;
  const restart = () =>
    new Promise((resolve, reject) => {
      let log = "";
      server = spawn("redis-server", args);
      server.on("exit", () => reject(new Error(log)));
      server.stdout.on("data", (text) => {
        log += text;
        if (log.includes("Ready to accept connections")) resolve();
      });
    });
  const crash = () => server.kill("SIGKILL") && once(server, "exit");
  await restart();
  const connection = new Redis({ host: "127.0.0.1", port, password, maxRetriesPerRequest: null });
  const queue = new Queue(QUEUE, { connection }).on("error", () => {});
  await queue.waitUntilReady();
  onTestFinished(async () => {
    connection.disconnect();
    await crash();
  });
  const credentials = password ? `:${encodeURIComponent(password)}@` : "";
  return { url: `redis://${credentials}127.0.0.1:${port}`, port, queue, connection, crash, restart };
}
