import { decode } from "fast-png";
import omggif from "omggif";
import { expect, test } from "vitest";
import { parse } from "../../src/formats/parse.ts";
import { readAnnotations } from "../../src/formats/script/annotations.ts";
import { renderGif } from "../../src/render/gif.ts";
import { placeLabels } from "../../src/render/labels.ts";
import { renderPng } from "../../src/render/png.ts";
import { warnOfLetters } from "../../src/render/render.ts";
import { renderSvg } from "../../src/render/svg.ts";
import { makeViewport } from "../../src/render/viewport.ts";

function placed(script, { scale = 4, generation = 0n } = {}) {
  const scene = { generation, population: 1234n, background: 0 };
  return placeLabels(readAnnotations([`[[ ${script} ]]`]), makeViewport(200, 200, { scale }), scene);
}

const blockWith = (script) => parse(`#C [[ ${script} ]]\nx = 2, y = 2\n2o$2o!`);

test("a label lies on the middle of its cell, and grows and fades with the zoom", () => {
  const script = 'LABEL 2 -3 4 "#P ##P"';
  expect(placed(script)).toMatchObject([
    { points: [{ x: 110, y: 90 }], size: 18, alpha: 1, lines: ["1,234 #P"] },
  ]);
  expect(placed(script, { scale: 2 ** 3.5 })[0].alpha).toBeCloseTo(0.5);
  expect(placed(script, { scale: 2 })[0].size).toBe(9);
  expect(placed(script, { scale: 16 })).toEqual([]);
});

test("a label moves by its own track from when it shows, and by the camera's unless it is fixed", () => {
  const script = 'TRACK 0 1/2 LABELTRACK 1/4 0 LABELT 4 20 0 LABEL 0 0 4 "a" LABEL 0 0 4 FIXED "b"';
  expect(placed(script, { generation: 12n }).map(({ points }) => points[0])).toEqual([
    { x: 110, y: 126 },
    { x: 110, y: 102 },
  ]);
  expect(placed(script, { generation: 21n })).toEqual([]);
});

test("an SVG has a label's words as text", () => {
  const svg = renderSvg(blockWith('LABEL 0 0 32 "<b>宇宙船"'));
  expect(svg).toContain(">&#60;b&#62;宇宙船</tspan>");
  expect(svg).not.toContain("<b>");
});

test("a PNG makes room for its labels and draws them, unless they are left out", () => {
  const pattern = blockWith('COLOR LABEL 200 0 0 LABELSIZE 30 FIXED LABEL 0 -4 32 "Block"');
  const { data, palette, width } = decode(renderPng(pattern));
  const red = [...data.keys()].filter((at) => palette[data[at]].join() === "200,0,0");
  expect(red.length).toBeGreaterThan(200);
  expect(red[0]).toBeGreaterThan(width);
  expect(renderPng(pattern, { labels: false })).toEqual(renderPng(parse("2o$2o!")));
});

test("a PNG draws kana, and names the letters that it can show only as boxes", () => {
  const labelled = (words) => blockWith(`LABEL 0 0 32 "${words}"`);
  const png = (words) => renderPng(labelled(words));
  expect(png("グライダー")).not.toEqual(png("ブリンカー"));
  expect(png("グライダー")).not.toEqual(png("クライダー"));
  expect(png("ぐらいだー")).toEqual(png("グライダー"));
  expect(warnOfLetters(labelled("グライダー\\nGödel’s"), {})).toBeUndefined();

  const kanji = labelled("軽量級の宇宙船、船");
  expect(warnOfLetters(kanji, { format: "gif" }).en).toMatch(/boxes: 軽 量 級 宇 宙 船\. An SVG/);
  expect(warnOfLetters(kanji, { format: "svg" })).toBeUndefined();
  expect(warnOfLetters(kanji, { labels: false })).toBeUndefined();
});

test("each frame of a GIF has the labels of its own generation", () => {
  const pattern = blockWith("COLOR ARROW 200 0 0 ARROWSIZE 4 ARROWT 1 1 0 ARROW -1 -1 2 -1 32");
  const gif = new omggif.GifReader(renderGif(pattern, { frames: 3 }));
  const hasRed = (frame) => {
    const rgba = new Uint8Array(4 * gif.width * gif.height);
    gif.decodeAndBlitFrameRGBA(frame, rgba);
    return rgba.some((value, at) => at % 4 === 0 && value === 200 && rgba[at + 1] === 0);
  };
  expect([0, 1, 2].map(hasRed)).toEqual([false, true, false]);
});
