import { census, parse, Universe } from "../../dist/lib/index.js";
import { soupRle, timeWork } from "../support.js";

export const title = "Census, beside running the same soup until it settles";

const SIZES = [512, 1024, 2048];
const TARGET_SIZE = 1024;

const time = (work) => timeWork(work, 5);

function measure(size) {
  const universe = new Universe(undefined, { threads: 1 });
  const soup = parse(soupRle(size, "B3/S23"));
  const whole = time(() => census(soup, { universe }));
  const running = time(() => {
    universe.load(soup);
    universe.advance(whole.result.lifespan);
    return universe.toPattern();
  });
  const counting = time(() => census(running.result, { universe }));
  const summary = ({ lifespan, objects }) =>
    String([lifespan, objects.map(({ apgcode, count }) => [apgcode, count])]);
  if (summary(whole.result) !== summary(counting.result))
    throw new Error(`The ${size}² soup and its ash differ`);
  return { size, whole: whole.seconds, running: running.seconds, counting: counting.seconds };
}

const inSeconds = (seconds) => `${seconds.toPrecision(2)} s`;

export default async function run() {
  const results = SIZES.map(measure);
  const rows = results.flatMap(({ size, whole, running, counting }) => {
    const peer = `running ${inSeconds(running)}`;
    const target = size === TARGET_SIZE && { target: "> 0.5×", met: counting < 2 * running };
    return [
      {
        name: `${size}² soup, settled`,
        ours: inSeconds(counting),
        peer,
        ratio: running / counting,
        ...target,
      },
      { name: `${size}² soup, from the start`, ours: inSeconds(whole), peer, ratio: running / whole },
    ];
  });
  const [small, large] = [results[0], results.at(-1)];
  const scaled = small.counting * (large.size / small.size) ** 2;
  const growth = {
    name: `${large.size}² settled, by area`,
    ours: inSeconds(large.counting),
    peer: `${small.size}² scaled up ${inSeconds(scaled)}`,
    ratio: scaled / large.counting,
    target: "linear: > 0.67×",
    met: large.counting < 1.5 * scaled,
  };
  return [...rows, growth];
}
