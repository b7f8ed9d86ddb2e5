import { useSignal } from "@preact/signals";
import { useCallback } from "preact/hooks";
import { parseNative } from "../../formats/native.ts";
import { NAMED_RULES, type NamedRule } from "../../rules/names.ts";
import { t } from "../state/language.ts";
import { rule } from "../state/session.ts";
import { Button } from "../widgets/button.tsx";
import { Thumbnail } from "../widgets/thumbnail.tsx";
import { allRules, RULE } from "./messages.ts";
import { RULE_PICTURES } from "./pictures.ts";

/** The few that show at first are as unlike each other as can be, and all do something with a scribble. */
const FIRST = [
  "Life",
  "HighLife",
  "Day & Night",
  "Seeds",
  "Maze",
  "Brian's Brain",
  "Star Wars",
  "Hexagonal Life",
].map((wanted) => NAMED_RULES.find(({ name }) => name.en === wanted) as NamedRule);

const ALL = [...new Set([...FIRST, ...NAMED_RULES])];

export function NamedRules({ onChoose }: { onChoose: (spelling: string) => void }) {
  const showsAll = useSignal(false);
  return (
    <div class="named-rules">
      <ul aria-label={t(RULE.named)}>
        {(showsAll.value ? ALL : FIRST).map((named) => (
          <RuleCard key={named.spelling} named={named} onClick={() => onChoose(named.spelling)} />
        ))}
      </ul>
      <Button
        label={showsAll.value ? RULE.fewer : allRules(ALL.length)}
        kind="quiet"
        expanded={showsAll.value}
        onClick={() => {
          showsAll.value = !showsAll.value;
        }}
      />
    </div>
  );
}

function RuleCard({ named: { name, spelling }, onClick }: { named: NamedRule; onClick: () => void }) {
  const picture = useCallback(
    () => parseNative(`x = 0, y = 0, rule = ${spelling}\n${RULE_PICTURES[spelling] ?? ""}!`),
    [spelling],
  );
  const isChosen = rule.value.name === spelling && rule.value.source === undefined;
  return (
    <li>
      <button type="button" aria-pressed={isChosen} onClick={onClick}>
        <Thumbnail pattern={picture} size={64} />
        {t(name)}
      </button>
    </li>
  );
}
