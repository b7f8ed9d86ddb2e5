// The soak's longer moves. Each waits for its own result, so one that no longer works counts as an error.
import fc from "fast-check";
import { soupRle } from "../support.js";
import { button, click, closeDialog, move, open, press, showPanel } from "./gestures.js";

/** Every count is another rule with another table, though all have one name. */
const ruleFile = (count) => `@RULE Soak
@TABLE
n_states:3
neighborhood:Moore
symmetries:permute
${[..."abcdefgh"].map((name) => `var ${name}={0,1,2}`).join("\n")}
${[..."stuvwxyz"].map((name) => `var ${name}={0,2}`).join("\n")}
0,${[..."stuvwxyz"].fill(1, 0, count)},1
1,a,b,c,d,e,f,g,h,2
2,a,b,c,d,e,f,g,h,0
@ICONS
circles`;

const FAMILIES = [
  ["Bosco", 128],
  ["R3,C4,S8-15,B9-12:T200,200", 128],
  ["Critters:T128,128", 64],
  ["B45/S34L", 64],
  ["Ed-rep:T64,64", 32],
  ["LifeSuper", 64],
];

const STORY = `#C [[ AUTOSTART STEP 4 Z 8 LABEL 1 -3 8 "Glider" "Ready" PAUSE 0.2 T 30 X 9 "Gone" STOP 30 ]]
x = 3, y = 3
bo$2bo$3o!`;

const shows = (page, testId, text) => page.getByTestId(testId).filter({ hasText: text }).waitFor();

/** Opens a pattern under a new name, which shows when it has arrived. */
let opened = 0;
async function openNamed(page, text) {
  const name = `Errand ${++opened}`;
  await open(page, `#N ${name}\n${text}`);
  await button(page, new RegExp(name)).first().waitFor();
}

async function openAndStep(page, text) {
  await openNamed(page, text);
  await click(page, "Step");
  await shows(page, "generation", /[1-9]/);
  await press(page, "Enter");
}

/** A section's button closes it if it is open. */
async function showSection(page, name) {
  await showPanel(page, "Inspect");
  const toggle = page.locator(".questions").getByRole("button", { name, exact: true });
  if ((await toggle.getAttribute("aria-pressed")) !== "true") await toggle.click();
}

async function label(page, kind) {
  await click(page, "More", "Labels and arrows", `Add ${kind}`);
  if (kind === "a label") await page.locator(".labelling textarea:focus").fill("Here");
  await click(page, "Done");
}

async function colour(page, theme, colouring) {
  await click(page, "More", "Colours");
  for (const name of [theme, colouring]) await page.getByRole("radio", { name }).check();
  await closeDialog(page);
}

async function findAndReplace(page, size) {
  await openNamed(page, `x = 0, y = 0\n${`${"2o3b".repeat(size)}$${"2o3b".repeat(size)}4$`.repeat(size)}!`);
  await showSection(page, "Find");
  await page.getByLabel("Name or apgcode").fill("block");
  await page.keyboard.press("Enter");
  await shows(page, "find", `${size ** 2} copies`);
  await page.getByLabel("Replace with").fill("blinker");
  await page.keyboard.press("Enter");
  await shows(page, "population", (3 * size ** 2).toLocaleString("en"));
}

async function collide(page, other) {
  await openNamed(page, "x = 2, y = 2\n2o$2o!");
  await showSection(page, "Collide");
  const section = page.getByTestId("collisions");
  await section.getByRole("textbox").last().fill(other);
  await page.keyboard.press("Enter");
  await section.getByRole("listitem").first().getByRole("button").click();
  await click(page, "Place");
}

async function solve(page, [question, example, use]) {
  await openNamed(page, "x = 2, y = 2\n2o$2o!");
  await showPanel(page, "Solve");
  const [change, choice] = [button(page, "Change the question"), page.getByRole("radio", { name: question })];
  await change.or(choice).waitFor();
  if (await change.isVisible()) await change.click();
  await choice.check();
  await click(page, example, use);
}

async function puzzle(page, number) {
  await showPanel(page, "Learn");
  await click(page, "Puzzles");
  await page.locator(".puzzle-chapters button").nth(number).click();
  await button(page.getByRole("dialog"), /^(Run|Check)$/).click();
  // A long run can be skipped, but may end before the click.
  await button(page, "Skip")
    .click({ timeout: 500 })
    .catch(() => {});
  await shows(page, "puzzle-note", /Not yet|You did it/);
  await click(page, "All puzzles");
  await closeDialog(page);
}

const saved = new Set();
async function saveAndOpen(page, name) {
  await press(page, "Control+s");
  await page.locator("dialog[open] input:focus").fill(name);
  await page.keyboard.press("Enter");
  if (saved.has(name)) await click(page, "Replace");
  saved.add(name);
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await click(page, "Open");
  await button(page.getByRole("dialog"), new RegExp(`^${name}`))
    .first()
    .click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

const oneOf = fc.constantFrom;

export const ERRANDS = [
  move("another family", 3, [oneOf(...FAMILIES)], (page, [rule, size]) =>
    openAndStep(page, soupRle(size, rule)),
  ),
  move("rule file", 2, [oneOf(2, 3, 4)], (page, count) =>
    openAndStep(page, `${soupRle(64, "Soak:T200,200")}${ruleFile(count)}`),
  ),
  move("label", 2, [oneOf("a label", "an arrow")], label),
  move("story", 1, [], async (page) => {
    await open(page, STORY);
    await shows(page, "story-caption", "Gone");
  }),
  move(
    "colours",
    2,
    [oneOf("Light", "Paper", "Ocean", "Ember"), oneOf("Age", "Age", "Births", "Plain")],
    colour,
  ),
  move("find", 2, [fc.integer({ min: 2, max: 30 })], findAndReplace),
  move("collide", 2, [oneOf("glider", "block", "blinker", "boat")], collide),
  move(
    "solve",
    2,
    [
      oneOf(
        ["Go back", /^Example: a word/, "Go back to it"],
        ["Invent", /^Example: discover/, "Put it on the board"],
      ),
    ],
    solve,
  ),
  move("puzzle", 2, [fc.nat(27)], puzzle),
  move("save", 2, [oneOf("First save", "Second save", "Third save")], saveAndOpen),
];
