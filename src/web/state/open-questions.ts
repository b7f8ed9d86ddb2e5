/** What an input may need before it can open: a choice among its patterns, or the file of its rule. */
import { signal } from "@preact/signals";
import { MissingRuleError } from "../../core/errors.ts";
import type { DataSource } from "../../editor/commands.ts";
import { RulesOnlyError } from "../../editor/failure.ts";
import { MAX_RULE_FILE_BYTES, nameOfRuleFile } from "../../rules/files.ts";
import { SHELL } from "../messages/shell.ts";
import { keepRules, keptRuleFiles } from "../rule/kept.ts";
import { keptSeveral } from "../rule/messages.ts";
import { closeDialog, showDialog } from "./layout.ts";
import { notify, warn } from "./notices.ts";
import { workspace } from "./session.ts";

/** Opens or pastes an input again, now that more is known of it. */
export type Retry = (source: DataSource) => void;

export interface OpenQuestion {
  readonly source: DataSource;
  readonly retry: Retry;
}

/** The input that waits for the user to choose among its patterns. */
export const openQuestion = signal<OpenQuestion>();

/** The input that waits for the file of a rule. */
export const missingRule = signal<OpenQuestion & { readonly name: string }>();

/** A rule file that the Rule dialog is to apply, or else to show with its mistake. */
export const broughtRule = signal<string>();

export const ruleFilesIn = (source: DataSource): Promise<string[]> =>
  workspace.editor.ask({ type: "ruleFiles", source });

/** One byte past the limit is enough for the reader to refuse it in its own words. */
export const readRuleFile = (file: File): Promise<string> => file.slice(0, MAX_RULE_FILE_BYTES + 1).text();

export const keepRulesIn = async (source: DataSource): Promise<void> => keepRules(await ruleFilesIn(source));

/** Answers a ChoiceError, a MissingRuleError or a RulesOnlyError. The kept rules are tried before the user is asked. */
export async function askForMissing(error: unknown, failed: DataSource, retry: Retry): Promise<void> {
  if (error instanceof RulesOnlyError) return bringRules(await ruleFilesIn(failed));
  const source = { ...failed, rules: failed.rules ?? (await keptRuleFiles()) };
  if (!(error instanceof MissingRuleError)) {
    openQuestion.value = { source, retry };
    showDialog("choose");
  } else if (!failed.rules && source.rules.length > 0) {
    closeDialog();
    retry(source);
  } else {
    missingRule.value = { source, retry, name: error.ruleName };
    showDialog("missing-rule");
  }
}

/** Keeps `.rule` files. Resolves to the rule files for a pattern that came with them. */
export async function keepRuleFiles(
  files: readonly File[],
  areAlone: boolean,
): Promise<string[] | undefined> {
  const texts = await Promise.all(files.map(readRuleFile)).catch(() => warn(SHELL.cannotRead));
  if (!texts) return undefined;
  await (areAlone ? bringRules : keepRules)(texts);
  return [...texts, ...(await keptRuleFiles())];
}

/** Keeps rule files that came with no pattern. A lone one becomes the board's rule. */
async function bringRules(texts: readonly string[]): Promise<void> {
  // Such a file only lends its colours and icons to others.
  const [rule, another] = texts.filter((text) => !nameOfRuleFile(text).endsWith("-shared"));
  await keepRules(texts);
  showDialog("rule");
  if (rule === undefined || another !== undefined) notify(keptSeveral(texts.length));
  else broughtRule.value = rule;
}
