// Lets the wheel zoom a drawing, and a drag pan it.

const CLOSEST = 6;
const LEAST_DRAG = 6; // pixels; anything shorter is a click

/** Where the pointer is, in the drawing's own units. */
export function drawingPoint(node, { clientX, clientY }) {
  return new DOMPoint(clientX, clientY).matrixTransform(node.getScreenCTM().inverse());
}

export function zoomable(node, whole) {
  const clamp = (value, least, most) => Math.max(least, Math.min(most, value));
  let [left, top, zoom] = [whole.x, whole.y, 1];
  let grip = null;

  function look(x, y) {
    const [width, height] = [whole.width / zoom, whole.height / zoom];
    left = clamp(x, whole.x, whole.x + whole.width - width);
    top = clamp(y, whole.y, whole.y + whole.height - height);
    node.setAttribute("viewBox", `${left} ${top} ${width} ${height}`);
    node.classList.toggle("zoomed", zoom > 1);
  }

  function onWheel(event) {
    event.preventDefault();
    const { x, y } = drawingPoint(node, event);
    const before = zoom;
    zoom = clamp(zoom * 2 ** (-clamp(event.deltaY, -150, 150) / 400), 1, CLOSEST);
    look(x - ((x - left) * before) / zoom, y - ((y - top) * before) / zoom);
  }

  node.addEventListener("wheel", onWheel, { passive: false });
  node.addEventListener("pointerdown", (event) => {
    grip = { at: drawingPoint(node, event), from: [event.clientX, event.clientY], dragged: false };
  });
  node.addEventListener("pointermove", (event) => {
    if (!grip || !event.buttons || zoom === 1) return;
    grip.dragged ||= Math.hypot(event.clientX - grip.from[0], event.clientY - grip.from[1]) > LEAST_DRAG;
    const { x, y } = drawingPoint(node, event);
    if (grip.dragged) look(left + grip.at.x - x, top + grip.at.y - y);
  });
  node.addEventListener("click", (event) => grip?.dragged && event.stopPropagation());
  look(left, top);
}
