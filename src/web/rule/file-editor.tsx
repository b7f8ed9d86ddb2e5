import { signal, useSignal } from "@preact/signals";
import { Download } from "lucide-preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Text } from "../../core/language.ts";
import { nameOfRuleFile, ruleFileStem } from "../../rules/files.ts";
import { downloadFile } from "../state/download.ts";
import { t } from "../state/language.ts";
import { Button } from "../widgets/button.tsx";
import { ProblemText } from "../widgets/prompts.tsx";
import { RULE, RULE_FILES } from "./messages.ts";

interface FileEditorProps {
  readonly file: string;
  readonly problem?: Text;
  /** The line of the problem, from 1. */
  readonly line?: number;
  /** Calls `onApplied` once the text has become the board's rule. */
  readonly onApply: (text: string, onApplied: () => void) => void;
}

/** What has been typed and not applied, by the file that it started from. Closing the dialog does not lose it. */
const drafts = signal<ReadonlyMap<string, string>>(new Map());

function setDraft(file: string, text?: string): void {
  const next = new Map(drafts.value);
  if (text === undefined) next.delete(file);
  else next.set(file, text);
  drafts.value = next;
}

const ROWS = 12;

/** In pixels, as in rule.css. */
const LINE_HEIGHT = 22;

/** The text of a rule file, with its lines numbered. A mistake takes the cursor to its line. */
export function FileEditor({ file, problem, line, onApply }: FileEditorProps) {
  const draft = drafts.value.get(file);
  const text = draft ?? file;
  const area = useRef<HTMLTextAreaElement>(null);
  const scrolled = useSignal(0);
  const problemId = useId();
  useLayoutEffect(() => {
    if (line !== undefined && area.current) selectLine(area.current, line);
  }, [problem, line]);

  /** Once the text is applied, whatever has been typed since is a draft of that new file. */
  function moveDraft(): void {
    const latest = drafts.value.get(file) ?? text;
    setDraft(file);
    if (latest !== text) setDraft(text, latest);
  }

  // A file may have a million lines, so only the numbers in sight are there.
  const first = Math.floor(scrolled.value / LINE_HEIGHT) + 1;
  const numbers = Array.from({ length: ROWS + 3 }, (_, row) => first + row);
  return (
    <div class="stack tight">
      <div class="field">
        <span aria-hidden="true">{t(RULE_FILES.file)}</span>
        <div class="rule-file">
          <div class="mono" aria-hidden="true" style={{ top: `${-(scrolled.value % LINE_HEIGHT)}px` }}>
            {numbers.map((number) => (
              <div key={number} class={number === line ? "is-wrong" : undefined}>
                {number}
              </div>
            ))}
          </div>
          <textarea
            ref={area}
            class="mono"
            rows={ROWS}
            wrap="off"
            autocapitalize="off"
            spellcheck={false}
            aria-label={t(RULE_FILES.file)}
            aria-invalid={problem !== undefined}
            aria-describedby={problem && problemId}
            value={text}
            onInput={(event) => setDraft(file, event.currentTarget.value)}
            onScroll={(event) => {
              scrolled.value = Math.max(0, event.currentTarget.scrollTop);
            }}
          />
        </div>
      </div>
      <ProblemText id={problemId} text={problem} />
      <div class="row">
        <Button label={RULE.apply} kind="primary" onClick={() => onApply(text, moveDraft)} />
        {draft !== undefined && <Button label={RULE_FILES.discard} onClick={() => setDraft(file)} />}
        <Button
          label={RULE_FILES.download}
          icon={Download}
          kind="quiet"
          iconOnly={draft !== undefined}
          onClick={() =>
            downloadFile(`${ruleFileStem(nameOfRuleFile(text)) || "rule"}.rule`, text, "text/plain")
          }
        />
      </div>
    </div>
  );
}

function selectLine(area: HTMLTextAreaElement, line: number): void {
  const lines = area.value.split("\n", line);
  const end = lines.join("\n").length;
  area.focus();
  area.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
  area.scrollTo(0, (line - ROWS / 2) * LINE_HEIGHT);
  area.closest(".stack")?.scrollIntoView({ block: "nearest" });
}
