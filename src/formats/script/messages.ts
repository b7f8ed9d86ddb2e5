import type { Text } from "../../core/language.ts";
import { grouped } from "../../core/numbers.ts";

const WAY_OUT: Text = {
  en: "Take it out of the [[ … ]] script to open the cells without it.",
  ja: "[[ … ]] のスクリプトからこれを消すと、セルだけを開けます。",
};

export const cannotCarryOut = (command: string): Text => ({
  en: `The LifeViewer command ${command} changes cells, and lifegame cannot carry it out. ${WAY_OUT.en}`,
  ja: `LifeViewer のコマンド ${command} はセルを変更しますが、lifegame では実行できません。${WAY_OUT.ja}`,
});

export const notCarriedOut = (command: string): Text => ({
  en: `The script's ${command} is not carried out here, so LifeViewer would show another run.`,
  ja: `スクリプトの ${command} はここでは実行されないため、LifeViewer とは違う動きになります。`,
});

export const tooManyPastes = (most: number): Text => ({
  en: `A script may have up to ${grouped(most)} PASTE commands.`,
  ja: `スクリプトに書ける PASTE は ${grouped(most)} 個までです。`,
});

export const scriptTooLong = (most: number): Text => ({
  en: `A [[ … ]] script may have up to ${grouped(most)} words. Shorten it, or take it out to open the cells without it.`,
  ja: `[[ … ]] のスクリプトは ${grouped(most)} 語までです。短くしてください。スクリプトを消すと、セルだけを開けます。`,
});
