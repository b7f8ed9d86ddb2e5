import { useEffect, useRef } from "preact/hooks";
import type { Text } from "../../core/language.ts";
import { SHELL } from "../messages/shell.ts";
import { t } from "../state/language.ts";
import { Button } from "./button.tsx";

interface QuestionProps {
  readonly text: Text;
  readonly yes: Text;
  readonly onYes: () => void;
  readonly onNo: () => void;
}

/** Asks before something is lost. It takes the focus, on the safe answer. */
export function Confirmation({ text, yes, onYes, onNo }: QuestionProps) {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    element.current?.querySelector("button")?.focus();
    element.current?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div ref={element} class="card question stack tight" role="alert">
      <p>{t(text)}</p>
      <div class="row">
        <Button label={SHELL.cancel} onClick={onNo} />
        <Button label={yes} kind="primary" onClick={onYes} />
      </div>
    </div>
  );
}

interface ProgressCardProps {
  readonly text: Text;
  /** From 0 to 1, if it is known. */
  readonly fraction?: number;
  readonly onStop: () => void;
}

export function ProgressCard({ text, fraction, onStop }: ProgressCardProps) {
  return (
    <div class="card progress">
      <div>
        <p>{t(text)}</p>
        <progress aria-label={t(text)} {...(fraction !== undefined && { value: fraction })} />
      </div>
      <Button label={SHELL.stop} onClick={onStop} />
    </div>
  );
}

/** What is wrong with a field or a form, if anything is. */
export function ProblemText({ text, id }: { text: Text | undefined; id?: string }) {
  return (
    text && (
      <p id={id} class="problem" role="alert">
        {t(text)}
      </p>
    )
  );
}
