import type { Pattern } from "../../pattern/pattern.ts";
import { type RequestThread, requestThread } from "../request-thread.ts";
import type { PatternAnswer, PatternQuestion } from "./question.ts";

/** By default each thread keeps 48 MB for new objects, which adds up on many cores. */
const resourceLimits = { maxYoungGenerationSizeMb: 12 };

export const answeringThread = (question: PatternQuestion): RequestThread<Pattern, PatternAnswer> =>
  requestThread(new URL("./many.worker.js", import.meta.url), { workerData: question, resourceLimits });
