// Every stated limit, as a command line just under it and one just over it. A case has these fields:
//
//   limit        its name
//   under, over  lists of arguments, in which a function makes a file's content, or a folder's files by name
//   before       a command line to run first, untimed
//   refusal      what the error must say, over the limit
//   answers      what each side must print, for a limit past which the command gives a lesser answer
//   megabytes    what the job must hold besides its files
//   seconds      what it must spend on running
import { PICTURES } from "./pictures.js";
import { READING } from "./reading.js";
import { RULES } from "./rules.js";
import { RUNNING } from "./running.js";
import { STUDYING } from "./studying.js";

export const CASES = [...READING, ...RULES, ...RUNNING, ...PICTURES, ...STUDYING];
