import type { Text } from "../../../core/language.ts";
import { grouped } from "../../../core/numbers.ts";
import { excerpt } from "../../excerpt.ts";

export const inRuleFile = (name: string, line: number, cause: Text): Text => ({
  en: `Rule file${name && ` "${excerpt(name)}"`}, line ${line}: ${cause.en}`,
  ja: `ルールファイル${name && `「${excerpt(name)}」`}の ${line} 行目: ${cause.ja}`,
});

export const ruleFileTooLarge = (megabytes: number): Text => ({
  en: `The rule file is larger than the limit of ${megabytes} MB.`,
  ja: `ルールファイルが上限の ${megabytes} MB を超えています。`,
});

export const tooManyLines = (most: number): Text => ({
  en: `The rule file has more than the limit of ${grouped(most)} lines.`,
  ja: `ルールファイルが上限の ${grouped(most)} 行を超えています。`,
});

export const badName = (most: number): Text => ({
  en: `@RULE must be followed by the rule's name: one word of at most ${most} characters, with no colon.`,
  ja: `@RULE のあとにルールの名前を書いてください（空白とコロンを含まない、${most} 文字までの名前）。`,
});

export const otherName = (wanted: string): Text => ({
  en: `This is not the file of the rule "${excerpt(wanted)}".`,
  ja: `これはルール「${excerpt(wanted)}」のファイルではありません。`,
});

export const noDefinition: Text = {
  en: "The file has no @TABLE or @TREE section, so it does not say how cells change.",
  ja: "@TABLE も @TREE もないため、セルの変わり方がわかりません。",
};

export const missingSetting = (key: string): Text => ({
  en: `This section needs a line that gives ${key}.`,
  ja: `このセクションには ${key} を指定する行が必要です。`,
});

export const badSetting = (key: string, value: string, choices: readonly string[]): Text => ({
  en: `${key} cannot be "${excerpt(value)}" here. Choose ${choices.join(", ")}.`,
  ja: `ここでは ${key} に「${excerpt(value)}」は使えません。${choices.join("、")} から選んでください。`,
});

export const badStateCount = (value: string, most: number): Text => ({
  en: `The number of states must be from 2 to ${most}, not "${excerpt(value)}".`,
  ja: `状態の数は 2 から ${most} までです（指定された値:「${excerpt(value)}」）。`,
});

export const badState = (state: string, states: number): Text => ({
  en: `There is no state ${excerpt(state)}: the states are 0 to ${states - 1}.`,
  ja: `状態 ${excerpt(state)} はありません。状態は 0 から ${states - 1} までです。`,
});

export const unknownVariable = (word: string): Text => ({
  en: `"${excerpt(word)}" is neither a state nor a variable that an earlier line defines.`,
  ja: `「${excerpt(word)}」は状態でも、前の行で定義された変数でもありません。`,
});

export const emptyVariable: Text = {
  en: "A variable needs a name and at least one state, as in var a={0,1}.",
  ja: "変数には var a={0,1} のように、名前と 1 つ以上の状態が必要です。",
};

export const shortTransition = (needed: number, found: number): Text => ({
  en: `A transition needs ${needed} entries (the cell, its neighbours and its next state), and this has ${found}.`,
  ja: `遷移には項目が ${needed} 個（セル、その近傍、次の状態）必要ですが、${found} 個しかありません。`,
});

export const unboundOutput = (name: string): Text => ({
  en: `The next state "${excerpt(name)}" could be several states. Give one, or a variable that the line also uses earlier.`,
  ja: `次の状態「${excerpt(name)}」が 1 つに決まりません。状態か、同じ行の前のほうで使っている変数を書いてください。`,
});

export const tooManyTransitions = (most: number): Text => ({
  en: `By this line the table stands for more than the limit of ${grouped(most)} transitions. A variable that a line names twice counts once for each of its states; give each use its own name if they need not be equal.`,
  ja: `この行までで遷移が上限の ${grouped(most)} 個を超えます。1 行に 2 回出てくる変数は、その状態の数だけ数えます。同じ値でなくてよければ、別々の名前にしてください。`,
});

export const badNode = (states: number): Text => ({
  en: `A node needs ${states + 1} numbers: its level, and one for each state.`,
  ja: `ノードには数が ${states + 1} 個（レベルと、状態ごとに 1 個）必要です。`,
});

export const badChild = (node: number, level: number): Text => ({
  en: `${node} is not an earlier node of level ${level}.`,
  ja: `${node} は、これより前にあるレベル ${level} のノードではありません。`,
});

export const wrongNodeCount = (stated: string, found: number): Text => ({
  en: `num_nodes is ${excerpt(stated)}, but the tree has ${found} nodes.`,
  ja: `num_nodes は ${excerpt(stated)} ですが、ノードは ${found} 個あります。`,
});

export const badRoot = (level: number): Text => ({
  en: `The last node is the root, and must be of level ${level}.`,
  ja: `最後のノードは根なので、レベルは ${level} でなければなりません。`,
});
