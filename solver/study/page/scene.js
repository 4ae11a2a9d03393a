// Renders a scene as SVG. The scene's text only ever becomes text nodes and attribute values, never markup.

const DEFAULT_ICON_PATH = "M-1 0a1 1 0 1 0 2 0a1 1 0 1 0 -2 0z";
// SVG paths within the square from -1 to 1. Any other noun gets the default, a disc; every icon also has a label.
const ICON_PATHS = new Map([
  ["button", "M-.8 0a.8 .8 0 1 0 1.6 0a.8 .8 0 1 0 -1.6 0zM-.5 0a.5 .5 0 1 0 1 0a.5 .5 0 1 0 -1 0z"],
  ["chair", "M-.65 -1h.35v.95h1v1.05h-.3v-.7h-.75v.7h-.3z"],
  ["lamp", "M-.4 -1h.8l.4 1h-.68v.75h.4v.25h-1.04v-.25h.4v-.75h-.68z"],
  ["box", "M-.85 -.4h1.3v1.25h-1.3zM-.85 -.4l.4 -.4h1.3l-.4 .4zM.45 -.4l.4 -.4v1.25l-.4 .4z"],
  ["cube", "M-.85 -.85h1.7v1.7h-1.7z"],
  ["cylinder", "M-.65 -.7v1.4a.65 .25 0 0 0 1.3 0v-1.4a.65 .25 0 0 0 -1.3 0a.65 .25 0 0 0 1.3 0a.65 .25 0 0 0 -1.3 0z"],
  ["picture", "M-1 -.75h2v1.5h-2zM-.75 .5l.5 -.8l.35 .5l.25 -.3l.4 .6z"],
  ["door", "M-.6 -1h1.2v2h-1.2zM.25 0h.15v.15h-.15z"],
  ["window", "M-.9 -.9h1.8v1.8h-1.8zM0 -.9v1.8M-.9 0h1.8"],
]);
// The fills of an object without a stated color. It is lighter where it is stacked on another object.
const [DEFAULT_FILL, STACKED_DEFAULT_FILL] = ["#d2c9b2", "#ebe5d6"];
const FONT_FAMILY = "Helvetica, Arial, sans-serif";
const FOCUS_RING_GAP = 6;
const INDEX_OFFSET_BY_KEY = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };
const measuringContext = document.createElement("canvas").getContext("2d");

function appendSvgElement(parent, tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return parent.appendChild(element);
}

// Converts a rectangle centered at (x, y) to the attributes of an SVG rect, enlarged by `padding` on each side.
function toRectAttributes({ x, y, width, height }, padding = 0) {
  return {
    x: x - width / 2 - padding,
    y: y - height / 2 - padding,
    width: width + 2 * padding,
    height: height + 2 * padding,
  };
}

// Appends `label` to `group`. A line that is too wide for the label in the browser's font is compressed.
function appendLabel(group, label, fontSize) {
  const labelGroup = appendSvgElement(group, "g", { class: "name", "aria-hidden": true });
  appendSvgElement(labelGroup, "rect", { ...toRectAttributes(label), class: "plate", rx: 6 });
  measuringContext.font = `${fontSize}px ${FONT_FAMILY}`;
  label.lines.forEach((line, lineIndex) => {
    const y = label.y + ((lineIndex + 0.5) / label.lines.length - 0.5) * label.height;
    const maxWidth = label.width - FOCUS_RING_GAP;
    const isTooWide = measuringContext.measureText(line).width > maxWidth;
    const compression = isTooWide && { textLength: maxWidth, lengthAdjust: "spacingAndGlyphs" };
    appendSvgElement(labelGroup, "text", { x: label.x, y, ...compression }, line);
  });
}

// Appends and returns one focusable group with `shape` and its label, so that a click on either selects the object.
function appendShape(svg, shape, fontSize, isStacked) {
  const { x, y, width, height, color, icon, name, label } = shape;
  const group = appendSvgElement(svg, "g", { class: "shape", role: "button", tabindex: 0, "aria-label": name });
  const bodyAttributes = { class: "body", fill: color ?? (isStacked ? STACKED_DEFAULT_FILL : DEFAULT_FILL) };
  if (icon === null) appendSvgElement(group, "rect", { ...toRectAttributes(shape), ...bodyAttributes });
  if (label) {
    appendSvgElement(group, "path", { class: "leader", d: `M${label.x} ${label.y}L${label.anchor.join(" ")}` });
    const anchorAttributes = { cx: label.anchor[0], cy: label.anchor[1], r: 4, fill: "#20242b" };
    if (icon === null && Math.min(width, height) > fontSize) appendSvgElement(group, "circle", anchorAttributes);
  }
  if (icon !== null) {
    appendSvgElement(group, "rect", { ...toRectAttributes(shape), class: "reach" });
    const transform = `translate(${x} ${y}) scale(${width / 2})`;
    appendSvgElement(group, "path", { d: ICON_PATHS.get(icon) ?? DEFAULT_ICON_PATH, ...bodyAttributes, transform });
  }
  if (label) appendLabel(group, label, fontSize);
  appendSvgElement(group, "rect", { ...toRectAttributes(shape, FOCUS_RING_GAP), class: "ring", rx: FOCUS_RING_GAP });
  return group;
}

// Replaces the content of `svg` with the stimulus, over `photographUrl` unless that is null.
// Returns the element of each of `shapes`.
export function drawScene(svg, { frame, floor, shapes, viewer, font: fontSize }, photographUrl) {
  svg.replaceChildren();
  svg.setAttribute("viewBox", Object.values(toRectAttributes(frame)).join(" "));
  svg.setAttribute("font-size", fontSize);
  svg.setAttribute("font-family", FONT_FAMILY);
  svg.classList.toggle("photographed", photographUrl !== null);
  appendSvgElement(svg, "rect", { class: "floor", ...toRectAttributes(floor), rx: 12 });
  if (photographUrl) {
    appendSvgElement(svg, "image", { href: photographUrl, ...toRectAttributes(floor), preserveAspectRatio: "none" });
  }
  const isCenterInside = (upper, lower) =>
    Math.abs(upper.x - lower.x) < lower.width / 2 && Math.abs(upper.y - lower.y) < lower.height / 2;
  const isStacked = (shape, index) => shapes.slice(0, index).some((previous) => isCenterInside(shape, previous));
  const shapeElements = shapes.map((shape, index) => appendShape(svg, shape, fontSize, isStacked(shape, index)));
  if (viewer) {
    appendSvgElement(svg, "path", { class: "viewer", d: `M${viewer.x} ${toRectAttributes(viewer).y}l22 40h-44z` });
    appendSvgElement(svg, "text", { x: viewer.x, y: viewer.y + fontSize / 2 }, "you");
  }
  return shapeElements;
}

// Returns the position of the pointer `event` as [x, y], in the coordinates of the scene in `svg`.
export function toScenePoint(svg, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM().inverse());
  return [x, y];
}

// Moves the focus to the next or previous shape, wrapping around: by x for the left and right arrow keys, and by y
// for up and down. Returns whether `key` is an arrow key.
export function moveFocus(key, shapes, shapeElements) {
  if (!(key in INDEX_OFFSET_BY_KEY)) return false;
  const [primaryAxis, secondaryAxis] = key === "ArrowLeft" || key === "ArrowRight" ? "xy" : "yx";
  const compareOnAxis = (axis, first, second) => shapes[first][axis] - shapes[second][axis];
  const sortedIndices = [...shapes.keys()].sort(
    (first, second) => compareOnAxis(primaryAxis, first, second) || compareOnAxis(secondaryAxis, first, second),
  );
  const focusedRank = sortedIndices.indexOf(shapeElements.indexOf(document.activeElement));
  const offset = INDEX_OFFSET_BY_KEY[key];
  const nextRank = focusedRank < 0 ? Math.min(offset, 0) : focusedRank + offset;
  shapeElements[sortedIndices.at(nextRank % sortedIndices.length)].focus();
  return true;
}
