import { FilePlus, FileUp } from "lucide-preact";
import { isSameRuleName, nameOfRuleFile } from "../../rules/files.ts";
import { language, t } from "../state/language.ts";
import { report } from "../state/notices.ts";
import { Button } from "../widgets/button.tsx";
import { StoredRow } from "../widgets/stored-row.tsx";
import { deleteKeptRule, keptRules } from "./kept.ts";
import { RULE_FILES } from "./messages.ts";

/** The rule files that the browser keeps, and the ways to add one. */
export function KeptRuleFiles({ onChoose, onWrite }: { onChoose(text: string): void; onWrite(): void }) {
  const kept = keptRules.value;
  const names = kept.map(({ text }) => nameOfRuleFile(text));
  const dates = new Intl.DateTimeFormat(language.value, { dateStyle: "medium", timeStyle: "short" });
  return (
    <section class="stack tight">
      <h3>{t(RULE_FILES.yours)}</h3>
      {kept.length > 0 && (
        <ul class="list">
          {kept.map(({ id, text, time }, index) => {
            const isOlder = names.slice(0, index).some((newer) => isSameRuleName(newer, names[index]));
            return (
              <StoredRow
                key={id}
                name={names[index]}
                details={[dates.format(time), ...(isOlder ? [t(RULE_FILES.older)] : [])]}
                onOpen={() => onChoose(text)}
                onDelete={() => deleteKeptRule(id).catch(report)}
              />
            );
          })}
        </ul>
      )}
      <div class="row">
        <Button
          label={RULE_FILES.open}
          icon={FileUp}
          onClick={() => document.getElementById("file")?.click()}
        />
        <Button label={RULE_FILES.write} icon={FilePlus} onClick={onWrite} />
      </div>
      <small>{t(RULE_FILES.keptHelp)}</small>
    </section>
  );
}
