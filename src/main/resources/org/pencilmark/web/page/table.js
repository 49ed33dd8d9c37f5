// Draws an exact cover as a table: a row for each option, a column for each item, and the links between the nodes.
import { COVER, TRY, UNCOVER } from "./replay.js";

const MARGIN = 12;
const HEADING = 30;
/** Rows and columns are named once each has so many pixels. */
const ROOM = 11;

/** Items whose names differ only in numbers, such as "5 in row 3", belong to one band of columns. */
function bandOf(name) {
  const words = name.replace(/\(\w+\)/g, "").match(/[a-z-]{3,}/g)?.filter(word => word !== "the").slice(0, 2).join(" ");
  return /^\d+ in /.test(name) ? `digit in ${words}` : words || (name.includes(" ") ? "clue" : "cell");
}

/** The items band by band, and within a band by house and then by digit. */
export function columnOrder(items) {
  const first = ["cell", "digit in row", "digit in column", "digit in box"];
  const bands = [...new Set([...first, ...items.map(bandOf)])];
  const keys = items.map(name => {
    const numbers = (name.match(/\d+/g) ?? []).map(Number);
    return [bands.indexOf(bandOf(name)), ...(/^\d+ in /.test(name) ? numbers.reverse() : numbers)];
  });
  const compare = (a, b) => keys[a].map((key, at) => key - (keys[b][at] ?? 0)).find(Boolean) ?? 0;
  return items.map((_, item) => item).sort(compare);
}

function palette(canvas) {
  const resolve = name => {
    canvas.style.color = `var(--${name})`;
    return [name, getComputedStyle(canvas).color];
  };
  return Object.fromEntries(["ink", "soft", "line", "accent", "good", "link", "sunken"].map(resolve));
}

/** With `closeUp`, only what is still linked is drawn, so that the table grows clearer as the search goes deeper. */
export function drawTable(canvas, replay, order, closeUp) {
  const { kind, subject } = replay.move();
  const item = kind === COVER || kind === UNCOVER ? subject : -1;
  const option = kind === TRY ? subject : (replay.isBranch() ? undefined : replay.chosen.at(-1)?.option) ?? -1;
  const isTouched = any => any === option || (kind === COVER && replay.blocks[any] === 1 && replay.options[any].allowed && replay.options[any].items.includes(item));
  const rows = replay.options.map((_, any) => any).filter(any => !closeUp || replay.isLinked(any) || isTouched(any));
  const columns = order.filter(any => !closeUp || !replay.covered[any] || any === item);

  const { clientWidth: width, clientHeight: height } = canvas;
  [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.font = `11px ${getComputedStyle(canvas).fontFamily}`;
  pen.textBaseline = "middle";

  const down = Math.min(26, (height - HEADING - MARGIN) / rows.length);
  const left = down >= ROOM ? 64 : MARGIN;
  const across = Math.min(40, (width - left - MARGIN) / columns.length);
  const sheet = {
    pen, replay, left, across, down, colours: palette(canvas),
    right: left + across * columns.length,
    bottom: HEADING + down * rows.length,
    x: new Map(columns.map((any, at) => [any, left + (at + 0.5) * across])),
    y: new Map(rows.map((any, at) => [any, HEADING + (at + 0.5) * down])),
    radius: Math.max(0.8, Math.min(4, across / 2.6, down / 2.6)),
  };
  const linked = rows.filter(replay.isLinked);
  drawBands(sheet, columns);
  drawNodes(sheet, rows, sheet.colours.line);
  drawLinks(sheet, linked, columns);
  drawNodes(sheet, linked, sheet.colours.accent, 0.3);
  drawNodes(sheet, replay.chosen.map(choice => choice.option).filter(any => sheet.y.has(any)), sheet.colours.good, 1, true);
  drawMove(sheet, item, option, rows.filter(isTouched));
  if (down >= ROOM) {
    pen.fillStyle = sheet.colours.soft;
    pen.textAlign = "right";
    rows.forEach(any => pen.fillText(replay.options[any].name, left - 6, sheet.y.get(any), left - 10));
  }
}

function drawBands({ pen, replay, colours, x, across, bottom }, columns) {
  const bands = columns.map(any => bandOf(replay.items[any]));
  const starts = columns.filter((_, at) => bands[at] !== bands[at - 1]);
  pen.textAlign = "center";
  starts.forEach((start, at) => {
    const from = x.get(start) - across / 2;
    const to = at + 1 < starts.length ? x.get(starts[at + 1]) - across / 2 : x.get(columns.at(-1)) + across / 2;
    pen.fillStyle = colours.sunken;
    if (at % 2 === 0) pen.fillRect(from, HEADING, to - from, bottom - HEADING);
    pen.fillStyle = colours.soft;
    const label = bandOf(replay.items[start]);
    if (pen.measureText(label).width < to - from) pen.fillText(label, (from + to) / 2, 13);
  });
  for (const item of columns.filter(any => !replay.covered[any])) {
    pen.fillStyle = item < replay.primary ? colours.ink : colours.line;
    pen.fillRect(x.get(item) - across * 0.4, HEADING - 7, across * 0.8, 4);
  }
}

function drawLinks({ pen, replay, colours, x, y, down }, linked, columns) {
  pen.beginPath();
  for (const option of linked) {
    const places = replay.options[option].items.map(item => x.get(item));
    pen.moveTo(Math.min(...places), y.get(option));
    pen.lineTo(Math.max(...places), y.get(option));
  }
  for (const item of columns) {
    const last = replay.optionsOf[item].findLast(replay.isLinked);
    if (last === undefined) continue;
    pen.moveTo(x.get(item), HEADING - 3);
    pen.lineTo(x.get(item), y.get(last));
  }
  Object.assign(pen, { strokeStyle: colours.accent, lineWidth: down < 3 ? 0.5 : 1, globalAlpha: 0.3 });
  pen.stroke();
  pen.globalAlpha = 1;
}

/** The nodes of chosen rows are square. */
function drawNodes({ pen, replay, x, y, radius }, options, colour, more = 0, isSquare = false) {
  const size = radius + more;
  pen.beginPath();
  for (const option of options) {
    for (const item of replay.options[option].items.filter(any => x.has(any))) {
      if (isSquare || size < 1.5) pen.rect(x.get(item) - size, y.get(option) - size, 2 * size, 2 * size);
      else pen.roundRect(x.get(item) - size, y.get(option) - size, 2 * size, 2 * size, size);
    }
  }
  pen.fillStyle = colour;
  pen.fill();
}

function drawMove(sheet, item, option, touched) {
  const { pen, colours, x, y, left, right, bottom } = sheet;
  pen.fillStyle = colours.link;
  if (x.has(item)) pen.fillRect(x.get(item) - 0.75, HEADING - 8, 1.5, bottom - HEADING + 8);
  if (y.has(option)) pen.fillRect(left, y.get(option) - 0.75, right - left, 1.5);
  drawNodes(sheet, touched, colours.link, 1.3);
}
