// The mathematics of the viewer: any window of seed·g^m, exact at any depth.
//
// Mod a prime p, g^p = g(x^p, y^p). So if m has the digits d0, d1, … in base p, then g^m is
// g^d0 times a copy of g^(m div p) that is spread p apart, and a window needs only a smaller window
// of that copy. Mod p^k the same holds of g^(p^(k−1)), and any other modulus is a product of those.
/* exported Pattern, floorDivide, gridFromRows, multiply */
"use strict";

/** @typedef {{x: number, y: number, width: number, height: number, cells: Uint16Array}} Grid */
/** @typedef {[dx: number, dy: number, weight: number]} Term */
/** @typedef {{first: bigint, offsets: number[]}} Lines Rising columns or rows, from the first. */
/** @typedef {[x: bigint, y: bigint, value: number]} Cell */

const MOST_LISTED_CELLS = 400;
const MOST_KEPT_POWERS = 64;
const MOST_PLAIN_POWER = 201n; // a large seed is live up to power 200, and its lights are one more
const LARGE_SEED = 100; // cells

/** @type {(a: bigint, b: bigint) => bigint} */
const floorDivide = (a, b) => (a < 0n ? (a - b + 1n) / b : a / b);

/** @type {(first: bigint, count: number) => Lines} */
const runOfLines = (first, count) => ({ first, offsets: Array.from({ length: count }, (_, i) => i) });

/** @type {(rows: number[][], modulus: number) => Grid} */
function gridFromRows(rows, modulus) {
  const cells = Uint16Array.from(rows.flat(), (value) => value % modulus);
  return { x: 0, y: 0, width: rows[0].length, height: rows.length, cells };
}

/** @type {(move: Term[], axis: 0 | 1) => number} */
const reachOf = (move, axis) => Math.max(0, ...move.map((term) => Math.abs(term[axis])));

/** @type {(grid: Grid, move: Term[], modulus: number, times?: number) => Grid} */
function multiply(grid, move, modulus, times = 1) {
  const across = reachOf(move, 0), down = reachOf(move, 1);
  for (let done = 0; done < times; done++) {
    const width = grid.width + 2 * across, height = grid.height + 2 * down;
    const sums = new Int32Array(width * height), cells = new Uint16Array(width * height);
    for (const [dx, dy, weight] of move)
      for (let row = 0, from = 0; row < grid.height; row++)
        for (let to = (row + down + dy) * width + across + dx, end = to + grid.width; to < end; to++)
          sums[to] += weight * grid.cells[from++];
    for (let i = 0; i < cells.length; i++) cells[i] = sums[i] % modulus;
    grid = { x: grid.x - across, y: grid.y - down, width, height, cells };
  }
  return grid;
}

/** @type {Map<string, Map<number, Grid>>} */
const keptPowers = new Map();

/** g^exponent, from the nearest lower power that is kept.
 * @type {(move: Term[], modulus: number, exponent: number) => Grid} */
function powerOfMove(move, modulus, exponent) {
  const key = `${modulus} ${move}`;
  let kept = keptPowers.get(key);
  if (!kept || kept.size > MOST_KEPT_POWERS) keptPowers.set(key, (kept = new Map()));
  const lower = Math.max(0, ...[...kept.keys()].filter((other) => other <= exponent));
  const power = multiply(kept.get(lower) ?? gridFromRows([[1]], modulus), move, modulus, exponent - lower);
  kept.set(exponent, power);
  return power;
}

/** @type {(grid: Grid) => Cell[]} */
function listCells({ x, y, width, cells }) {
  /** @type {Cell[]} */
  const list = [];
  for (let i = 0; i < cells.length && list.length <= MOST_LISTED_CELLS; i++)
    if (cells[i]) list.push([BigInt(x + (i % width)), BigInt(y + Math.floor(i / width)), cells[i]]);
  return list;
}

/** Adds up the cells that share a place. @type {(list: Cell[], modulus: number) => Cell[]} */
function combine(list, modulus) {
  /** @type {Map<string, Cell>} */
  const sums = new Map();
  for (const [x, y, value] of list) {
    const key = `${x.toString(16)} ${y.toString(16)}`;
    sums.set(key, [x, y, (value + (sums.get(key)?.[2] ?? 0)) % modulus]);
  }
  return [...sums.values()].filter((cell) => cell[2]);
}

/** A pattern mod a power of one prime: the product of kernels[i], spread prime^i apart. */
class Tower {
  /** @param {number} prime @param {number} modulus @param {Grid[]} kernels */
  constructor(prime, modulus, kernels) {
    this.prime = prime;
    this.modulus = modulus;
    this.kernels = kernels;
  }

  /** The cells where the lines cross, row by row, without the kernels below a level.
   * @type {(level: number, columns: Lines, rows: Lines) => Uint16Array} */
  sample(level, columns, rows) {
    const { prime: p, modulus } = this, kernel = this.kernels[level];
    const cells = new Uint16Array(columns.offsets.length * rows.offsets.length);
    const isTop = level === this.kernels.length - 1;
    const across = this.findSources(columns, kernel.x, kernel.width, isTop);
    const down = this.findSources(rows, kernel.y, kernel.height, isTop);
    const above = isTop ? Uint16Array.of(1) : this.sample(level + 1, across.lines, down.lines);
    const stride = across.lines.offsets.length, { places, firsts, lasts } = across;
    for (let row = 0, i = 0; row < rows.offsets.length; row++)
      for (let column = 0; column < places.length; column++) {
        let sum = 0;
        for (let v = down.firsts[row]; v <= down.lasts[row]; v++) {
          const start = (down.places[row] - p * v) * kernel.width + places[column];
          for (let u = firsts[column]; u <= lasts[column]; u++)
            sum += above[v * stride + u] * kernel.cells[start - p * u];
        }
        cells[i++] = sum % modulus;
      }
    return cells;
  }

  /** Line u of the level above puts a copy of the kernel at p·u. This finds the lines whose copies
   * reach each of ours, and our places in the first copy. Above the top there is just one cell.
   * @param {Lines} lines @param {number} start @param {number} length @param {boolean} isTop */
  findSources(lines, start, length, isTop) {
    const p = this.prime, place = lines.first - BigInt(start);
    const first = isTop ? 0n : floorDivide(place - BigInt(length), BigInt(p)) + 1n;
    const shift = Number(place - first * BigInt(p)), places = lines.offsets.map((at) => at + shift);
    const firsts = Int32Array.from(places, (at) => (isTop ? +(at < 0 || at >= length) : Math.floor((at - length) / p) + 1));
    const lasts = Int32Array.from(places, (at) => (isTop ? 0 : Math.floor(at / p)));
    return { lines: runOfLines(first, Math.max(lasts[lasts.length - 1] + 1, 1)), places, firsts, lasts };
  }

  /** Its cells that are not 0, or null if they are many. @returns {Cell[] | null} */
  list() {
    /** @type {Cell[]} */
    let list = [[0n, 0n, 1]];
    const p = BigInt(this.prime);
    for (const kernel of [...this.kernels].reverse()) {
      const terms = listCells(kernel);
      if (Math.max(terms.length, list.length) > MOST_LISTED_CELLS) return null;
      list = list.flatMap(([x, y, value]) => terms.map(
        /** @returns {Cell} */ ([dx, dy, weight]) => [p * x + dx, p * y + dy, (value * weight) % this.modulus]));
      if (terms.length > 1) list = combine(list, this.modulus);
    }
    return list.length > MOST_LISTED_CELLS ? null : list;
  }
}

/** seed(x^q, y^q)·g^exponent, where q = modulus^steps. With any steps, the modulus is prime. */
class Pattern {
  /** @param {number[][]} seed @param {Term[]} move @param {number} modulus
   * @param {number} steps @param {bigint} exponent */
  constructor(seed, move, modulus, steps, exponent) {
    const q = BigInt(modulus) ** BigInt(steps);
    const across = exponent * BigInt(reachOf(move, 0)), down = exponent * BigInt(reachOf(move, 1));
    this.modulus = modulus;
    this.bounds = [-across, -down, BigInt(seed[0].length - 1) * q + 2n * across + 1n,
      BigInt(seed.length - 1) * q + 2n * down + 1n];
    /** Each with the multiple that is 1 mod its own modulus, and 0 mod the others.
     * @type {[Tower, number][]} */
    this.parts = [];
    for (let p = 2, rest = modulus; rest > 1; p++) {
      let part = 1;
      for (; rest % p === 0; rest /= p) part *= p;
      if (part === 1) continue;
      let weight = modulus / part;
      while (weight % part !== 1) weight += modulus / part;
      this.parts.push([new Tower(p, part, Pattern.findKernels(seed, move, p, part, steps, exponent)), weight]);
    }
  }

  /** @param {number[][]} seed @param {Term[]} move @param {number} p @param {number} modulus
   * @param {number} steps @param {bigint} exponent @returns {Grid[]} */
  static findKernels(seed, move, p, modulus, steps, exponent) {
    // Each cell would sum over much of a large seed, so that is multiplied out while it is cheap to.
    if (steps === 0 && exponent <= MOST_PLAIN_POWER && seed.length * seed[0].length > LARGE_SEED)
      return [multiply(gridFromRows(seed, modulus), move, modulus, Number(exponent))];
    const powers = [Number(exponent % BigInt(modulus))];
    for (let rest = exponent / BigInt(modulus); rest > 0n || powers.length <= steps; rest /= BigInt(p))
      powers.push(Number(rest % BigInt(p)) * (modulus / p));
    const rising = [...new Set(powers)].sort((a, b) => a - b);
    const found = new Map(rising.map((power) => [power, powerOfMove(move, modulus, power)]));
    const kernels = powers.map((power) => /** @type {Grid} */ (found.get(power)));
    if (seed.flat().join() !== "1") kernels[steps] = multiply(gridFromRows(seed, modulus), move, modulus, powers[steps]);
    return kernels;
  }

  /** @type {(x: bigint, y: bigint, width: number, height: number) => Grid} */
  window(x, y, width, height) {
    const cells = new Uint16Array(width * height);
    for (const [tower, weight] of this.parts)
      tower.sample(0, runOfLines(x, width), runOfLines(y, height))
        .forEach((value, i) => (cells[i] = (cells[i] + value * weight) % this.modulus));
    return { x: 0, y: 0, width, height, cells };
  }

  /** Its cells that are not 0, or null if they are many. @returns {Cell[] | null} */
  list() {
    /** @type {Cell[]} */
    const all = [];
    for (const [tower, weight] of this.parts) {
      const list = tower.list();
      if (!list) return null;
      for (const [x, y, value] of list) all.push([x, y, value * weight]);
    }
    return combine(all, this.modulus);
  }
}
