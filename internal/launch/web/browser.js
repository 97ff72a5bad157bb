// @ts-check
// Starts the Go program, and gives it the browser's devices. It knows nothing of what that program does.

const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
const message = /** @type {HTMLElement} */ (document.querySelector("p"));
const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
const speaker = new Speaker();

// Unlike a timer, a message has no minimum delay.
const turns = new MessageChannel();
/** @type {(() => void)[]} */
const waiting = [];
turns.port1.onmessage = () => waiting.shift()?.();

/** Everything that the Go program calls. It is a var, so that it is a property of the window. */
var browser = {
  /** @param {string} title */
  setTitle(title) {
    document.title = canvas.ariaLabel = title;
  },

  /** Returns the width and the height in real pixels. */
  windowSize() {
    const { width, height } = canvas.getBoundingClientRect();
    return [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
  },

  /** @param {ImageData} image @param {number} x @param {number} y @param {number} width @param {number} height */
  paint(image, x, y, width, height) {
    if (canvas.width !== image.width) canvas.width = image.width;
    if (canvas.height !== image.height) canvas.height = image.height;
    context.putImageData(image, 0, 0, x, y, width, height);
  },

  /** @param {Uint8Array<ArrayBuffer>} sound */
  play: (sound) => speaker.play(sound.buffer),

  /** Calls a function after the browser has handled any input. @param {() => void} resume */
  soon(resume) {
    waiting.push(resume);
    turns.port2.postMessage(null);
  },

  /** Returns an exception as a value, because Go would panic. @param {string} method @param {...(string|number)} args */
  callStorage(method, ...args) {
    try {
      return { value: localStorage[method](...args) };
    } catch (error) {
      return { error: String(error) };
    }
  },

  /** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
  download(name, bytes) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
  },

  /** Shows a text above the program, until the next tap. @param {string} text */
  say(text) {
    message.textContent = text;
    message.hidden = false;
  },

  /** @param {string} keyPrefix @param {(json: string) => void} onAction @param {() => void} onWindowChange @param {() => void} onDataChange */
  listen(keyPrefix, onAction, onWindowChange, onDataChange) {
    // This tab merges another tab's changes only when the user next uses it. A merge also writes.
    // So if each tab merged immediately, the two would never stop.
    let dataHasChanged = false;
    window.onstorage = ({ key }) => (dataHasChanged ||= key === null || key.startsWith(keyPrefix));
    const catchUp = () => {
      if (dataHasChanged) onDataChange();
      dataHasChanged = false;
    };
    /** @param {Action} action */
    const send = (action) => {
      catchUp();
      onAction(JSON.stringify(action));
    };
    watchPointers(canvas, send);
    watchKeys(send);
    window.onpointerdown = () => (message.hidden = true);

    // A window that is being dragged to a new size is only stretched, because drawing it again is slow.
    let timer = 0;
    window.onresize = () => {
      clearTimeout(timer);
      timer = setTimeout(onWindowChange, 100);
    };
    document.onvisibilitychange = onWindowChange;
  },
};

async function run() {
  const packed = /** @type {HTMLElement} */ (document.querySelector("#program")).textContent;
  const zipped = await fetch(`data:application/gzip;base64,${packed}`);
  const program = await new Response(zipped.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const go = new Go(); // from Go's own wasm_exec.js
  const { instance } = await WebAssembly.instantiate(program, go.importObject);
  message.hidden = true;
  await go.run(instance);
  window.onpointerdown = null;
}

window.onhashchange = () => location.reload(); // the link is read only at the start
run().then(
  () => browser.say("The program has stopped. Reload the page to go on."),
  (error) => browser.say(`The program cannot start. It needs a browser from 2023 or later, with WebAssembly. (${error})`),
);
