import type { Backup, BackupEra } from "../../editor/history/backup.ts";
import type { Work } from "./records.ts";

/** What to store if a whole backup does not fit: its present with the timeline, or else its present alone. */
export function shorterBackups({ summary, backup }: Work): Backup[] {
  const present = backup.steps[backup.steps.length - 1];
  const timeline: BackupEra[] = [];
  for (let at: number | undefined = present.lastEra; at !== undefined; at = backup.eras[at].previous)
    timeline.unshift(backup.eras[at]);
  const fromPresent = [{ board: present.board, reached: summary.generation, graph: [] }];

  return [timeline, fromPresent].map((eras) => {
    const used = [...new Set([present.board, ...eras.map(({ board }) => board)])];
    return {
      version: backup.version,
      boards: used.map((board) => backup.boards[board]),
      eras: eras.map((era, index) => ({
        ...era,
        board: used.indexOf(era.board),
        previous: index > 0 ? index - 1 : undefined,
      })),
      steps: [{ ...present, board: 0, lastEra: eras.length - 1 }],
      redo: [],
    };
  });
}
