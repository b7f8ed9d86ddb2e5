import { type BlocksForm, toggleBlockCell } from "../../rules/forms.ts";
import { t } from "../state/language.ts";
import { CellsPicture } from "./cells-picture.tsx";
import { blockName, cornerName, RULE } from "./messages.ts";

/** Each of the sixteen blocks, beside four check boxes for what it becomes. */
export function BlocksEditor({ form, onChange }: { form: BlocksForm; onChange: (form: BlocksForm) => void }) {
  return (
    <fieldset class="field">
      <legend>{t(RULE.blocks)}</legend>
      <div class="blocks">
        {form.table.map((next, block) => (
          <fieldset key={block} aria-label={t(blockName(block))}>
            <CellsPicture side={2} isLive={(bit) => ((block >> bit) & 1) === 1} />
            <span aria-hidden="true">→</span>
            <div>
              {[0, 1, 2, 3].map((bit) => (
                <input
                  key={bit}
                  type="checkbox"
                  aria-label={t(cornerName(bit))}
                  checked={((next >> bit) & 1) === 1}
                  onChange={() => onChange(toggleBlockCell(form, block, bit))}
                />
              ))}
            </div>
          </fieldset>
        ))}
      </div>
      <small>{t(RULE.blocksHelp)}</small>
    </fieldset>
  );
}
