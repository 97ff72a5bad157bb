// @ts-check
// Plays the sounds that the simulator sends. The Mute button shows only if it has sound to send.

const button = /** @type {HTMLButtonElement} */ (document.querySelector("button"));
const speaker = new Speaker();

const socket = new WebSocket(`ws://${location.host}/sound`);
socket.binaryType = "arraybuffer";
socket.onopen = () => (button.hidden = false);
socket.onclose = () => (button.hidden = true);
socket.onmessage = ({ data }) => speaker.play(data);

/** @param {boolean} muted */
function setMuted(muted) {
  button.ariaPressed = String(muted);
  speaker.setMuted(muted);
}

// The choice is kept in a cookie, because localStorage would forget it when the port changes.
button.onclick = () => {
  setMuted(button.ariaPressed !== "true");
  document.cookie = `glowpop-muted=${button.ariaPressed}; max-age=31536000; samesite=strict`;
  button.blur(); // Enter and Space are the game's
};
setMuted(document.cookie.includes("glowpop-muted=true"));
