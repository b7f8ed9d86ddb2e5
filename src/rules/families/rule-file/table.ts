/** Reading a `@TABLE`: its three settings, its variables and its transitions. */
import * as say from "./messages.ts";
import { TABLE_INPUTS, TABLE_SYMMETRIES, type TableNeighbourhood } from "./neighbourhoods.ts";
import { Mistake, type RuleLine, readStateCount, type Section, splitSettings } from "./sections.ts";

/** The most transitions that a table may stand for, when each value of a bound variable counts as one. */
const MAX_TRANSITIONS = 1_000_000;

/** A state or a variable, where a transition names it. */
export interface TransitionTerm {
  /** The states that it matches. */
  readonly states: readonly number[];
  /** For a variable that the line names more than once, its place in the line's `bound`. */
  readonly binding?: number;
}

export interface TableLine {
  readonly inputs: readonly TransitionTerm[];
  readonly output: TransitionTerm;
  /** The values of each bound variable. They are tried in this order, and the first variable changes fastest. */
  readonly bound: readonly (readonly number[])[];
}

export interface RuleTable {
  readonly states: number;
  readonly neighbourhood: TableNeighbourhood;
  readonly symmetry: string;
  readonly lines: readonly TableLine[];
}

/** How many ways there are to give values to a line's bound variables. */
export const countBindings = ({ bound }: TableLine): number =>
  bound.reduce((count, values) => count * values.length, 1);

export const countRows = (lines: readonly TableLine[]): number =>
  lines.reduce((sum, line) => sum + countBindings(line), 0);

/** The nth of those ways: a value for each bound variable. */
export function nthBinding({ bound }: TableLine, nth: number): number[] {
  let rest = nth;
  return bound.map((values) => {
    const value = values[rest % values.length];
    rest = Math.floor(rest / values.length);
    return value;
  });
}

/** The states that a term matches once the bound variables have their values. */
export const statesUnder = (
  { states, binding }: TransitionTerm,
  values: readonly number[],
): readonly number[] => (binding === undefined ? states : [values[binding]]);

const SETTING = /^(n_states|neighbou?rhood|symmetries)\s*[:=]\s*(\S*)/i;
const VARIABLE = /^var\s/i;

export function readTable(section: Section): RuleTable {
  const { setting, others } = splitSettings(section, SETTING);
  const settings = readSettings(setting);
  const reader = new TermReader(settings.states, TABLE_INPUTS[settings.neighbourhood].length);
  const transitions: TableLine[] = [];
  let count = 0;
  for (const line of others) {
    if (VARIABLE.test(line.text)) {
      reader.define(line);
      continue;
    }
    const transition = reader.readTransition(line);
    count += countBindings(transition);
    if (count > MAX_TRANSITIONS) throw new Mistake(say.tooManyTransitions(MAX_TRANSITIONS), line);
    transitions.push(transition);
  }
  return { ...settings, lines: transitions };
}

function readSettings(setting: (key: string) => RuleLine): Omit<RuleTable, "lines"> {
  const oneOf = <Word extends string>(key: string, words: readonly Word[]): Word => {
    const line = setting(key);
    const word = words.find((each) => each.toLowerCase() === line.text.toLowerCase());
    if (!word) throw new Mistake(say.badSetting(key, line.text, words), line);
    return word;
  };
  const states = readStateCount(setting("n_states"));
  const neighbourhood = oneOf("neighborhood", Object.keys(TABLE_INPUTS) as TableNeighbourhood[]);
  return { states, neighbourhood, symmetry: oneOf("symmetries", TABLE_SYMMETRIES[neighbourhood]) };
}

/** Reads the lines that name states and variables, and remembers the variables. */
class TermReader {
  private readonly states: number;
  private readonly inputs: number;
  private readonly variables = new Map<string, TransitionTerm>();
  private readonly constants: readonly TransitionTerm[];

  constructor(states: number, inputs: number) {
    this.states = states;
    this.inputs = inputs;
    this.constants = Array.from({ length: states }, (_, state) => ({ states: [state] }));
  }

  define(line: RuleLine): void {
    const [, name, ...members] = line.text.split(/[\s={,}]+/).filter(Boolean);
    if (members.length === 0) throw new Mistake(say.emptyVariable, line);
    const states = new Set(members.flatMap((member) => this.termFor(member, line).states));
    this.variables.set(name, { states: [...states] });
  }

  readTransition(line: RuleLine): TableLine {
    const words = this.wordsOf(line);
    const isFirstOfSeveral = (word: string, index: number): boolean =>
      words.indexOf(word) === index && words.includes(word, index + 1);
    const boundNames = words
      .filter((word, index) => this.variables.has(word) && isFirstOfSeveral(word, index))
      .sort();
    const terms = words.map((word) => {
      const term = this.termFor(word, line);
      return boundNames.includes(word) ? { ...term, binding: boundNames.indexOf(word) } : term;
    });
    const output = terms[this.inputs];
    if (output.binding === undefined && output.states.length > 1) {
      throw new Mistake(say.unboundOutput(words[this.inputs]), line);
    }
    const bound = boundNames.map((name) => this.termFor(name, line).states);
    return { inputs: terms.slice(0, -1), output, bound };
  }

  /** A word for each input and one for the output. As in Golly, any further ones are ignored. */
  private wordsOf(line: RuleLine): string[] {
    const separated = line.text.split(/[\s,]+/).filter(Boolean);
    const isRunTogether = this.states <= 10 && !line.text.includes(",") && /^\d\d+$/.test(separated[0]);
    const words = isRunTogether ? [...separated[0]] : separated;
    if (words.length <= this.inputs)
      throw new Mistake(say.shortTransition(this.inputs + 1, words.length), line);
    return words.slice(0, this.inputs + 1);
  }

  private termFor(word: string, line: RuleLine): TransitionTerm {
    const isNumber = /^\d+$/.test(word);
    const term = this.variables.get(word) ?? (isNumber ? this.constants[Number(word)] : undefined);
    if (!term)
      throw new Mistake(isNumber ? say.badState(word, this.states) : say.unknownVariable(word), line);
    return term;
  }
}
