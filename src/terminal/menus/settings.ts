/** The generation, the rule and the board. */
import { FitError } from "../../core/errors.ts";
import { whenLoaded } from "../../core/on-demand.ts";
import type { Command } from "../../editor/commands.ts";
import { parseRuleOrPath } from "../../node/rule-folders.ts";
import { NAMED_RULES, type NamedRule } from "../../rules/names.ts";
import { serialiseRule } from "../../rules/spell.ts";
import { type Choice, fold, Picker } from "../dialogs/picker.ts";
import { Prompt } from "../dialogs/prompt.ts";
import { say } from "../locale.ts";
import { HINTS } from "../messages/bars.ts";
import { BOARDS, MENUS } from "../messages/menus.ts";
import type { TerminalPlayer } from "../player.ts";
import { askUntilDone, confirm } from "./flows.ts";
import { expandPath, ruleFoldersFor } from "./paths.ts";

/** Golly's letters for the edges. */
const EDGES = ["T", "P", "K", "C"] as const;

export function goToGeneration(player: TerminalPlayer): Promise<unknown> {
  return askUntilDone(
    player,
    (retry) => new Prompt({ title: MENUS.goTo, help: MENUS.goToHelp, ...retry }),
    (generation) => player.request({ type: "goTo", generation }),
  );
}

/** Changes the rule or the board, and asks first if that would lose cells. */
export async function change(
  player: TerminalPlayer,
  command: Command & { type: "setRule" | "setBoard" | "playLaterRule" },
): Promise<void> {
  try {
    await player.request(command);
  } catch (error) {
    if (!(error instanceof FitError)) throw error;
    if (await confirm(player, MENUS.loseCells, error.text, MENUS.goAhead))
      await player.request({ ...command, force: true });
  }
}

/** The named rules that match. What was typed comes first if it looks like a rule, or matches none. */
function ruleChoices(typed: string): Choice<string>[] {
  const text = fold(typed);
  const names = (rule: NamedRule) => [...Object.values(rule.name), ...rule.aliases, rule.spelling].map(fold);
  const isExact = (rule: NamedRule) => Number(names(rule).includes(text));
  const matches = NAMED_RULES.filter((rule) => names(rule).some((name) => name.includes(text))).sort(
    (a, b) => isExact(b) - isExact(a),
  );
  const named = matches.map(({ name, spelling }) => ({
    label: say(name),
    detail: spelling,
    value: spelling,
  }));
  const isOwn = matches.length === 0 || (text.includes("/") && !isExact(matches[0]));
  return isOwn ? [{ label: typed, detail: say(MENUS.asTyped), value: typed }, ...named] : named;
}

/** What was typed, or else the whole rule if it is the name or the path of a rule file. */
async function withRuleFile(player: TerminalPlayer, typed: string): Promise<string> {
  const { rule, topology } = await whenLoaded(() =>
    parseRuleOrPath(expandPath(typed.trim()), ruleFoldersFor(player)),
  );
  return rule.source === undefined ? typed : serialiseRule(rule, topology);
}

export function pickRule(player: TerminalPlayer): Promise<unknown> {
  return askUntilDone(
    player,
    (retry) =>
      new Picker({
        title: MENUS.rule,
        placeholder: MENUS.typeRule,
        action: HINTS.apply,
        choices: ruleChoices,
        ...retry,
      }),
    async ({ value }) => change(player, { type: "setRule", rule: await withRuleFile(player, value) }),
  );
}

function boardChoice(
  edges: keyof typeof BOARDS.edges,
  width: number | string,
  height: number | string,
): Choice<string> {
  const suffix = edges === "S" ? `S${width}` : `${edges}${width},${height}`;
  return { label: `${width}×${height} ${say(BOARDS.edges[edges])}`, detail: suffix, value: suffix };
}

/** The presets or, for a typed size, each kind of edge. Anything else is taken for one of Golly's suffixes. */
function boardChoices(typed: string, player: TerminalPlayer): Choice<string>[] {
  const text = fold(typed);
  const [, width, height = width] = /^(\d+)(?: *[x×,] *(\d+)?)?$/.exec(text) ?? [];
  if (width)
    return [...EDGES, ...(width === height ? (["S"] as const) : [])].map((edges) =>
      boardChoice(edges, width, height),
    );
  const { box } = player.camera;
  const presets = [
    { label: say(BOARDS.infinite), value: "" },
    boardChoice("T", 20, 20),
    boardChoice("P", 50, 20),
    boardChoice("T", Math.max(1, (box.width - 2) >> 1), Math.max(1, box.height - 2)),
    boardChoice("T", 256, 256),
    boardChoice("T", 2048, 2048),
  ].filter(({ label }) => fold(label).includes(text));
  return presets.length > 0
    ? presets
    : [{ label: typed, detail: say(MENUS.asTyped), value: text.replace(/^:/, "") }];
}

export function pickBoard(player: TerminalPlayer): Promise<unknown> {
  const choices = (text: string) => boardChoices(text, player);
  const size = { width: 60, height: 9 };
  return askUntilDone(
    player,
    (retry) =>
      new Picker({
        title: MENUS.board,
        placeholder: MENUS.typeBoard,
        action: HINTS.apply,
        size,
        choices,
        ...retry,
      }),
    ({ value }) => change(player, { type: "setBoard", board: value }),
  );
}
