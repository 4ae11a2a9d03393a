// Helpers for switching between the page's screens and for handling its buttons.

const SCREEN_IDS = ["loading", "welcome", "pause", "trial", "questionnaire", "thanks", "takeover"];

export const getElement = (id) => document.getElementById(id);
export const sleep = (durationMs) => new Promise((resolve) => setTimeout(resolve, durationMs));

// Shows the screens with `visibleIds`, hides all others, and scrolls to the top.
export function showScreens(...visibleIds) {
  for (const id of SCREEN_IDS) getElement(id).hidden = !visibleIds.includes(id);
  scrollTo(0, 0);
}

// Sets the text of the element with `id`, and hides the element if `text` is empty.
export function setMessage(id, text) {
  getElement(id).textContent = text;
  getElement(id).hidden = !text;
}

// The second click of a double click is ignored, because it was aimed at the previous screen.
export const isRepeatedClick = (event) => event.detail > 1;

// Resolves to the next click event on the element with `id` that is not a repeated click.
export function waitForClick(id) {
  return new Promise((resolve) => (getElement(id).onclick = (event) => isRepeatedClick(event) || resolve(event)));
}

// An event whose `detail` is 0 has no pointer: it comes from the keyboard or from assistive technology.
export const getInputType = (event) => (event.detail === 0 ? "keyboard" : event.pointerType || "mouse");

// Prevents the auto-repeat of a held Enter or space key from activating a button.
addEventListener("keydown", (event) => event.repeat && ["Enter", " "].includes(event.key) && event.preventDefault());
