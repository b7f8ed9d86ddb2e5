import { CircleAlert, Undo2, X } from "lucide-preact";
import { keepClearOfMessage } from "../board/keep-clear.ts";
import { SHELL } from "../messages/shell.ts";
import { t } from "../state/language.ts";
import { dismissNotice, notice } from "../state/notices.ts";
import { send } from "../state/session.ts";
import { Button } from "../widgets/button.tsx";

export function NoticeBar() {
  const shown = notice.value;
  return (
    <div class="notices" aria-live="polite">
      {shown && (
        <div
          ref={shown.isProblem ? keepClearOfMessage : undefined}
          class={`notice ${shown.isProblem ? "is-problem" : ""}`}
          data-testid="notice"
        >
          {shown.isProblem && <CircleAlert size={20} aria-hidden="true" />}
          <p>{t(shown.text)}</p>
          {shown.undoable && (
            <Button
              label={SHELL.bringBack}
              icon={Undo2}
              kind="quiet"
              onClick={() => send({ type: "undo" })}
            />
          )}
          {shown.offer && <Button label={shown.offer.label} kind="quiet" onClick={shown.offer.take} />}
          {shown.isProblem && (
            <Button label={SHELL.dismiss} icon={X} kind="quiet" iconOnly onClick={dismissNotice} />
          )}
        </div>
      )}
    </div>
  );
}
