// The page: its scenes, their words, and the controls. Users' words are only ever set as text.
/* global Canvas, Fractal, Game, layBoard, layPuzzle, shorten */
"use strict";

/** What evo-web-page.c and the kinds of scene write. A cell is [x, y, value].
 * @typedef {{type: "steps" | "power", rule: string, seed: number[][], move: Term[], hexagonal: boolean,
 *   number: string, most: string}} LiveFractal
 * @typedef {{type: "board", rule: string, move: Term[], hexagonal: boolean, rows: number, columns: number, wrap: string,
 *   clicks: number[][], painted: number[][], owed: number[][]}} LiveBoard
 * @typedef {{type: "puzzle", rule: string, corners: number, wired: boolean, cells: {id: number, x: number, y: number,
 *   light: number, goal: number, name?: string, move?: number[][]}[]}} LivePuzzle
 * @typedef {{title: string, note: string, picture?: string, paper?: string, live?: LiveFractal | LiveBoard | LivePuzzle,
 *   p: number, palettes: number, side?: string, sight?: string[]}} Scene
 * @typedef {Record<string, string[] | undefined>} Palettes For each modulus, the light and the dark colours.
 * @typedef {{title: string, scenes: Scene[], palettes: Palettes[]}} Page
 */

const MOST_STOPS = 1000n;
const MOST_TRACED_SIDE = 31n;
const MOST_SWATCHES = 13;

/** @type {(id: string) => HTMLElement} */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @type {(id: string) => HTMLInputElement} */
const input = (id) => /** @type {HTMLInputElement} */ (part(id));

/** @type {Page} */
const page = JSON.parse(part("page").textContent ?? "");
const darkness = matchMedia("(prefers-color-scheme: dark)");
const canvas = new Canvas(/** @type {HTMLCanvasElement} */ (part("canvas")));
/** @type {Look} */
const look = { side: "both", colours: [] };
/** The game of each scene that has been seen, so that Back and Next lose no click. @type {Map<number, Game>} */
const games = new Map();
let index = 0, p = 2, number = 0n, sliderEnd = 1n;
/** The scene that `number` belongs to. */
let sweptScene = -1;

/** @type {Reporter} */
function report(headline, detail) {
  part("headline").textContent = headline;
  part("detail").textContent = detail;
}

/** @param {string} text */
function say(text) {
  part("status").textContent = text;
  if (text) part("status").scrollIntoView({ block: "nearest" });
}

const getPalettes = () => page.palettes[page.scenes[index].palettes] ?? {};
const listModuli = () => Object.keys(getPalettes()).map(Number);

function showColours() {
  const both = getPalettes()[p] ?? [""];
  look.colours = (both[+darkness.matches] ?? both[0]).match(/.{6}/g)?.map((digits) => `#${digits}`) ?? [];
  part("key").replaceChildren(...look.colours.slice(0, p <= MOST_SWATCHES ? p : 0).map((colour, value) => {
    const swatch = document.createElement("span");
    swatch.textContent = `${value}`;
    swatch.style.borderTopColor = colour;
    return swatch;
  }));
  canvas.element.style.background = look.colours[0];
  canvas.redraw();
}

/** @param {Fractal | Game | null} stage */
function setStage(stage) {
  const isFractal = stage instanceof Fractal, isPuzzle = stage instanceof Game && !!stage.layout.goal;
  canvas.stage = stage;
  part("canvas").hidden = part("zoom").hidden = part("rule").hidden = !stage;
  part("of-clicks").hidden = isPuzzle;
  part("picture").hidden = part("still").hidden = !!stage;
  part("sliders").hidden = !isFractal;
  part("zoom").className = isFractal ? "" : "when-needed";
  if (stage instanceof Game) games.set(index, stage);
  else games.delete(index);
  part("trace").hidden = !isFractal || stage.clicks.bounds.slice(2).some((side) => side > MOST_TRACED_SIDE);
  part("game").hidden = !(stage instanceof Game);
  part("sides").hidden = !stage || isPuzzle;
  part("restart").textContent = page.scenes[index].live?.type === "board" || isPuzzle ? "Start Again" : "Back to the Pattern";
  input(look.side).checked = true;
  say("");
  showColours();
}

function showFractal() {
  const { live } = page.scenes[index], before = canvas.stage;
  if (live?.type !== "steps" && live?.type !== "power") return;
  const stops = sliderEnd < MOST_STOPS ? sliderEnd : MOST_STOPS, fractal = new Fractal(canvas, look, report, say, live, p, number);
  Object.assign(input("colours"), { max: listModuli().length - 1, value: listModuli().indexOf(p), ariaValueText: `${p}` });
  Object.assign(input("slider"), { max: `${stops}`, value: `${(number * stops) / sliderEnd}`, ariaValueText: `${number}` });
  part("modulus").textContent = `${p}`;
  input("number").value = `${number}`;
  input("number").setCustomValidity("");
  setStage(fractal);
  if (canvas.framed || !(before instanceof Fractal) || before.clicks.modulus !== p) canvas.frame();
  else if (live.type === "steps") fractal.followFrom(before);
}

function showScene() {
  const count = page.scenes.length;
  index = Math.min(Math.max(parseInt(location.hash.slice(1)) || 1, 1), count) - 1;
  const scene = page.scenes[index], { live } = scene;
  part("title").textContent = scene.title;
  part("note").textContent = scene.note;
  part("words").scrollTop = 0;
  part("place").textContent = `${index + 1} of ${count}`;
  part("tour").hidden = count === 1;
  input("back").disabled = index === 0;
  input("next").disabled = index === count - 1;
  part("move").textContent = live?.rule ?? "";
  p = scene.p;
  look.side = scene.side ?? "both";
  canvas.stage = null;
  canvas.isHexagonal = !!live && live.type !== "puzzle" && live.hexagonal;
  const game = games.get(index);
  if (game) {
    p = game.p;
    game.showState();
    setStage(game);
  } else if (!live) {
    Object.assign(part("picture"), { src: `data:image/png;base64,${scene.picture}`, alt: scene.title || "A picture from Evolights" });
    part("picture").style.background = scene.paper ?? "";
    report("", "");
    setStage(null);
  } else if (live.type === "board" || live.type === "puzzle") {
    setStage(new Game(canvas, look, report, say, live.type === "board" ? layBoard(live, p) : layPuzzle(live), p));
  } else {
    const usual = live.type === "steps" ? 8n : 100n;
    number = BigInt(live.number);
    sweptScene = index;
    sliderEnd = number > usual ? number : usual;
    part("swept").textContent = live.type === "steps" ? "Step" : "Power";
    showFractal();
  }
  canvas.frame(game || !scene.sight ? undefined : canvas.findBounds(scene.sight.map(BigInt)));
}

/** Lays the fractal on an empty board, as rings to click. */
function trace() {
  const { stage } = canvas, { live } = page.scenes[index];
  if (!(stage instanceof Fractal) || !live || live.type === "puzzle" || live.type === "board") return;
  const [x, y, width, height] = stage.clicks.bounds.map(Number);
  const owed = Array.from(stage.clicks.window(BigInt(x), BigInt(y), width, height).cells,
    (value, i) => [x + (i % width), y + Math.floor(i / width), value]).filter((cell) => cell[2]);
  look.side = "both";
  setStage(new Game(canvas, look, report, say,
    layBoard({ ...live, type: "board", rows: 0, columns: 0, wrap: "none", clicks: [], painted: [], owed }, p), p));
  canvas.frame();
  canvas.element.focus();
  part("headline").scrollIntoView({ block: "nearest" });
}

/** Clears a board, or goes back from a traced fractal to the step that was traced. */
function restart() {
  games.delete(index);
  if (sweptScene === index) showFractal();
  else showScene();
}

function takeNumber() {
  const text = input("number").value.trim(), { live } = page.scenes[index];
  const most = BigInt(live && "most" in live ? live.most : 0);
  const isValid = /^\d+$/.test(text) && BigInt(text) <= most;
  input("number").setCustomValidity(isValid ? "" : `Type a whole number from 0 to ${shorten(most)}.`);
  if (!input("number").reportValidity()) return;
  number = BigInt(text);
  if (number > sliderEnd) sliderEnd = number;
  showFractal();
}

/** @param {number} direction */
function turn(direction) {
  if (page.scenes[index + direction]) location.hash = `${index + direction + 1}`;
}

/** @type {Record<string, () => void>} */
const clicks = {
  back: () => turn(-1), next: () => turn(1), trace,
  closer: () => canvas.zoomBy(1), further: () => canvas.zoomBy(-1), whole: () => canvas.frame(),
  undo: () => canvas.stage instanceof Game && canvas.stage.undo(),
  restart,
};
for (const [id, handler] of Object.entries(clicks)) part(id).addEventListener("click", handler);
part("number").addEventListener("change", takeNumber);
part("colours").addEventListener("input", () => {
  p = listModuli()[input("colours").valueAsNumber];
  showFractal();
});
part("slider").addEventListener("input", () => {
  const { value, max } = input("slider");
  number = (BigInt(value) * sliderEnd + BigInt(max) - 1n) / BigInt(max);
  showFractal();
});
part("sides").addEventListener("change", ({ target }) => {
  look.side = /** @type {HTMLElement} */ (target).id;
  canvas.redraw();
});
addEventListener("keydown", (event) => {
  if (page.scenes.length === 1 || (event.key !== "PageUp" && event.key !== "PageDown")) return;
  event.preventDefault();
  turn(event.key === "PageUp" ? -1 : 1);
});
addEventListener("hashchange", showScene);
darkness.addEventListener("change", showColours);
document.title = page.title || page.scenes[0].title || "Evolights";
part("collection").textContent = page.title;
showScene();
