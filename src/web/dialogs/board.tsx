import { useSignal, useSignalEffect } from "@preact/signals";
import { formatTopology } from "../../rules/spell.ts";
import { MAX_BOARD_SIDE, type Shape, type Topology } from "../../rules/topology.ts";
import { BOARD, BOARD_PRESETS, EDGES } from "../messages/pickers.ts";
import { SHELL } from "../messages/shell.ts";
import { t } from "../state/language.ts";
import { topology } from "../state/session.ts";
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";
import { Field } from "../widgets/field.tsx";
import { ProblemText } from "../widgets/prompts.tsx";
import { useChange } from "./change.tsx";

const FIRST_DRAFT = { shape: "torus", width: 100, height: 100 } as const;

const suffixOf = (board: Topology) => formatTopology(board).slice(1);

export function BoardDialog() {
  const { attempt, problem, question } = useChange(BOARD.crop);
  const setBoard = (board: string) => attempt({ type: "setBoard", board });
  return (
    <Dialog title={SHELL.board} layout="corner">
      <ul class="presets">
        {BOARD_PRESETS.map(({ board, name, says }) => (
          <li key={board}>
            <button
              type="button"
              aria-pressed={board === suffixOf(topology.value)}
              onClick={() => setBoard(board)}
            >
              <strong>{t(name)}</strong> <small>{t(says)}</small>
            </button>
          </li>
        ))}
      </ul>
      {question}
      <CustomBoard onSubmit={setBoard} />
      <ProblemText text={problem.value} />
    </Dialog>
  );
}

function CustomBoard({ onSubmit }: { onSubmit: (board: string) => void }) {
  const draft = useSignal(topology.value);
  useSignalEffect(() => {
    draft.value =
      topology.value.shape === "infinite" ? { ...topology.value, ...FIRST_DRAFT } : topology.value;
  });
  const { shape } = draft.value;

  function reshape(next: Shape): void {
    draft.value = {
      ...draft.value,
      shape: next,
      shiftX: 0,
      shiftY: 0,
      twist: next === "klein" ? "x" : "none",
    };
  }

  const side = (name: "width" | "height") => (
    <Field label={BOARD[name]}>
      <input
        type="number"
        min={0}
        max={MAX_BOARD_SIDE}
        required
        value={Number.isNaN(draft.value[name]) ? "" : draft.value[name]}
        onInput={(event) => {
          draft.value = { ...draft.value, [name]: event.currentTarget.valueAsNumber };
        }}
      />
    </Field>
  );

  return (
    <form
      class="stack tight"
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit(suffixOf(draft.value));
      }}
    >
      <h3>{t(BOARD.custom)}</h3>
      <Field label={BOARD.edges}>
        <select value={shape} onChange={(event) => reshape(event.currentTarget.value as Shape)}>
          {Object.entries(EDGES).map(([value, text]) => (
            <option key={value} value={value}>
              {t(text)}
            </option>
          ))}
        </select>
      </Field>
      <div class="row">
        {side("width")}
        {shape !== "sphere" && side("height")}
        <Button label={BOARD.apply} kind="primary" submit />
      </div>
      <small>{t(BOARD.help)}</small>
    </form>
  );
}
