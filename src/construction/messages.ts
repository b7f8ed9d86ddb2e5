import type { Text } from "../core/language.ts";
import { grouped } from "../core/numbers.ts";

export const shapeTooLarge = (cells: number, side: number): Text => ({
  en: `That pattern is too large for this. It may have ${grouped(cells)} cells, and be ${grouped(side)} cells wide and high.`,
  ja: `パターンが大きすぎます。セル数は${grouped(cells)}個まで、幅と高さは${grouped(side)}セルまでです。`,
});

export const emptyNeedle: Text = {
  en: "The pattern to find has no cells.",
  ja: "探すパターンにセルがありません。",
};

export const tooManyToReplace = (count: bigint, most: number): Text => ({
  en: `There are ${grouped(count)} copies, and at most ${grouped(most)} can be replaced at once.`,
  ja: `${grouped(count)}個見つかりました。一度に置き換えられるのは${grouped(most)}個までです。`,
});

export const notAnObject = (name: string | undefined, place: number): Text => ({
  en: `${name ? `"${name}"` : `The ${["first", "second"][place]} pattern`} does not repeat in this rule. Only still lifes, oscillators and spaceships can be collided.`,
  ja: `${name ? `「${name}」` : `${place + 1}つ目のパターン`}は、このルールではくり返しません。衝突させられるのは固定物体、振動子、宇宙船だけです。`,
});

export const noCollisionsIn = (rule: Text): Text => ({
  en: `Collisions cannot be listed in ${rule.en}, as its cells cannot be separated into objects.`,
  ja: `${rule.ja} ではセルを物体に分けられないため、衝突を一覧にできません。`,
});

export const tooManyMeetings: Text = {
  en: "These two can meet in too many ways to list. Try smaller objects, or shorter periods.",
  ja: "この2つは出会い方が多すぎて一覧にできません。もっと小さい物体か、周期の短い物体を試してください。",
};

export const OUTCOMES = {
  nothing: { en: "nothing", ja: "何も残らない" },
  unsettled: { en: "does not settle", ja: "安定しない" },
} satisfies Record<string, Text>;

export function objectList(objects: readonly { name: Text | null; apgcode: string; count: number }[]): Text {
  const items = (language: keyof Text) =>
    objects.map(
      ({ name, apgcode, count }) => (name?.[language] ?? apgcode) + (count > 1 ? ` ×${count}` : ""),
    );
  return { en: items("en").join(", "), ja: items("ja").join("、") };
}

export const noShipThere: Text = {
  en: "There is no spaceship there.",
  ja: "そこには宇宙船がありません。",
};

export const COURSE = {
  direction: { en: "Direction", ja: "進行方向" },
  lane: { en: "Lane", ja: "レーン" },
  phase: { en: "Phase", ja: "位相" },
} satisfies Record<string, Text>;

export const DIRECTION_NAMES = {
  N: { en: "north", ja: "北" },
  NE: { en: "north-east", ja: "北東" },
  E: { en: "east", ja: "東" },
  SE: { en: "south-east", ja: "南東" },
  S: { en: "south", ja: "南" },
  SW: { en: "south-west", ja: "南西" },
  W: { en: "west", ja: "西" },
  NW: { en: "north-west", ja: "北西" },
} satisfies Record<string, Text>;
