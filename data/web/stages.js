// What can be played in a page: an evolution or a power, and a board or a puzzle.
/* global Pattern, multiply, log2, CELL, HEX_ROW */
/* exported Fractal, Game, layBoard, layPuzzle, shorten */
"use strict";

/** What the page tells a stage, and what a stage tells the page.
 * @typedef {{side: string, colours: string[]}} Look
 * @typedef {(headline: string, detail: string) => void} Reporter */

const MOST_COUNTED_CELLS = 1200000n;
const NUMBERED_FROM = 24; // pixels to a cell

/** @type {(count: number, noun: string) => string} */
const several = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(lit: number) => string} */
function describeLights(lit) {
  if (lit === 5) return "only five lights stay on";
  return lit === 0 ? "no light is on" : `${several(lit, "light")} ${lit === 1 ? "is" : "are"} on`;
}

/** @type {(number: bigint) => string} */
const shorten = (number) => (`${number}`.length <= 18 ? number.toLocaleString("en")
  : `${number}`.replace(/^(-?\d)(\d\d)(\d*)$/, (_, first, next, rest) => `${first}.${next}… × 10^${rest.length + 2}`));

/** @type {(value: number | undefined, p: number) => string} */
const describeLight = (value, p) => (value ? `its light is on${p > 2 ? `, at ${value}` : ""}` : "its light is off");

class Fractal {
  /** @param {Canvas} canvas @param {Look} look @param {Reporter} report @param {(text: string) => void} say
   * @param {LiveFractal} data @param {number} p @param {bigint} number The step or the power. */
  constructor(canvas, look, report, say, data, p, number) {
    const steps = data.type === "steps" ? Number(number) : 0;
    const exponent = data.type === "steps" ? BigInt(p) ** number - 1n : number;
    this.canvas = canvas;
    this.look = look;
    this.say = say;
    this.clicks = new Pattern(data.seed, data.move, p, steps, exponent);
    this.lights = new Pattern(data.seed, data.move, p, steps, exponent + 1n);
    this.lamps = this.lights.list();
    const [x, y, width, height] = this.clicks.bounds, game = `Lights Out with ${p} colours`;
    if (width * height <= MOST_COUNTED_CELLS) {
      const whole = this.clicks.window(x, y, Number(width), Number(height));
      const lit = multiply(whole, data.move, p).cells.filter(Boolean).length;
      report(`${several(whole.cells.reduce((sum, value) => sum + value, 0), "click")}, and ${describeLights(lit)}`,
        `${game} · counted cell by cell`);
    } else {
      report(`The clicks are ${shorten(width)} cells across${this.lamps ? `, and ${describeLights(this.lamps.length)}` : ""}`,
        this.lamps ? `${game} · worked out from the way that the pattern repeats` : game);
    }
  }

  getBounds() {
    return this.canvas.findBounds(this.lights.bounds, -this.lights.bounds[0]);
  }

  /** Where cells are smaller than a pixel, it leaves out the finest kernels, as an earlier step does.
   * @param {Pattern} pattern */
  paint(pattern) {
    const { canvas } = this, { width, height } = canvas.element, cell = canvas.zoom + Math.log2(canvas.density);
    const values = new Uint16Array(width * height), image = new ImageData(width, height);
    for (const [tower, weight] of pattern.parts) {
      const octaves = Math.log2(tower.prime), coarse = Math.ceil(-cell / octaves);
      const level = Math.min(Math.max(coarse - +(cell + coarse * octaves > 1.3), 0), tower.kernels.length - 1);
      const { columns, rows, shown } = canvas.findCells(BigInt(tower.prime) ** BigInt(level));
      const cells = tower.sample(level, columns, rows);
      for (let i = 0; i < values.length; i++)
        values[i] = pattern.parts.length === 1 ? cells[shown[i]] : (values[i] + cells[shown[i]] * weight) % pattern.modulus;
    }
    const bytes = this.look.colours.flatMap((colour) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)).concat(255));
    const colours = new Uint32Array(Uint8Array.from(bytes).buffer), pixels = new Uint32Array(image.data.buffer);
    for (let i = 0; i < pixels.length; i++) pixels[i] = colours[values[i]];
    canvas.context.putImageData(image, 0, 0);
  }

  /** @type {(pattern: Pattern, visit: (x: number, y: number, value: number) => void) => void} */
  forEachCellInSight(pattern, visit) {
    const { canvas } = this, [left, bottom] = canvas.getCell(0, canvas.height), [right, top] = canvas.getCell(canvas.width, 0);
    const { width, cells } = pattern.window(left - 1n, top - 1n, Number(right - left) + 3, Number(bottom - top) + 3);
    cells.forEach((value, i) => value && visit(...canvas.locate(left + BigInt((i % width) - 1), top + BigInt(Math.floor(i / width) - 1)), value));
  }

  draw() {
    const { canvas, look } = this, shown = look.side === "lights" ? this.lights : this.clicks, size = 2 ** canvas.zoom;
    this.paint(shown);
    const isNumbered = size >= NUMBERED_FROM && shown.modulus > 2;
    if (isNumbered)
      this.forEachCellInSight(shown, (x, y, value) => canvas.write(value, x, y, Math.min(0.42 * size, 30), look.colours[value]));
    if (look.side === "clicks") return;
    for (const [x, y, value] of this.lamps ?? []) {
      const [left, top] = canvas.locate(x, y), isInSight = Math.abs(left) + Math.abs(top) < 1e4;
      canvas.drawLamp(left, top, value, isNumbered && isInSight && shown.window(x, y, 1, 1).cells[0] > 0);
    }
    if (!this.lamps && look.side === "both" && size >= NUMBERED_FROM)
      this.forEachCellInSight(this.lights, (x, y, value) => canvas.drawLamp(x, y, value, isNumbered));
  }

  /** @type {(x: number, y: number) => void} */
  press(x, y) {
    const [column, row] = this.canvas.getCell(x, y);
    const [clicks, light] = [this.clicks, this.lights].map((pattern) => pattern.window(column, row, 1, 1).cells[0]);
    this.say(`Cell (${shorten(column)}, ${shorten(row)}) takes ${several(clicks, "click")}, and ${describeLight(light, this.lights.modulus)}.`);
  }

  pressCursor() {
    this.press(this.canvas.width / 2, this.canvas.height / 2);
  }

  /** Keeps the camera on the same part of an evolution that has grown or shrunk. @param {Fractal} before */
  followFrom(before) {
    const { canvas } = this, now = this.lights.bounds[2] - 1n, then = before.lights.bounds[2] - 1n;
    if (now * then === 0n) return;
    canvas.x = (canvas.x * now) / then;
    canvas.y = (canvas.y * now) / then;
    canvas.zoom = Math.min(canvas.zoom + log2(then) - log2(now), 6);
  }
}

/** The cells of a game. Each has a key, a place in cell widths, and a row and a column to call it by.
 * @typedef {{key: string, x: number, y: number, row: number, column: number, name?: string, isLamp?: boolean}} Tile
 * @typedef {object} Layout
 * @property {(left: number, top: number, right: number, bottom: number) => Tile[]} findTiles At least those in a box.
 * @property {(key: string) => Tile} getTile
 * @property {(key: string) => [string, number][]} getMove What a click adds to which lights.
 * @property {Tile[]} extent What to keep in sight.
 * @property {number} corners Of a tile; 0 for a disc.
 * @property {[Tile, Tile][]} wires
 * @property {Map<string, number>} clicks
 * @property {Map<string, number>} lights Before those clicks.
 * @property {Map<string, number> | null} traced The clicks to make, if there are any.
 * @property {Map<string, number> | null} goal The lights to reach, in a puzzle.
 */

/** @type {(data: LiveBoard, p: number) => Layout} */
function layBoard({ move, hexagonal, rows, columns, wrap, clicks, painted, owed }, p) {
  /** @type {(list: number[][]) => Map<string, number>} */
  const toMap = (list) => list.reduce((map, [x, y, value]) => map.set(`${x},${y}`, ((map.get(`${x},${y}`) ?? 0) + value) % p), new Map());
  /** @type {(at: number, length: number, joined: boolean) => number} */
  const fold = (at, length, joined) => (joined ? ((at % length) + length) % length : at);
  const used = [...clicks, ...painted, ...owed].flatMap(([x, y]) => move.map(([dx, dy]) => [x + dx, y + dy]));
  const [lean, rise] = hexagonal ? [0.5, HEX_ROW] : [0, 1];
  /** @type {(cell: number[]) => Tile} */
  const lay = ([x, y]) => ({ key: `${x},${y}`, x: x + lean * y, y: rise * y, row: y, column: x });
  return {
    findTiles(left, top, right, bottom) {
      const tiles = [];
      for (let y = Math.floor(top / rise); y <= bottom / rise + 1; y++)
        for (let x = Math.floor(left - lean * y); x <= right - lean * y + 1; x++)
          if (!rows || (x >= 0 && x < columns && y >= 0 && y < rows)) tiles.push(lay([x, y]));
      return tiles;
    },
    getTile: (key) => lay(key.split(",").map(Number)),
    getMove(key) {
      const [x, y] = key.split(",").map(Number);
      return move.map(([dx, dy, weight]) => [
        `${fold(x + dx, columns, wrap === "x" || wrap === "both")},${fold(y + dy, rows, wrap === "y" || wrap === "both")}`, weight]);
    },
    extent: (rows ? [[-1, -1], [columns, rows]] : used.length ? used : [[-4, -4], [4, 4]]).map(lay),
    corners: hexagonal ? 6 : 4, wires: [], goal: null, clicks: toMap(clicks), lights: toMap(painted),
    traced: owed.length ? toMap([...clicks, ...owed]) : null,
  };
}

/** @type {(data: LivePuzzle) => Layout} */
function layPuzzle({ cells, corners, wired }) {
  const tiles = cells.map(({ id, x, y, name, move }) => ({
    key: `${id}`, x, y, name, isLamp: !move, row: Math.round(corners === 6 ? (y - cells[0].y) / HEX_ROW : y),
    column: corners === 6 ? cells.filter((other) => other.y === y && other.x < x).length : Math.round(x),
  }));
  const byKey = new Map(cells.map((cell, i) => [`${cell.id}`, { ...cell, tile: tiles[i] }]));
  /** @type {Layout["getMove"]} */
  const getMove = (key) => byKey.get(key)?.move?.map(([id, amount]) => [`${id}`, amount]) ?? [];
  /** @type {Layout["getTile"]} */
  const getTile = (key) => /** @type {Tile} */ (byKey.get(key)?.tile);
  return {
    findTiles: () => tiles, getTile, getMove, extent: tiles, corners, clicks: new Map(), traced: null,
    wires: wired ? tiles.flatMap((tile) => getMove(tile.key).map(
      /** @returns {[Tile, Tile]} */ ([key]) => [tile, getTile(key)])) : [],
    lights: new Map(cells.map(({ id, light }) => [`${id}`, light])),
    goal: new Map(cells.map(({ id, goal }) => [`${id}`, goal])),
  };
}

class Game {
  /** @param {Canvas} canvas @param {Look} look @param {Reporter} report @param {(text: string) => void} say
   * @param {Layout} layout @param {number} p */
  constructor(canvas, look, report, say, layout, p) {
    this.canvas = canvas;
    this.look = look;
    this.report = report;
    this.say = say;
    this.layout = layout;
    this.p = p;
    /** @type {Map<string, number>} */
    this.clicks = new Map();
    this.lights = new Map(layout.lights);
    /** @type {[string, number][]} */
    this.history = [];
    /** @type {Tile | undefined} */
    this.cursor = undefined;
    for (const [key, times] of layout.clicks) this.click(key, times);
    this.showState();
  }

  /** @type {(key: string, times: number) => void} */
  click(key, times) {
    const { p, clicks, lights } = this;
    clicks.set(key, ((clicks.get(key) ?? 0) + times + p) % p);
    for (const [other, amount] of this.layout.getMove(key)) lights.set(other, ((lights.get(other) ?? 0) + (times + p) * amount) % p);
  }

  /** @param {string} key */
  countOwed(key) {
    const { traced } = this.layout;
    return traced ? ((traced.get(key) ?? 0) - (this.clicks.get(key) ?? 0) + this.p) % this.p : 0;
  }

  showState() {
    const { goal, traced } = this.layout, lit = [...this.lights.values()].filter(Boolean).length;
    const made = [...this.clicks.values()].reduce((sum, times) => sum + times, 0), game = `Lights Out with ${this.p} colours`;
    const owed = [...new Set([...(traced?.keys() ?? []), ...this.clicks.keys()])].reduce((sum, key) => sum + this.countOwed(key), 0);
    /** A click that was taken back does not count. @type {Map<string, number>} */
    const net = this.history.reduce((sums, [key, times]) => sums.set(key, (sums.get(key) ?? 0) + times), new Map());
    const played = several([...net.values()].reduce((sum, times) => sum + Math.abs(times), 0), "click");
    if (goal && [...goal].every(([key, value]) => this.lights.get(key) === value))
      this.report(`Solved, with ${played}`, game);
    else if (goal)
      this.report([...goal.values()].some(Boolean) ? "Click until each light matches its dot" : "Click cells until all the lights are off",
        `${game} · ${played} so far`);
    else if (owed) this.report(`Click each ring as often as it says: ${several(owed, "click")} to go`, `${game} · ${several(lit, "light")} on so far`);
    else this.report(made + lit ? `${several(made, "click")}, and ${describeLights(lit)}` : "Click any cell", `${game} · counted light by light`);
    this.canvas.redraw();
  }

  getBounds() {
    const [xs, ys] = [0, 1].map((axis) => this.layout.extent.map(({ x, y }) => Math.round(axis ? y : x)).sort((a, b) => a - b));
    return [xs[0], ys[0], xs[xs.length - 1] - xs[0] + 1, ys[ys.length - 1] - ys[0] + 1].map(BigInt);
  }

  /** @type {(place: {x: number, y: number}) => [number, number]} */
  locate({ x, y }) {
    const [left, top] = this.canvas.locate(0n, 0n), size = 2 ** this.canvas.zoom;
    return [left + x * size, top + y * size];
  }

  /** The tile that is nearest to a place, among those that `suits` accepts.
   * @type {(x: number, y: number, suits: (dx: number, dy: number) => boolean) => Tile | undefined} */
  findNearest(x, y, suits) {
    return this.layout.findTiles(x - 2, y - 2, x + 2, y + 2).filter((tile) => !tile.isLamp && suits(tile.x - x, tile.y - y))
      .sort((a, b) => Math.hypot(a.x - x, a.y - y) - Math.hypot(b.x - x, b.y - y))[0];
  }

  /** @type {(tile: Tile | undefined, times: number) => void} */
  play(tile, times) {
    if (!tile) return;
    this.click(tile.key, times);
    this.history.push([tile.key, times]);
    this.showState();
  }

  undo() {
    const last = this.history.pop();
    if (last) this.click(last[0], -last[1]);
    this.showState();
  }

  /** @type {(x: number, y: number, times: number) => void} */
  press(x, y, times) {
    const [left, top] = this.locate({ x: 0, y: 0 }), size = 2 ** this.canvas.zoom;
    this.cursor = undefined;
    this.play(this.findNearest((x - left) / size, (y - top) / size, (dx, dy) => Math.hypot(dx, dy) < 0.72), times);
  }

  /** The first key only brings the cursor out. @type {(dx: number, dy: number) => void} */
  moveCursor(dx, dy) {
    const { canvas, cursor } = this, middle = [canvas.x, canvas.y].map((place) => Number(place) / Number(CELL));
    const tile = cursor ? this.findNearest(cursor.x, cursor.y, (x, y) => x * dx + y * dy > 0.4 * Math.hypot(x, y)) ?? cursor
      : this.findNearest(middle[0], middle[1], () => true);
    if (!tile) return;
    const [x, y] = this.locate((this.cursor = tile)), owed = this.countOwed(tile.key);
    if (x < 0 || y < 0 || x > canvas.width || y > canvas.height) canvas.pan(x - canvas.width / 2, y - canvas.height / 2);
    const name = tile.name ?? `Row ${tile.row + 1}, column ${tile.column + 1}`;
    this.say(`${name}: ${describeLight(this.lights.get(tile.key), this.p)}${owed ? `, ${several(owed, "click")} to go` : ""}.`);
    canvas.redraw();
  }

  /** @param {number} times */
  pressCursor(times) {
    this.play(this.cursor, times);
    this.moveCursor(0, 0);
  }

  /** A polygon with round corners, of which a disc is the limit. @param {Tile} tile */
  outline(tile) {
    const { context } = this.canvas, size = 2 ** this.canvas.zoom, [x, y] = this.locate(tile);
    const corners = this.layout.corners || 4, turn = (2 * Math.PI) / corners;
    const rounding = this.layout.corners && !tile.isLamp ? 0.14 : 0.455, reach = ((0.455 - rounding) / Math.cos(turn / 2)) * size;
    context.beginPath();
    for (let i = 0; i < corners; i++)
      context.arc(x + reach * Math.cos((i + 0.5) * turn), y + reach * Math.sin((i + 0.5) * turn), rounding * size, i * turn, (i + 1) * turn);
    context.closePath();
  }

  /** @param {Tile} tile */
  drawTile(tile) {
    const { canvas, look: { colours, side }, layout: { goal } } = this, size = 2 ** canvas.zoom, [x, y] = this.locate(tile);
    const value = (goal || side === "lights" ? this.lights : this.clicks).get(tile.key) ?? 0;
    const owed = side === "lights" ? 0 : this.countOwed(tile.key), wanted = goal?.get(tile.key);
    this.outline(tile);
    for (const colour of value ? [colours[value]] : [colours[0], "#88888830"]) {
      canvas.context.fillStyle = colour;
      canvas.context.fill();
    }
    if (tile.name) canvas.write(tile.name, x, y - 0.28 * size, 0.2 * size, colours[value]);
    if (owed) canvas.drawDisc(x, y, 0.27 * size, colours[0], colours[owed], owed);
    else if (value && this.p > 2) canvas.write(value, x, y, 0.36 * size, colours[value]);
    if (wanted) canvas.drawDisc(x + 0.26 * size, y + 0.26 * size, 0.09 * size, colours[wanted], colours[0], "");
  }

  draw() {
    const { canvas, layout, look } = this, { context, width, height } = canvas;
    const size = 2 ** canvas.zoom, [left, top] = this.locate({ x: 0, y: 0 });
    Object.assign(context, { fillStyle: look.colours[0], strokeStyle: "#888888", lineWidth: 0.04 * size });
    context.fillRect(0, 0, width, height);
    for (const [from, to] of layout.wires) {
      context.moveTo(...this.locate(from));
      context.lineTo(...this.locate(to));
    }
    context.stroke();
    const tiles = layout.findTiles(-left / size, -top / size, (width - left) / size, (height - top) / size);
    for (const tile of tiles) if (size > 8 || this.clicks.get(tile.key) || this.lights.get(tile.key) || this.countOwed(tile.key)) this.drawTile(tile);
    // A light past the edge has no tile, so it gets a lamp on either side.
    const tiled = new Set(look.side === "lights" ? tiles.map((tile) => tile.key) : []);
    for (const [key, value] of layout.goal || look.side === "clicks" ? [] : this.lights) {
      const hasNumber = size >= NUMBERED_FROM && look.side === "both" && (this.countOwed(key) > 0 || (this.p > 2 && !!this.clicks.get(key)));
      if (value && !tiled.has(key)) canvas.drawLamp(...this.locate(layout.getTile(key)), value, hasNumber);
    }
    if (!this.cursor) return;
    this.outline(this.cursor);
    Object.assign(context, { strokeStyle: "#3584e4", lineWidth: 4 });
    context.stroke();
  }
}
