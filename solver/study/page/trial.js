// One presentation of one trial, and the measurement of its response time.

import { drawScene, moveFocus, toScenePoint } from "./scene.js";
import { getElement, getInputType, isRepeatedClick, setMessage, showScreens, waitForClick } from "./screens.js";

// A faster selection is ignored, since nobody can read the description and choose in less time.
const MIN_RESPONSE_TIME_MS = 150;
// After this time without input, the hearer may have left, and the next input may come from another person.
const IDLE_TIMEOUT_MS = 120_000;

// Shows the pause screen and then the trial. Resolves to the answer, or to null if the page is hidden or the idle
// timeout expires. The response time starts at the frame that shows the scene and the description, and accumulates
// over interrupted presentations of the same trial.
export async function presentTrial({ token, text, scene }, photographUrl, { loadItem, saveItem }) {
  const shapeElements = drawScene(getElement("scene"), scene, photographUrl);
  showScreens("pause", "takeover");
  getElement("show").focus({ preventScroll: true });
  let idleTimer;
  const startIdleTimer = (onTimeout) => (idleTimer = setTimeout(onTimeout, IDLE_TIMEOUT_MS, null));
  const showEvent = await Promise.race([waitForClick("show"), new Promise(startIdleTimer)]);
  clearTimeout(idleTimer);
  if (!showEvent) return null;

  await new Promise(requestAnimationFrame);
  setMessage("notice", "");
  getElement("description").textContent = text;
  getElement("hint").hidden = getInputType(showEvent) !== "keyboard";
  showScreens("trial");
  getElement("description").focus();
  const startTime = performance.now();
  const previous = loadItem("shown")?.token === token ? loadItem("shown") : { ms: 0, showings: 0 };
  const getExposure = (endTime) => ({ token, ms: previous.ms + endTime - startTime, showings: previous.showings + 1 });
  // Saved immediately, so that this presentation is counted even if the browser is killed.
  saveItem("shown", getExposure(startTime));

  const abortController = new AbortController();
  const addListener = (target, type, listener) =>
    target.addEventListener(type, listener, { signal: abortController.signal });
  const answer = await new Promise((resolve) => {
    const interruptTrial = () => {
      saveItem("shown", getExposure(performance.now()));
      resolve(null);
    };
    const selectShape = (shapeIndex, event) => {
      if (event.timeStamp - startTime < MIN_RESPONSE_TIME_MS || isRepeatedClick(event)) return;
      const { ms, showings } = getExposure(event.timeStamp);
      const input = getInputType(event);
      const point = photographUrl && input !== "keyboard" ? toScenePoint(getElement("scene"), event) : null;
      resolve({ token, shape: shapeIndex, point, seconds: ms / 1000, showings, input });
    };
    const isActivationKey = (event) => ["Enter", " "].includes(event.key) && !event.repeat;
    shapeElements.forEach((element, shapeIndex) => {
      addListener(element, "click", (event) => selectShape(shapeIndex, event));
      addListener(element, "keydown", (event) => isActivationKey(event) && selectShape(shapeIndex, event));
    });
    addListener(window, "keydown", (event) => {
      if (moveFocus(event.key, scene.shapes, shapeElements)) event.preventDefault();
    });
    addListener(window, "pagehide", interruptTrial);
    addListener(document, "visibilitychange", () => document.hidden && interruptTrial());
    startIdleTimer(interruptTrial);
  });
  abortController.abort();
  clearTimeout(idleTimer);
  showScreens("loading");
  return answer;
}
