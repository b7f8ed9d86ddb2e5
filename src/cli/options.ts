/** The options that several commands share. */

import { type Command, Option } from "commander";
import { MAX_MEMORY, MAX_THREADS, MIN_MEMORY } from "../core/limits.ts";
import { READ_AS, type Reading } from "../formats/options.ts";
import { useNodeThreads } from "../node/threads.ts";
import type { Rule } from "../rules/rule.ts";
import { MAX_BOARD_SIDE } from "../rules/topology.ts";
import { say } from "../terminal/locale.ts";
import { OPTIONS } from "./messages/options.ts";
import { density, oneOf, repeated, type Size, size, wholeNumber } from "./values.ts";

const ENGINES = ["auto", "grid", "tiles", "hashlife"] as const;
const EDGES = ["wrap", "dead", "none"] as const;

export interface PatternOptions extends Reading {
  readonly rule?: string;
  /** The folders that hold rule files. */
  readonly rules?: readonly string[];
  readonly size?: Size;
  readonly edges?: (typeof EDGES)[number];
  /** The density, or true for the usual one. */
  readonly random?: number | true;
  readonly seed?: string;
  /** Takes every pattern of an input, not only its first. */
  readonly all?: boolean;
  /** No option sets this. It is the rule of a command's first pattern, for a second one that names none. */
  readonly defaultRule?: Rule;
}

export interface EngineOptions {
  readonly engine?: (typeof ENGINES)[number];
  readonly threads?: number;
  readonly memory?: number;
}

/** Adds the argument PATTERN and the options that `loadPattern` reads. */
export function addPattern(command: Command): Command {
  return addPatternOptions(command.argument("[pattern]", say(OPTIONS.pattern)));
}

/** The same for a command that takes any number of them, as `loadEach` reads them. */
export function addPatterns(command: Command): Command {
  command
    .argument("[patterns...]", say(OPTIONS.patterns(OPTIONS.pattern)))
    .optionsGroup(say(OPTIONS.patternGroup))
    .addOption(new Option("--all", say(OPTIONS.all)).conflicts("pick"));
  return addPatternOptions(command);
}

function addPatternOptions(command: Command): Command {
  return addRuleOptions(command.optionsGroup(say(OPTIONS.patternGroup)))
    .option("--size <WxH>", say(OPTIONS.size), size("--size", MAX_BOARD_SIDE))
    .option("--edges <wrap|dead|none>", say(OPTIONS.edges), oneOf("--edges", EDGES))
    .option("--random [density]", say(OPTIONS.random), density("--random"))
    .option("--seed <text>", say(OPTIONS.seed))
    .option("--pick <n|name>", say(OPTIONS.pick))
    .option("--live <symbol>", say(OPTIONS.live))
    .option("--read-as <kind>", say(OPTIONS.readAs), oneOf("--read-as", READ_AS))
    .option("--ignore-script", say(OPTIONS.ignoreScript))
    .optionsGroup("Options:");
}

export function addRuleOptions(command: Command): Command {
  return command
    .option("-r, --rule <rule>", say(OPTIONS.rule))
    .option("--rules <folder>", say(OPTIONS.rules), repeated);
}

/** Adds `--engine`, `--threads` and `--memory`. */
export function addEngineOptions(command: Command): Command {
  return command
    .optionsGroup(say(OPTIONS.engineGroup))
    .option("--engine <name>", say(OPTIONS.engine), oneOf("--engine", ENGINES))
    .option("--threads <n>", say(OPTIONS.threads), wholeNumber("--threads", 1, MAX_THREADS))
    .option("--memory <MB>", say(OPTIONS.memory), wholeNumber("--memory", MIN_MEMORY, MAX_MEMORY))
    .optionsGroup("Options:");
}

export function addJsonOption(command: Command): Command {
  return command.option("--json", say(OPTIONS.json));
}

/** Those of a command's options that a Universe takes. It also makes threads available, or `--threads` would do nothing. */
export function engineOptions({ engine, threads, memory }: EngineOptions): EngineOptions {
  useNodeThreads();
  return { engine, threads, memory };
}
