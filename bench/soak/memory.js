// What an open app holds, read through Chromium's debugging protocol after a full collection.
import { readFileSync } from "node:fs";

const MEGABYTE = 2 ** 20;

/** Gives a function that takes one sample. It fails if the worker has been replaced, as that would hide a leak. */
export async function memoryGauge(page) {
  const system = await page.context().browser().newBrowserCDPSession();
  const tab = await page.context().newCDPSession(page);
  const worker = await attachToWorker(tab);
  return async () => {
    const [inWorker, inPage] = [await heapOf(worker), await heapOf(tab)];
    const { nodes, jsEventListeners } = await tab.send("Memory.getDOMCounters");
    return {
      workerHeap: inWorker.objects,
      workerBuffers: inWorker.buffers,
      webAssembly: await webAssemblyOf(worker),
      pageHeap: inPage.objects + inPage.buffers,
      nodes,
      listeners: jsEventListeners,
      workers: page.workers().length,
      resident: await residentOf(system),
    };
  };
}

/** Playwright has no protocol session for a worker, so its messages go through the page's. */
async function attachToWorker(tab) {
  const { targetInfos } = await tab.send("Target.getTargets");
  const { targetId } = targetInfos.findLast(({ url }) => url.includes("session.worker"));
  const { sessionId } = await tab.send("Target.attachToTarget", { targetId });
  let answer = () => {};
  tab.on("Target.receivedMessageFromTarget", ({ message }) => answer(JSON.parse(message)));
  return {
    send: (method, params) =>
      new Promise((resolve, reject) => {
        answer = ({ id, result, error }) =>
          id && (error ? reject(new Error(error.message)) : resolve(result));
        const message = JSON.stringify({ id: 1, method, params });
        tab.send("Target.sendMessageToTarget", { sessionId, message }).catch(reject);
      }),
  };
}

async function heapOf(target) {
  await target.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await target.send("Runtime.getHeapUsage");
  return { objects: usedSize / MEGABYTE, buffers: backingStorageSize / MEGABYTE };
}

async function webAssemblyOf(worker) {
  const objectGroup = "gauge";
  const expression = "WebAssembly.Memory.prototype";
  const prototype = (await worker.send("Runtime.evaluate", { expression, objectGroup })).result;
  const { objects } = await worker.send("Runtime.queryObjects", {
    prototypeObjectId: prototype.objectId,
    objectGroup,
  });
  const { result } = await worker.send("Runtime.callFunctionOn", {
    objectId: objects.objectId,
    functionDeclaration:
      "function () { return this.reduce((sum, { buffer }) => sum + buffer.byteLength, 0); }",
  });
  await worker.send("Runtime.releaseObjectGroup", { objectGroup });
  return result.value / MEGABYTE;
}

/** The largest renderer is the app's, with its worker. Linux only. */
async function residentOf(system) {
  const { processInfo } = await system.send("SystemInfo.getProcessInfo");
  const kilobytes = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]));
  return Math.max(...kilobytes) / 1024;
}
