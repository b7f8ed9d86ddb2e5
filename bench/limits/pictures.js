// The limits of `render`.
import { around, folderOf, pentadecathlons, soup } from "./sides.js";

const render = (file, ...options) => ["render", ...options, "-o", file];

export const PICTURES = [
  {
    limit: "--scale 128",
    ...around(128, (scale) => render("out.png", "glider", "--scale", `${scale}`)),
    refusal: /128/,
  },
  {
    limit: "Picture side: 32,768",
    ...around(2048, (side) => render("out.png", ...soup(`${side}x8`), "--scale", "16")),
    refusal: /32,768/,
    megabytes: 4,
  },
  {
    limit: "Picture area: 2^26",
    under: render("out.png", ...soup("7870"), "--scale", "1"),
    over: render("out.png", ...soup("7900"), "--scale", "1"),
    refusal: /pixels/,
    megabytes: 64,
  },
  {
    limit: "SVG: 5,000,000 shapes",
    under: render("out.svg", ...soup("4450"), "--scale", "1"),
    over: render("out.svg", ...soup("4500"), "--scale", "1"),
    refusal: /5,000,000/,
    megabytes: 100,
  },
  {
    limit: "GIF: 5,000 frames",
    ...around(5000, (frames) => render("out.gif", "blinker", "--scale", "8", "--frames", `${frames}`)),
    refusal: /5,?000/,
    megabytes: 16,
  },
  {
    limit: "GIF: 2^31 pixels",
    ...around(2048, (n) => render("out.gif", "blinker", "--size", "64", "--scale", "16", "--frames", `${n}`)),
    refusal: /frames/,
    seconds: 60,
  },
  {
    limit: "GIF: 2^31 pixels, of a soup",
    over: render("out.gif", ...soup("2048"), "--scale", "1", "--frames", "5000"),
    refusal: /frames/,
  },
  {
    limit: "--pixels: a side of 32,768",
    ...around(32_768, (side) => render("out.png", "glider", "--pixels", `${side}x64`)),
    refusal: /32,?768/,
  },
  {
    limit: "--pixels: an area of 2^26",
    ...around(8192, (side) => render("out.png", "glider", "--pixels", `8192x${side}`)),
    refusal: /pixels/,
    megabytes: 64,
  },
  {
    limit: "Colour by age: a 2048² soup",
    under: render("out.png", ...soup("2048"), "-g", "100", "--colour", "age", "--scale", "1"),
    megabytes: 4,
  },
  {
    limit: "Map: 4 million changes",
    ...around(11_904, (count) => render("out.png", () => pentadecathlons(count), "--map", "period")),
    refusal: /small enough/,
    // Its phases hold 4 million cells.
    megabytes: 96,
  },
  {
    limit: "Contact sheet: 1,000 patterns",
    ...around(1000, (count) => render("out.png", () => folderOf(count))),
    refusal: /1,000/,
    megabytes: 32,
  },
  {
    limit: "Contact sheet: 100 columns",
    ...around(100, (n) => render("out.svg", () => folderOf(200), "--columns", `${n}`)),
    refusal: /100/,
  },
];
