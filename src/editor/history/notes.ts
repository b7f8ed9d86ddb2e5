/** What the timeline has to tell the user: the edit that was just passed, or those that lie ahead. */
import type { Text } from "../../core/language.ts";
import { counted, grouped } from "../../core/numbers.ts";
import { formatRule, formatTopology } from "../../rules/spell.ts";
import { nameOfRule } from "../messages.ts";
import type { Era, Gap } from "./era.ts";
import type { Moment } from "./moment.ts";

/** A line to show beside the board, and the actions to offer with it. */
export interface Note {
  readonly text: Text;
  readonly offers: readonly { readonly action: "dropLaterEdits" | "playLaterRule"; readonly label: Text }[];
}

const DROP: Note["offers"][number] = {
  action: "dropLaterEdits",
  label: { en: "Drop later edits", ja: "この先の編集を捨てる" },
};

const ruleOf = ({ start }: Era): string => formatRule(start.rule, start.topology);

/** An era's rule as the header names it. The board is spelt out too if another era's differs. */
function titleOf(era: Era, other: Era): Text {
  const { rule, topology } = era.start;
  const isSameBoard = formatTopology(topology) === formatTopology(other.start.topology);
  return nameOfRule(rule, isSameBoard ? undefined : topology);
}

export const notKept = ({ first, last }: Gap): Text => ({
  en: `${first === last ? `Generation ${grouped(first)} is` : `Generations ${grouped(first)} to ${grouped(last)} are`} no longer kept.`,
  ja: `第${grouped(first)}${first === last ? "" : `〜${grouped(last)}`}世代は、もう残っていません。`,
});

/** For when the board has just moved forwards into an era. */
export function describePassed(era: Era): Text {
  const at = grouped(era.start.generation);
  if (era.gap) return notKept(era.gap);
  const rule = era.previous && ruleOf(era.previous) !== ruleOf(era) && titleOf(era, era.previous);
  return rule
    ? {
        en: `You changed to ${rule.en} at generation ${at}.`,
        ja: `第${at}世代で「${rule.ja}」に変えました。`,
      }
    : { en: `Replayed your edit at generation ${at}.`, ja: `第${at}世代での編集を再現しました。` };
}

/** Null if there are no edits after the moment. */
export function noteAhead({ snapshot, era, lastEra }: Moment): Note | null {
  if (era === lastEra) return null;
  const chain = lastEra.chain();
  const later = chain.slice(chain.indexOf(era) + 1);
  const [here, rule] = [ruleOf(era), ruleOf(lastEra)];
  if (here === rule) {
    const next = grouped(later[0].start.generation);
    const text = {
      en: `${counted(later.length, "edit")} ahead, ${later.length > 1 ? "the next " : ""}at generation ${next}.`,
      ja: `この先に編集が${grouped(later.length)}件あります。次は第${next}世代です。`,
    };
    return { text, offers: [DROP] };
  }
  const at = grouped(later[later.findLastIndex((other) => ruleOf(other) !== rule) + 1].start.generation);
  const [from, to] = [titleOf(era, lastEra), titleOf(lastEra, era)];
  const text = {
    en: `Back under ${from.en}. You changed to ${to.en} at generation ${at}.`,
    ja: `ここでは「${from.ja}」です。第${at}世代で「${to.ja}」に変えました。`,
  };
  const label =
    snapshot.generation === chain[0].start.generation
      ? { en: "Run the start under it", ja: "新ルールで最初から" }
      : { en: "Run under it from here", ja: "新ルールでここから" };
  return { text, offers: [{ action: "playLaterRule", label }, DROP] };
}
