import type { Text } from "../../core/language.ts";

export const PATTERNS_PANEL = {
  favourites: { en: "Start here", ja: "まずはここから" },
  none: {
    en: "No pattern matches. Try a name, a period such as p3, or a speed such as c/4.",
    ja: "見つかりませんでした。名前のほか、p3 のような周期や c/4 のような速度でも探せます。",
  },
} satisfies Record<string, Text>;

export const stampNamed = (name: Text): Text => ({
  en: `Stamp ${name.en} on the board`,
  ja: `${name.ja}を今の盤面に置く`,
});

export const INSPECT = {
  point: {
    en: "Point at an object on the board, or tap it, to learn its name.",
    ja: "盤面の物体を指すかタップすると、名前がわかります。",
  },
  identifyAll: { en: "Identify", ja: "全体を判定" },
  identifySelection: { en: "Identify selection", ja: "選択範囲を判定" },
  identifying: { en: "Waiting for it to repeat…", ja: "くり返すかどうか調べています…" },
  census: { en: "Census", ja: "物体を数える" },
  counting: { en: "Counting objects…", ja: "物体を数えています…" },
  copyCode: { en: "Copy the apgcode", ja: "apgcode をコピー" },
  noObjects: { en: "No objects.", ja: "物体はありません。" },
  censusHelp: {
    en: "Click a row to find them, and again for each in turn.",
    ja: "押すと場所を示し、続けて押すと順に表示します。",
  },
  details: { en: "More measures", ja: "くわしい指標" },
  map: { en: "Colour on the board", ja: "盤面で色分け" },
  maps: {
    none: { en: "Off", ja: "なし" },
    rotor: { en: "Rotor", ja: "ローター" },
    period: { en: "Periods", ja: "周期" },
  },
} satisfies Record<string, Text | Record<string, Text>>;

export const censusAt = (generation: string): Text => ({
  en: `Objects at generation ${generation}`,
  ja: `第${generation}世代の物体`,
});

export const moreKinds = (kinds: string): Text => ({
  en: `Show ${kinds} more`,
  ja: `ほかの${kinds}種類を表示`,
});
