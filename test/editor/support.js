import { onTestFinished } from "vitest";
import { makeBounds } from "../../src/core/bounds.ts";
import { Session } from "../../src/editor/session.ts";
import { cellsOf } from "../../src/pattern/pattern.ts";
import { makeViewport } from "../../src/render/viewport.ts";
import { picture } from "../support/pictures.js";

export { GLIDER, R_PENTOMINO } from "../support/pictures.js";
export const BLINKER = "OOO";

export const at = (x, y) => ({ x: BigInt(x), y: BigInt(y) });
export const box = makeBounds;

/** A picture with its top-left corner at (x, y), and any other details of a pattern. */
export const drawn = (rows, { rule, x = 0, y = 0, ...details } = {}) => ({
  ...picture(rows, rule, [x, y]),
  ...details,
});

/** A session with a picture open, and short ways to drive it. */
export async function sessionOf(rows = "", details = {}, options = {}) {
  const session = new Session(options);
  // Otherwise it would go on working out the pattern's fate beside the tests that follow.
  onTestFinished(() => session.send({ type: "clear" }));
  await session.send({ type: "open", source: { pattern: drawn(rows, details) }, fresh: true });
  return Object.assign(session, {
    /** Sends commands one after another; a string is a command with no fields. */
    async run(...commands) {
      for (const command of commands)
        await session.send(typeof command === "string" ? { type: command } : command);
      return session.status;
    },
    cells: async (part) => listed(await session.ask({ type: "pattern", part })),
    scene: () => session.ask({ type: "scene", viewport: makeViewport(64, 64, { scale: 1 }) }),
  });
}

/** The cells of a pattern as "x,y", with ":state" where that is not 1, in reading order. */
export const listed = (pattern) =>
  cellsOf(pattern).map(([x, y, state]) => `${x},${y}${state > 1 ? `:${state}` : ""}`);

/** The places of a frame's samples that are not 0, as "x,y". */
export function placesIn(frame, samples = frame?.samples, isWanted = Boolean) {
  if (!frame) return null;
  const place = (index) =>
    `${Number(frame.x) + (index % frame.columns)},${Number(frame.y) + Math.floor(index / frame.columns)}`;
  return [...samples.keys()].filter((index) => isWanted(samples[index])).map(place);
}

export const goTo = (generation) => ({ type: "goTo", generation: BigInt(generation) });
export const seek = (generation) => ({ type: "seek", generation: BigInt(generation) });
export const toggle = (x, y) => ({ type: "toggle", at: at(x, y) });
export const select = (...bounds) => ({ type: "select", bounds: box(...bounds) });

/** For `expect.poll`: a loaded machine may be slow, and only a hang should fail. */
export const PATIENTLY = { timeout: 60_000, interval: 5 };
