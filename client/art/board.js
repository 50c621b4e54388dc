// The board: a lane of 60 holes for each side, out along the top and home along the bottom, in groups of five.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {ReturnType<typeof measureBoard>} Board */

export const LAP = 60;
const PEG_COLOURS = [
  ["#ff8f7d", "#e0322f", "#5e0f14"],
  ["#a9d3ff", "#2f7fe0", "#102c52"],
  ["#b4f5b0", "#1f9d46", "#0a3d1a"],
];
// For each side: its lane, the way it has come on the first lap, and on the second.
const STAINS = [
  ["#6b3e1c1a", "#ee6a50a0", "#9c2430"],
  ["#6b3e1c1a", "#6db1ffc0", "#27528f"],
  ["#6b3e1c1a", "#58c878c0", "#1d6b38"],
];
const BURNT = "#3a200e";

/** @param {number} width @param {number} height @param {number} target the game hole @param {number} lanes */
export function measureBoard(width, height, target, lanes) {
  const pitch = width / 41.4;
  const [outer, lane] = (lanes > 2 ? [0.365, 0.12] : [0.33, 0.165]).map((part) => height * part);
  const radius = Math.min(pitch * 0.24, lane * 0.27);
  return { width, height, target, lanes, pitch, outer, lane, radius, first: pitch * 4.4, turn: pitch * 37.9 };
}

/** Holes 0 and -1 are where the pegs start. @param {Board} board @param {number} side @param {number} hole @returns {Point} */
export function holeAt(board, side, hole) {
  const { height, pitch, first, target } = board;
  const out = offCentre(board, side);
  if (hole >= target) return { x: pitch * 1.9, y: height / 2 + offCentre(board, (board.lanes - 1) / 2) };
  if (hole <= 0) return { x: pitch * (2.4 + hole), y: height / 2 - out };
  const index = (hole - 1) % LAP;
  const column = index < LAP / 2 ? index : LAP - 1 - index;
  const x = first + pitch * (column + Math.floor(column / 5) * 0.8);
  return { x, y: height / 2 + (index < LAP / 2 ? -out : out) };
}

/** Side 0 has the outer lane. @param {Board} board @param {number} side */
function offCentre({ outer, lane }, side) {
  return outer - side * lane;
}

/** The wood, with nothing on it. @param {CanvasRenderingContext2D} ctx @param {Board} board */
export function paintWood(ctx, board) {
  const { width, height } = board;
  const outline = new Path2D();
  outline.roundRect(1, 1, width - 2, height - 2, [
    height * 0.14,
    height * 0.42,
    height * 0.42,
    height * 0.14,
  ]);
  const wood = ctx.createLinearGradient(0, 0, width * 0.03, height);
  for (const [index, colour] of ["#e9c48b", "#dcae6e", "#d3a05f"].entries())
    wood.addColorStop(index / 2, colour);
  ctx.save();
  ctx.fillStyle = wood;
  ctx.fill(outline);
  ctx.clip(outline);
  paintGrain(ctx, board);
  for (const [colour, lineWidth] of /** @type {const} */ ([
    ["#fff3d655", 0.13],
    ["#6b3e1c", 0.085],
    ["#3a200e", 0.025],
  ])) {
    Object.assign(ctx, { strokeStyle: colour, lineWidth: height * lineWidth });
    ctx.stroke(outline);
  }
  ctx.restore();
  paintMarks(ctx, board);
}

/** @param {CanvasRenderingContext2D} ctx @param {Board} board */
function paintGrain(ctx, { width, height }) {
  for (let line = 0; line < 46; line++) {
    const whim = Math.abs(Math.sin(line * 12.9898) * 43.7) % 1; // uneven, yet the same every time
    ctx.beginPath();
    for (let along = 0; along <= 1.01; along += 0.02) {
      const wander = Math.sin(along * 5 + line * 0.13) * 0.06 + Math.sin(along * 17 + whim * 6) * 0.008;
      ctx.lineTo(along * width, height * (line / 40 - 0.07 + wander + whim * 0.02));
    }
    Object.assign(ctx, {
      strokeStyle: `rgb(120 66 22 / ${0.04 + whim * 0.15})`,
      lineWidth: 0.4 + whim * height * 0.012,
    });
    ctx.stroke();
  }
}

/** The numbers, the skunk line and the ring of the game hole. @param {CanvasRenderingContext2D} ctx @param {Board} board */
function paintMarks(ctx, board) {
  const { height, pitch, radius, target, turn } = board;
  const size = Math.max(8, Math.min(height * 0.13, pitch * 0.8));
  Object.assign(ctx, { font: `700 ${size}px Georgia, serif`, textAlign: "center", textBaseline: "middle" });
  Object.assign(ctx, { fillStyle: BURNT, strokeStyle: BURNT, lineWidth: Math.max(1, radius * 0.4) });
  const gameHole = holeAt(board, 0, target);
  ctx.fillText(String(target), gameHole.x, height / 2);
  // The skunk line is 30 short of the game hole, which is the turn, whether the game is one lap or two.
  ctx.fillText(`S ${target - 31}`, turn - size * 1.1, height / 2);
  ctx.beginPath();
  ctx.moveTo(turn + size * 0.4, height / 2);
  ctx.lineTo(board.width - height * 0.05, height / 2);
  ctx.moveTo(gameHole.x + radius * 2.2, gameHole.y);
  ctx.arc(gameHole.x, gameHole.y, radius * 2.2, 0, 2 * Math.PI);
  ctx.stroke();
}

/**
 * A side's lane and its holes, with the way so far stained: lightly on the first lap, fully on the second.
 * @param {CanvasRenderingContext2D} ctx @param {Board} board @param {number} side @param {number} score
 */
export function paintLane(ctx, board, side, score) {
  Object.assign(ctx, { lineCap: "round", lineJoin: "round", lineWidth: board.lane * 0.8 });
  const lapScore = Math.min(score, board.target - 1);
  for (const [index, holes] of [LAP, Math.min(lapScore, LAP), lapScore - LAP].entries()) {
    ctx.strokeStyle = STAINS[side][index];
    if (holes > 0) ctx.stroke(laneTo(board, side, holes));
  }
  for (let hole = -1; hole <= LAP; hole++) paintHole(ctx, holeAt(board, side, hole), board.radius);
  paintHole(ctx, holeAt(board, side, board.target), board.radius);
}

/** @param {Board} board @param {number} side @param {number} hole */
function laneTo(board, side, hole) {
  const [start, end, out] = [holeAt(board, side, 1), holeAt(board, side, hole), offCentre(board, side)];
  const path = new Path2D();
  path.moveTo(start.x - 0.1, start.y);
  if (hole > LAP / 2) {
    const room = Math.max(0, board.width - board.turn - board.height * 0.17); // none on a squeezed canvas
    path.ellipse(
      board.turn,
      board.height / 2,
      room * (out / offCentre(board, 0)),
      out,
      0,
      -Math.PI / 2,
      Math.PI / 2,
    );
  }
  path.lineTo(end.x, end.y);
  return path;
}

/** @param {CanvasRenderingContext2D} ctx @param {Point} point @param {number} radius */
function paintHole(ctx, { x, y }, radius) {
  disc(ctx, x, y + radius * 0.3, radius * 1.08, "#fff1d0aa");
  disc(ctx, x, y, radius, "#55301a");
  disc(ctx, x, y - radius * 0.15, radius * 0.8, "#1e0f06");
}

/**
 * The sides' pegs are round, diamonds and triangles, so that colour is not the only sign.
 * @param {CanvasRenderingContext2D} ctx @param {Point} point @param {number} size @param {number} side
 * @param {number} lift 0 in a hole, 1 at the top of a leap
 */
export function paintPeg(ctx, { x, y }, size, side, lift) {
  const [light, colour, dark] = PEG_COLOURS[side];
  disc(ctx, x + size * (0.3 + lift * 0.6), y + size * 0.4, size, "#1e0f0666");
  const [top, radius] = [y - size * (0.12 + lift * 0.9), size * (1 + lift * 0.4)];
  const shine = ctx.createRadialGradient(x - radius * 0.35, top - radius * 0.4, 0, x, top, radius * 1.25);
  for (const [index, stop] of [light, colour, dark].entries()) shine.addColorStop(index / 2, stop);
  ctx.beginPath();
  if (side === 0) ctx.arc(x, top, radius, 0, 2 * Math.PI);
  else {
    const [corners, reach] = side === 1 ? [4, radius * 1.25] : [3, radius * 1.45];
    for (let corner = 0; corner < corners; corner++) {
      const angle = (2 * Math.PI * corner) / corners;
      ctx.lineTo(x + Math.sin(angle) * reach, top - Math.cos(angle) * reach);
    }
  }
  ctx.closePath();
  Object.assign(ctx, { fillStyle: shine, strokeStyle: "#fffaf0", lineWidth: Math.max(1, size * 0.17) });
  ctx.fill();
  ctx.stroke();
}

/** @param {CanvasRenderingContext2D} ctx @param {number} x @param {number} y @param {number} radius @param {string} colour */
function disc(ctx, x, y, radius, colour) {
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
  ctx.fillStyle = colour;
  ctx.fill();
}
