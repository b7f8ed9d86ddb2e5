import { useSignal } from "@preact/signals";
import { FileUp } from "lucide-preact";
import { useEffect, useRef } from "preact/hooks";
import type { Text } from "../../core/language.ts";
import { MAX_INPUT_BYTES } from "../../formats/limits.ts";
import { findRuleFile, nameOfRuleFile, ruleFileStem } from "../../rules/files.ts";
import { t } from "../state/language.ts";
import { closeDialog } from "../state/layout.ts";
import { report } from "../state/notices.ts";
import { missingRule, readRuleFile, ruleFilesIn } from "../state/open-questions.ts";
import { isRuleFile } from "../state/opening.ts";
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { Field } from "../widgets/field.tsx";
import { ProblemText } from "../widgets/prompts.tsx";
import { keepRules } from "./kept.ts";
import { needsRule, otherRuleGiven, RULE, RULE_FILES } from "./messages.ts";
import "./rule.css";

async function rulesInFile(file: File): Promise<string[]> {
  if (isRuleFile(file)) return [await readRuleFile(file)];
  return ruleFilesIn({ data: new Uint8Array(await file.slice(0, MAX_INPUT_BYTES + 1).arrayBuffer()) });
}

/** Asks for the file of a rule by its name, and then opens the pattern that needs it. */
export function MissingRuleDialog() {
  const { name, source, retry } = missingRule.value as NonNullable<typeof missingRule.value>;
  const problem = useSignal<Text>();
  const typed = useSignal("");
  const picker = useRef<HTMLInputElement>(null);

  async function take(files: readonly File[], text = ""): Promise<void> {
    const found = files.length > 0 ? Promise.all(files.map(rulesInFile)) : ruleFilesIn({ data: text });
    const rules = (await found).flat();
    const given = rules.map(nameOfRuleFile).find(Boolean);
    if (findRuleFile(name, { rules }) === undefined) {
      problem.value = given ? otherRuleGiven(given, name) : RULE_FILES.noRuleFile;
      return;
    }
    closeDialog();
    await keepRules(rules);
    retry({ ...source, rules: [...rules, ...(source.rules ?? [])] });
  }

  useEffect(() => {
    // The page would take a file or a text for a new pattern.
    function receive(event: ClipboardEvent | DragEvent): void {
      const data = "dataTransfer" in event ? event.dataTransfer : event.clipboardData;
      event.preventDefault();
      event.stopPropagation();
      take([...(data?.files ?? [])], data?.getData("text/plain")).catch(report);
    }
    const listening = new AbortController();
    for (const type of ["drop", "paste"] as const)
      addEventListener(type, receive, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [name, source]);

  return (
    <Dialog title={RULE_FILES.missingTitle}>
      <p class="wraps">{t(needsRule(name, `${ruleFileStem(name)}.rule`))}</p>
      <Button
        label={RULE_FILES.choose}
        icon={FileUp}
        kind="primary"
        onClick={() => picker.current?.click()}
      />
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={async ({ currentTarget }) => {
          await take([...(currentTarget.files ?? [])]).catch(report);
          currentTarget.value = "";
        }}
      />
      <Field label={RULE_FILES.orPaste}>
        <textarea
          class="mono"
          rows={2}
          spellcheck={false}
          placeholder={`@RULE ${name}`}
          onInput={(event) => {
            typed.value = event.currentTarget.value;
          }}
        />
      </Field>
      {typed.value && <Button label={RULE.apply} onClick={() => take([], typed.value).catch(report)} />}
      <ProblemText text={problem.value} />
      <small>{t(RULE_FILES.willBeKept)}</small>
    </Dialog>
  );
}
