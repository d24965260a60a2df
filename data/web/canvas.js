// The camera, the marks that are drawn, and what fingers, the mouse and keys do to a picture.
/* global floorDivide */
/* exported Canvas, CELL, HEX_ROW, log2 */
"use strict";

/** What the canvas shows. Places are in CSS pixels.
 * @typedef {object} Stage
 * @property {() => bigint[]} getBounds Its x, y, width and height in the picture, in cell widths.
 * @property {() => void} draw
 * @property {(x: number, y: number, times: number) => void} press
 * @property {(dx: number, dy: number) => void} [moveCursor] Without it, the arrow keys pan.
 * @property {(times: number) => void} [pressCursor]
 */

const CELL = 1n << 16n; // the camera's middle is kept in such parts of a cell
// Among hexagons, the middle of cell (x, y) is at (x + y/2, y·√3/2), so that its six neighbours are all 1 away.
const HEX_ROW = Math.sqrt(3) / 2, HEX_ROW_PARTS = BigInt(Math.round(HEX_ROW * Number(CELL)));
const LARGEST_ZOOM = 7.5;
const HANDY_ZOOM = 5; // smaller cells are hard to read and to tap
const SLOP = 8; // a pointer that moves less is tapping
/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {(a: bigint, b: bigint) => number} */
const ratio = (a, b) => Number((a << 32n) / b) / 2 ** 32;

/** @type {(number: bigint) => number} */
function log2(number) {
  const dropped = Math.max(4 * number.toString(16).length - 52, 0);
  return dropped + Math.log2(Number(number >> BigInt(dropped)));
}

/** For a place within half a row and half a column of a cell's middle: the way to the hexagon that it is in.
 * The square of a distance is dx² + dx·dy + dy². @type {(dx: number, dy: number) => number[]} */
function findHexagon(dx, dy) {
  if (Math.abs(2 * dx + dy) <= 1 && Math.abs(dx + 2 * dy) <= 1) return [0, 0];
  return Math.abs(dx) > Math.abs(dy) ? [Math.sign(dx), 0] : [0, Math.sign(dy)];
}

class Canvas {
  /** @param {HTMLCanvasElement} element */
  constructor(element) {
    this.element = element;
    this.context = /** @type {CanvasRenderingContext2D} */ (element.getContext("2d"));
    /** @type {Stage | null} */
    this.stage = null;
    this.isHexagonal = false;
    this.x = 0n;
    this.y = 0n;
    this.zoom = 0; // log2 of a cell's width in pixels
    /** What it keeps in sight as it is resized, until the user moves it. @type {bigint[] | null} */
    this.framed = null;
    this.width = 1;
    this.height = 1;
    this.density = 1;
    this.isDrawn = true;
    new ResizeObserver(() => this.redraw()).observe(element);
    this.listenToPointers();
    element.addEventListener("focus", () => element.matches(":focus-visible") && this.stage?.moveCursor?.(0, 0));
    element.addEventListener("keydown", (event) => this.takeKey(event) && event.preventDefault());
  }

  redraw() {
    if (this.isDrawn) requestAnimationFrame(() => this.draw());
    this.isDrawn = false;
  }

  draw() {
    const { element } = this;
    this.isDrawn = true;
    this.width = Math.max(element.clientWidth, 1);
    this.height = Math.max(element.clientHeight, 1);
    this.density = Math.min(devicePixelRatio, 2);
    element.width = Math.max(Math.round(this.width * this.density), 1);
    element.height = Math.max(Math.round(this.height * this.density), 1);
    this.fitFrame();
    element.classList.toggle("needs-zoom", !this.framed || this.zoom < HANDY_ZOOM);
    this.context.scale(this.density, this.density);
    this.stage?.draw();
  }

  fitFrame() {
    if (!this.framed) return;
    const [x, y, width, height] = this.framed;
    this.x = x * CELL + ((width - 1n) * CELL) / 2n;
    this.y = y * CELL + ((height - 1n) * CELL) / 2n;
    this.zoom = this.findZoom(this.framed);
  }

  /** @param {bigint[]} bounds */
  findZoom([, , width, height]) {
    return Math.min(Math.log2(0.9 * this.width) - log2(width), Math.log2(0.9 * this.height) - log2(height), LARGEST_ZOOM);
  }

  /** @param {bigint[]} [bounds] */
  frame(bounds) {
    this.framed = bounds ?? this.stage?.getBounds() ?? null;
    this.fitFrame();
    this.redraw();
  }

  /** A distance on the screen, in parts of a cell. @param {number} pixels */
  measure(pixels) {
    const whole = Math.floor(-this.zoom);
    return (BigInt(Math.round(pixels * 2 ** (20 - this.zoom - whole))) * CELL) << BigInt(whole - 20);
  }

  /** Where a rectangle of cells lies in the picture. As hexagons it leans, so it is wider, less the
   * depth to which its two sharp corners are empty. @type {(cells: bigint[], emptyDepth?: bigint) => bigint[]} */
  findBounds([x, y, width, height], emptyDepth = 0n) {
    if (!this.isHexagonal) return [x, y, width, height];
    const top = floorDivide(y * HEX_ROW_PARTS, CELL), bottom = -floorDivide((1n - y - height) * HEX_ROW_PARTS, CELL);
    return [x + (y + emptyDepth) / 2n, top, width + height / 2n - emptyDepth, bottom - top + 1n];
  }

  /** The middle of a cell, on the screen. @type {(x: bigint, y: bigint) => [number, number]} */
  locate(x, y) {
    const span = this.measure(4096), [across, down] = this.isHexagonal ? [x * CELL + (y * CELL) / 2n, y * HEX_ROW_PARTS] : [x * CELL, y * CELL];
    return [this.width / 2 + 4096 * ratio(across - this.x, span), this.height / 2 + 4096 * ratio(down - this.y, span)];
  }

  /** A place on the screen, as a column and a row, in parts of a cell. @type {(x: number, y: number) => bigint[]} */
  getPlace(x, y) {
    const across = this.x + this.measure(x - this.width / 2), down = this.y + this.measure(y - this.height / 2);
    const row = (down * CELL) / HEX_ROW_PARTS;
    return this.isHexagonal ? [across - row / 2n, row] : [across, down];
  }

  /** @type {(x: number, y: number) => bigint[]} */
  getCell(x, y) {
    const place = this.getPlace(x, y), cell = place.map((at) => floorDivide(at + CELL / 2n, CELL));
    const [dx, dy] = place.map((at, axis) => ratio(at - cell[axis] * CELL, CELL));
    return this.isHexagonal ? findHexagon(dx, dy).map((step, axis) => cell[axis] + BigInt(step)) : cell;
  }

  /** The columns (axis 0) or rows that cross the middle of the view and a margin, in a grid whose cells are `unit`
   * of ours wide. For each device pixel, `shown` says which of those it is in, and `parts` how far from its middle.
   * @param {number} axis @param {bigint} unit @param {number} margin */
  findLines(axis, unit, margin) {
    const size = unit * CELL, pixels = (axis ? this.element.height : this.element.width) + 2 * margin;
    const scale = this.density * (axis && this.isHexagonal ? HEX_ROW : 1);
    const edge = this.getPlace(this.width / 2, this.height / 2)[axis] - this.measure(pixels / scale / 2) + size / 2n;
    const first = floorDivide(edge, size), start = ratio(edge - first * size, size);
    const step = ratio(this.measure(4096), size) / 4096 / scale;
    const places = Float64Array.from({ length: pixels }, (_, pixel) => start + (pixel + 0.5) * step);
    /** @type {number[]} */
    const offsets = [];
    const shown = Int32Array.from(places, (place) => (Math.floor(place) === offsets.at(-1) ? offsets.length : offsets.push(Math.floor(place))) - 1);
    return { first, offsets, shown, step, parts: places.map((place) => (place % 1) - 0.5) };
  }

  /** The lines in sight of such a grid, and for each device pixel, which of their crossings it shows. @param {bigint} unit */
  findCells(unit) {
    const { width, height } = this.element, cell = this.density * 2 ** (this.zoom + log2(unit));
    const lean = this.isHexagonal ? 0.5 / HEX_ROW : 0, isShaped = this.isHexagonal && cell > 2;
    const above = isShaped ? Math.ceil(cell) : 0, aside = above + Math.ceil((lean * height) / 2);
    const columns = this.findLines(0, unit, aside), rows = this.findLines(1, unit, above);
    const shown = new Int32Array(width * height), stride = columns.offsets.length;
    for (let y = 0, i = 0; y < height; y++) {
      const shift = aside - lean * (y + 0.5 - height / 2), left = Math.round(shift), start = rows.shown[above + y] * stride;
      for (let x = left; x < left + width; x++, i++) {
        shown[i] = start + columns.shown[x];
        if (!isShaped) continue;
        const way = findHexagon(columns.parts[x] + (shift - left) * columns.step, rows.parts[above + y]);
        shown[i] += way[0] + way[1] * stride;
      }
    }
    return { columns, rows, shown };
  }

  /** @type {(dx: number, dy: number) => void} */
  pan(dx, dy) {
    this.x += this.measure(dx);
    this.y += this.measure(dy);
    this.framed = null;
    this.redraw();
  }

  /** Keeps a place where it is. @param {number} octaves */
  zoomBy(octaves, x = this.width / 2, y = this.height / 2) {
    if (!this.stage) return;
    const least = Math.min(this.findZoom(this.stage.getBounds()) - 2, this.zoom);
    this.pan(x - this.width / 2, y - this.height / 2);
    this.zoom = Math.min(Math.max(this.zoom + octaves, least), LARGEST_ZOOM);
    this.pan(this.width / 2 - x, this.height / 2 - y);
  }

  listenToPointers() {
    const { element } = this;
    /** @type {Map<number, [number, number]>} */
    const down = new Map();
    let isTap = false;
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    element.addEventListener("pointerdown", (event) => {
      element.setPointerCapture(event.pointerId);
      isTap = down.set(event.pointerId, [event.offsetX, event.offsetY]).size === 1;
    });
    element.addEventListener("pointermove", ({ pointerId, offsetX: x, offsetY: y }) => {
      const last = down.get(pointerId), other = [...down].find(([id]) => id !== pointerId)?.[1];
      if (!last || (isTap &&= Math.hypot(x - last[0], y - last[1]) < SLOP)) return;
      down.set(pointerId, [x, y]);
      this.pan((last[0] - x) / down.size, (last[1] - y) / down.size);
      if (!other) return;
      const before = Math.hypot(last[0] - other[0], last[1] - other[1]), now = Math.hypot(x - other[0], y - other[1]);
      this.zoomBy(Math.log2((now + 1) / (before + 1)), (x + other[0]) / 2, (y + other[1]) / 2);
    });
    element.addEventListener("pointercancel", (event) => down.delete(event.pointerId));
    element.addEventListener("pointerup", (event) => {
      if (down.delete(event.pointerId) && isTap) this.stage?.press(event.offsetX, event.offsetY, event.button === 2 ? -1 : 1);
    });
    element.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoomBy(-event.deltaY / (event.deltaMode ? 8 : event.ctrlKey ? 60 : 240), event.offsetX, event.offsetY);
    }, { passive: false });
  }

  /** @type {(event: KeyboardEvent) => boolean} */
  takeKey({ key, ctrlKey, altKey, metaKey }) {
    const { stage } = this, arrow = ARROWS[key];
    if (!stage || ctrlKey || altKey || metaKey) return false;
    if (arrow && stage.moveCursor) stage.moveCursor(...arrow);
    else if (arrow) this.pan(60 * arrow[0], 60 * arrow[1]);
    else if (["+", "=", "-"].includes(key)) this.zoomBy(key === "-" ? -1 : 1);
    else if (key === "0") this.frame();
    else if ([" ", "Enter", "Backspace"].includes(key)) stage.pressCursor?.(key === "Backspace" ? -1 : 1);
    else return false;
    return true;
  }

  /** @type {(text: string | number, x: number, y: number, size: number, paper: string) => void} */
  write(text, x, y, size, paper) {
    const { context } = this, [red, green, blue] = [1, 3, 5].map((at) => parseInt(paper.slice(at, at + 2), 16));
    size /= Math.max(0.5 * `${text}`.length, 1);
    context.fillStyle = 0.3 * red + 0.59 * green + 0.11 * blue > 140 ? "#000000d0" : "#fffffff0";
    context.font = `${size}px system-ui, sans-serif`;
    context.textAlign = "center";
    if (size >= 7) context.fillText(`${text}`, x, y + 0.35 * size);
  }

  /** A disc with a rim, and a number in it.
   * @type {(x: number, y: number, radius: number, paper: string, rim: string, text: string | number) => void} */
  drawDisc(x, y, radius, paper, rim, text) {
    const { context } = this;
    Object.assign(context, { fillStyle: paper, strokeStyle: rim, lineWidth: Math.max(radius / 7, 1.5) });
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fill();
    context.stroke();
    this.write(text, x, y, 1.2 * radius, paper);
  }

  /** A light that shows on clicks of any colour. If its cell has a number, it stands in a corner.
   * @type {(x: number, y: number, value: number, hasNumber?: boolean) => void} */
  drawLamp(x, y, value, hasNumber) {
    const size = 2 ** this.zoom, aside = hasNumber ? 0.3 * size : 0, { context } = this;
    const [left, top] = this.isHexagonal ? [x, y - 1.2 * aside] : [x + aside, y - aside];
    const radius = Math.min(Math.max(0.17 * size, value > 1 ? 8 : 6), 16), reach = aside ? 2.2 * radius : 30;
    if (!(Math.abs(x) + Math.abs(y) < 1e5)) return;
    const halo = context.createRadialGradient(left, top, 0, left, top, reach);
    halo.addColorStop(0, "#ffc233d0");
    halo.addColorStop(1, "#ffc23300");
    context.fillStyle = halo;
    context.fillRect(left - reach, top - reach, 2 * reach, 2 * reach);
    this.drawDisc(left, top, radius, "#ffd84d", "#1a1405", value > 1 ? value : "");
  }
}
