// Opens exported pages from disk in headless Chromium, and uses them as a pupil would.
// Usage: EVOLIGHTS_CLI=PATH node --test tests/web/test-page.js
/* global canvas, look -- the viewer's own, for code that runs in the page */
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "evolights-web-"));
const PHONE = { viewport: { width: 360, height: 720 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
let browser, pages = 0;

const cli = (...words) => execFileSync(process.env.EVOLIGHTS_CLI, words.flat(), { cwd: folder, encoding: "utf8", stdio: "pipe" });
const write = (name, text) => fs.writeFileSync(path.join(folder, name), text);

before(async () => {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});
after(async () => {
  await browser.close();
  fs.rmSync(folder, { recursive: true });
});

const settle = (page) => page.waitForFunction(() => canvas.isDrawn);

// Any request for another file, and any error in the page, fails the test.
async function open(t, words, options = {}) {
  const name = `${++pages}.html`, url = pathToFileURL(path.join(folder, name)).href, faults = [];
  cli(words, "-o", name);
  const context = await browser.newContext({ viewport: { width: 1100, height: 640 }, offline: true, ...options });
  const page = await context.newPage();
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => faults.push(message.text()));
  page.on("request", (request) => request.url() === url || request.url().startsWith("data:") || faults.push(request.url()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url);
  await settle(page);
  return Object.assign(page, { size: fs.statSync(path.join(folder, name)).size });
}

async function locate(page, x, y) {
  const box = await page.locator("#canvas").boundingBox();
  const [across, down] = await page.evaluate(([x, y]) => canvas.stage.locate({ x, y }), [x, y]);
  return [box.x + across, box.y + down];
}

// The values of a window, read from the pixels of the canvas.
const readCells = (page, [x, y, width, height]) => page.evaluate(([x, y, width, height]) => {
  const { data } = canvas.context.getImageData(0, 0, canvas.element.width, canvas.element.height);
  return Array.from({ length: height }, (_, row) => Array.from({ length: width }, (_, column) => {
    const [left, top] = canvas.locate(BigInt(x) + BigInt(column), BigInt(y) + BigInt(row))
      .map((place) => Math.floor(place * canvas.density));
    const at = 4 * (top * canvas.element.width + left);
    return look.colours.indexOf(`#${[...data.slice(at, at + 3)].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`);
  }));
}, [`${x}`, `${y}`, width, height]);

const gridOf = (words, region) => JSON.parse(cli("grid", words, "--region", region.join(), "--json"));

let state = 20270101;
const random = (count) => (state = (state * 48271) % 2147483647) % count;
const randomGrid = (rows, columns, p) =>
  JSON.stringify(Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, column) => (row + column ? random(p) : 1))));
const randomBelow = (limit) => [...`${limit}`].reduce((number) => 10n * number + BigInt(random(10)), 0n) % limit;

test("deep windows equal the command line's", async (t) => {
  const cases = [];
  for (const [p, steps, move] of [[2, 1000, "plus"], [3, 40, "plus"], [5, 1000, "box"], [7, 200, "hex"], [13, 30, "knight"], [101, 9, "plus"]])
    cases.push([`-p ${p} -n ${steps} --stencil ${move} --seed ${randomGrid(2, 3, p)}`, BigInt(p) ** BigInt(steps) - 1n]);
  for (const [p, digits] of [[3, 300], [11, 25], [4, 40], [9, 30], [6, 20], [12, 12], [8, 1]]) {
    const power = 10n ** BigInt(digits) + randomBelow(10n ** BigInt(digits));
    cases.push([`-p ${p} --power ${power} --seed ${randomGrid(3, 2, p)}`, power]);
  }
  cases.push([`-p 5 --power ${10n ** 30n} --stencil ${randomGrid(3, 3, 5)}`, 10n ** 30n], [`-p 6 --power 9 --seed ${randomGrid(20, 30, 6)}`, 9n]);
  for (const [line, reach] of cases) {
    const words = line.split(" "), isKnight = line.includes("knight");
    const start = isKnight ? [2n * reach - 30n, reach - 30n] : line.includes("box") || line.includes("stencil [") ? [-reach - 3n, -reach - 3n] : [-reach - 3n, -20n];
    const region = [...start, 64, 48], page = await open(t, ["export", ...words, "--region", region.join()]);
    const expected = gridOf(words, region);
    assert.ok(expected.flat().some(Boolean), line);
    assert.deepEqual(await readCells(page, region), expected, line);
    const inside = [randomBelow(reach / 2n + 1n), -randomBelow(reach / 2n + 1n), 40, 30];
    for (const side of ["clicks", "lights"]) {
      const cells = await page.evaluate(([side, x, y]) => [...canvas.stage[side].window(BigInt(x), BigInt(y), 40, 30).cells], [side, ...inside.map(String)]);
      assert.deepEqual(cells, gridOf(side === "lights" ? [...words, "--lights"] : words, inside).flat(), line);
    }
    await page.close();
  }
});

test("a zoom by the wheel reaches the cells of step 40", async (t) => {
  const words = ["-p", "3", "-n", "40"], page = await open(t, ["export", ...words]);
  assert.match(await page.textContent("#headline"), /only five lights stay on/);
  await page.mouse.move(700, 300);
  while ((await page.evaluate(() => canvas.zoom)) < 2) await page.mouse.wheel(0, -400);
  await settle(page);
  const region = [...(await page.evaluate(() => canvas.getCell(20, 20).map(String))), 30, 30];
  assert.deepEqual(await readCells(page, region), gridOf(words, region));
});

test("the move hex has hexagons, unless squares are asked for", async (t) => {
  const words = `-p 5 -n 30 --stencil hex --seed ${randomGrid(2, 2, 5)}`.split(" "), region = [-(5n ** 30n) + 9n, 40n, 14, 12];
  for (const [shape, lean, rise] of [[[], 0.5, Math.sqrt(3) / 2], [["--shape", "square"], 0, 1]]) {
    const page = await open(t, ["export", ...words, ...shape, "--region", region.join()]);
    const [left, top] = [region[0] - 40n, region[1] - 20n], values = gridOf(words, [left, top, 90, 50]);
    await page.evaluate(() => canvas.zoomBy(4.5 - canvas.zoom)); // too small for numbers
    await settle(page);
    const spots = Array.from({ length: 400 }, (_, i) => [random(600), i % 4 ? random(600) : 0]);
    const { origin, size, seen } = await page.evaluate(([x, y, spots]) => {
      const { data, width } = canvas.context.getImageData(0, 0, canvas.element.width, canvas.element.height);
      const readValue = (at) => look.colours.indexOf(`#${[...data.slice(at, at + 3)].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`);
      return {
        origin: canvas.locate(BigInt(x), BigInt(y)), size: 2 ** canvas.zoom,
        seen: spots.map(([across, down]) => [...canvas.getCell(across + 0.5, down + 0.5).map(String), readValue(4 * (down * width + across))]),
      };
    }, [`${left}`, `${top}`, spots]);
    assert.equal(new Set(seen.map((spot) => spot[2])).size, 5);
    // A pixel belongs to the cell whose middle is nearest.
    for (const [i, [across, down]] of spots.entries()) {
      const [nearest, next] = values.flatMap((row, y) => row.map((value, x) => ({
        x, y, value, distance: Math.hypot(origin[0] + size * (x + lean * y) - across - 0.5, origin[1] + size * rise * y - down - 0.5),
      }))).sort((a, b) => a.distance - b.distance);
      if (next.distance - nearest.distance < 1) continue;
      assert.deepEqual(seen[i], [`${left + BigInt(nearest.x)}`, `${top + BigInt(nearest.y)}`, nearest.value]);
    }
  }
});

test("seven lights are clicked out on hexagons", async (t) => {
  const words = ["-p", "3", "-n", "1", "--stencil", "hex"], page = await open(t, ["export", ...words], PHONE);
  await page.tap("#trace");
  await settle(page);
  for (const [row, values] of JSON.parse(cli("grid", words, "--json")).entries())
    for (const [column, times] of values.entries())
      for (let i = 0; i < times; i++) await page.touchscreen.tap(...(await locate(page, column - 2 + (row - 2) / 2, ((row - 2) * Math.sqrt(3)) / 2)));
  assert.match(await page.textContent("#headline"), /clicks, and 7 lights are on/);
});

test("each hexagon of a puzzle has its own row and column", async (t) => {
  cli("solve", "--board", "hexagon:5", "--state", "all-on", "--unsolved", "-o", "hexagon.evolights");
  const page = await open(t, ["export", "--scene", "hexagon.evolights"]);
  assert.deepEqual(await page.evaluate(() => canvas.stage.layout.findTiles().map(({ row, column }) => [row, column])),
    [5, 6, 7, 8, 9, 8, 7, 6, 5].flatMap((length, row) => Array.from({ length }, (_, column) => [row, column])));
});

test("the sliders change the pattern, whose lights are counted", async (t) => {
  const page = await open(t, ["export", "-p", "3", "-n", "1", "--both"]);
  assert.ok(page.size < 100000);
  assert.match(await page.textContent("#rule"), /its four neighbours/);
  await page.focus("#slider");
  await page.keyboard.press("ArrowRight");
  await page.focus("#colours");
  await page.keyboard.press("ArrowRight");
  const clicks = JSON.parse(cli("grid -p 5 -n 2 --json".split(" "))).flat().reduce((sum, value) => sum + value);
  assert.equal(await page.textContent("#headline"), `${clicks.toLocaleString("en")} clicks, and only five lights stay on`);
  await page.fill("#number", "1001");
  await page.keyboard.press("Enter");
  assert.match(await page.$eval("#number", (field) => field.validationMessage), /from 0 to 1,000/);
  for (const power of ["7", "36"]) {
    const words = ["-p", "6", "--power", power], other = await open(t, ["export", ...words]);
    assert.match(await other.textContent("#headline"), new RegExp(` ${JSON.parse(cli("check", words, "--json")).lit} lights`));
  }
});

test("five lights are clicked out, by touch on a phone", async (t) => {
  const page = await open(t, ["export", "-p", "3", "-n", "1"], { ...PHONE, colorScheme: "dark" });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
  await page.tap("#trace");
  await settle(page);
  assert.match(await page.textContent("#headline"), /22 clicks to go/);
  for (const [row, values] of JSON.parse(cli("grid -p 3 -n 1 --json".split(" "))).entries())
    for (const [column, times] of values.entries())
      for (let i = 0; i < times; i++) await page.touchscreen.tap(...(await locate(page, column - 2, row - 2)));
  assert.equal(await page.textContent("#headline"), "22 clicks, and only five lights stay on");
  assert.deepEqual((await page.evaluate(() => [...canvas.stage.lights].filter(([, value]) => value).map(([key]) => key))).sort(),
    JSON.parse(cli("check -p 3 -n 1 --json".split(" "))).lights.map(({ x, y }) => `${x},${y}`).sort());
});

test("a lamp leaves its cell's number in sight", async (t) => {
  const page = await open(t, ["export", "-p", "3", "-n", "1"]);
  await page.click("#trace");
  await settle(page);
  await page.mouse.click(...(await locate(page, 0, 0)));
  await settle(page);
  // The clicked cell shows its clicks, its neighbour shows a ring, and both are lit.
  const lamps = await page.evaluate(() => {
    const { data, width } = canvas.context.getImageData(0, 0, canvas.element.width, canvas.element.height);
    const isLamp = (x, y) => {
      const [left, top] = canvas.stage.locate({ x, y }).map(Math.round);
      return data.slice(4 * (top * width + left)).slice(0, 3).join() === "255,216,77";
    };
    return [0, 1].map((x) => [isLamp(x, 0), isLamp(x + 0.3, -0.3)]);
  });
  assert.deepEqual(lamps, [[false, true], [false, true]]);
});

test("after tracing, the pattern comes back as it was chosen", async (t) => {
  const page = await open(t, ["export", "-p", "3", "-n", "1"]);
  await page.fill("#number", "2");
  await page.press("#number", "Enter");
  await page.click("#trace");
  await page.click("#restart");
  assert.equal(await page.inputValue("#number"), "2");
});

test("a right click takes a click off the count", async (t) => {
  const page = await open(t, ["solve", "--game", "2000-H7"]);
  const middle = await locate(page, 2, 2);
  for (const [button, count] of [["left", "1 click"], ["right", "0 clicks"], ["right", "1 click"]]) {
    await page.mouse.click(...middle, { button });
    assert.match(await page.textContent("#detail"), new RegExp(`${count} so far`));
  }
});

test("a phone shows what a tap says, the top of each scene, and a way to read small rings", async (t) => {
  for (const step of ["1", "2"]) cli("export", "-p", "3", "-n", step, "--title", "Title", "--note", "A\nlong\nnote", "-o", `${step}.evolights`);
  const page = await open(t, ["figure", "1.evolights", "2.evolights"], PHONE);
  const isInSight = (id) => page.$eval(id, (part) => {
    const { top, bottom } = part.getBoundingClientRect(), words = document.getElementById("words").getBoundingClientRect();
    return top >= words.top - 1 && bottom <= words.bottom + 1;
  });
  await page.touchscreen.tap(180, 170);
  assert.match(await page.textContent("#status"), /Cell \(0, 0\) takes 2 clicks/);
  assert.ok(await isInSight("#status"));
  await page.tap("#next");
  await page.waitForFunction(() => document.getElementById("place").textContent === "2 of 2");
  assert.ok(await isInSight("#title"));
  await page.tap("#trace");
  await settle(page);
  assert.ok(await isInSight("#headline"));
  assert.ok(await page.isVisible("#closer"));
});

test("a board is clicked from the keyboard, and its edges can be joined", async (t) => {
  write("board.evolights", "[Evolights]\nversion=2\n[Pattern]\nkind=board\ncolors=2\n[Board]\nrows=2\ncolumns=4\nwrap=both\n[End]\n");
  const page = await open(t, ["export", "--scene", "board.evolights"]);
  await page.focus("#canvas");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Space");
  assert.equal(await page.textContent("#headline"), "1 click, and 3 lights are on");
  await page.click("#undo");
  assert.equal(await page.textContent("#headline"), "Click any cell");
});

test("puzzles are solved by the command line's clicks", async (t) => {
  for (const game of ["classic-M4821", "2000-H7", "cube-M12", "merlin-E3"]) {
    cli("solve", "--game", game, "-o", "game.evolights");
    const page = await open(t, ["export", "--scene", "game.evolights"]);
    const places = new Map(await page.evaluate(() => canvas.stage.layout.findTiles().map(({ key, x, y }) => [+key, [x, y]])));
    assert.doesNotMatch(await page.textContent("#headline"), /Solved/);
    for (const [cell, times] of JSON.parse(cli("solve", "--game", game, "--json")).clicks.flat().entries())
      for (let i = 0; i < times; i++) await page.mouse.click(...(await locate(page, ...places.get(cell))));
    assert.match(await page.textContent("#headline"), /Solved/, game);
  }
});

test("a collection keeps its words as text, and says which scenes are pictures", async (t) => {
  const words = `</script><img src=x onerror="alert(1)"> <!-- @data@ &amp; \\ \u2028 “é” 光\nline`;
  cli("export", "-p", "3", "--title", words, "--note", words, "-o", "a.evolights");
  cli("export", "-p", "5", "-n", "3", "--style", "quilt", "--title", "Quilt", "-o", "b.evolights");
  const page = await open(t, ["figure", "a.evolights", "b.evolights", "--title", words]);
  for (const id of ["#title", "#note", "#collection"]) assert.equal(await page.textContent(id), words);
  assert.ok(await page.isDisabled("#back"));
  assert.ok(await page.isHidden("#still"));
  await page.click("#trace");
  await settle(page);
  await page.mouse.click(...(await locate(page, 0, 0)));
  await page.click("#next");
  await page.waitForSelector("#still");
  assert.equal(await page.textContent("#title"), "Quilt");
  assert.ok(await page.evaluate(() => document.getElementById("picture").decode().then(() => true)));
  await page.keyboard.press("PageUp");
  await page.waitForSelector("#canvas");
  assert.match(await page.textContent("#headline"), /21 clicks to go/);

  // As a browser saves it again.
  write("saved.html", await page.content());
  assert.equal(cli("grid", "--scene", "saved.html#2"), cli("grid", "--scene", "b.evolights"));
});
