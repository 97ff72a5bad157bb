// @ts-check
// Paints the framebuffer's own bytes, and sends back fingers and keys. The game is not in here.

/** @typedef {{Offset: number, Length: number}} Channel */
/** @typedef {{Width: number, Height: number, Format: {Bytes: number, Red: Channel, Green: Channel, Blue: Channel, Alpha: Channel}}} Mode */

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const caption = /** @type {HTMLElement} */ (document.querySelector("p"));
const keys = /** @type {HTMLElement} */ (document.querySelector("ul"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
const socket = new WebSocket(`ws://${location.host}/ws`);
socket.binaryType = "arraybuffer";

/** @type {Mode} */
let mode;

socket.onmessage = ({ data }) => {
  if (typeof data !== "string") return paint(data);
  const hello = JSON.parse(data);
  mode = hello.mode;
  canvas.width = mode.Width;
  canvas.height = mode.Height;
  canvas.style.setProperty("--shape", String(mode.Width / mode.Height));
  caption.textContent = `${hello.about} · ${hello.name}`;
  keys.hidden = !hello.keys;
};

socket.onclose = () => {
  document.body.className = "ended";
  caption.textContent = "The simulator has ended. Start it again, and this page will reconnect.";
  reloadWhenBack();
};

/** Asks with fetch, because browsers delay a WebSocket that has failed many times. */
function reloadWhenBack() {
  setTimeout(() => fetch("/", { cache: "no-store" }).then(() => location.reload(), reloadWhenBack), 300);
}

// A browser may keep a page that was left, for its Back button, with a finger still down.
window.onpagehide = () => socket.close();
window.onpageshow = (event) => {
  if (event.persisted) location.reload();
};

/** Returns a function that takes a channel from a pixel, as 0 to 255. @param {Channel} channel */
function reader({ Offset, Length }) {
  const top = 2 ** Length - 1;
  /** @param {number} pixel */
  return (pixel) => (Length ? (((pixel >>> Offset) & top) * 255) / top : 255);
}

/** @param {ArrayBuffer} message */
function paint(message) {
  const { Bytes, Red, Green, Blue, Alpha } = mode.Format;
  const [red, green, blue, alpha] = [Red, Green, Blue, Alpha].map(reader);
  const bytes = new Uint8Array(message, 4);
  const rows = new ImageData(mode.Width, bytes.length / Bytes / mode.Width);
  const out = rows.data;
  for (let from = 0, to = 0; from < bytes.length; from += Bytes, to += 4) {
    let pixel = 0;
    for (let i = 0; i < Bytes; i++) pixel |= bytes[from + i] << (8 * i);
    out[to] = red(pixel);
    out[to + 1] = green(pixel);
    out[to + 2] = blue(pixel);
    out[to + 3] = alpha(pixel);
  }
  context.putImageData(rows, 0, new DataView(message).getUint32(0, true));
}

/** @param {Action} action */
function send(action) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(action));
}

watchPointers(canvas, send);
watchKeys(send);
