// The page's main loop, from the welcome screen to the final screen. The server determines each next step.

import { RequestRejectedError, sendGetRequest, sendPendingMessages, sendPostRequest } from "./exchange.js";
import { collectRatings } from "./questionnaire.js";
import { getElement, isRepeatedClick, setMessage, showScreens, sleep, waitForClick } from "./screens.js";
import { createStorage } from "./storage.js";
import { presentTrial } from "./trial.js";

// The page stays blank for the duration of a double click, so that its second click activates nothing.
const BLANK_DURATION_MS = 500;
const HEARER_ID_PATTERN = /^[0-9a-f]{16}$/;
const UNEXPECTED_ERROR_MESSAGE = "Something went wrong. Please reload this page to go on.";

const study = await sendGetRequest("welcome");
// A plus sign in a participant code is literal, as in Base64, although URLSearchParams would decode it as a space.
const query = new URLSearchParams(location.search.replaceAll("+", "%2B"));
const participantCode = study.participant && query.get(study.participant)?.trim();
const storage = createStorage(study.is_remote ? `${location.pathname}${participantCode ?? ""}-` : "");
const getCredentials = () => ({ hearer: hearerId, ...(participantCode && { participant: participantCode }) });
let hearerId = storage.loadItem("hearer");
let hasFinished = false;

// Generates and stores a new random `hearerId`, and clears the stored time of any interrupted trial.
function resetHearer() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  hearerId = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  storage.saveItem("hearer", hearerId);
  storage.saveItem("shown", null);
}

// Reloads the page with a new `hearerId`. The previous hearer cannot resume afterwards.
function restartAsNewHearer() {
  resetHearer();
  showScreens("loading");
  location.reload();
}

// Sends any pending messages, shows the feedback on a practice answer, and resolves to the hearer's next step.
// A participant who has changed browser gets their previous `hearerId` back.
async function fetchNextState() {
  const { correct } = await sendPendingMessages(storage);
  const feedback = correct ? "Yes, that was the one." : "No, another one was meant.";
  setMessage("feedback", correct === undefined ? "" : feedback);
  const state = await sendGetRequest("state", getCredentials());
  if (state.hearer && state.hearer !== hearerId) storage.saveItem("hearer", (hearerId = state.hearer));
  return state;
}

// Shows only the loading screen while `task` runs, for at least BLANK_DURATION_MS, and resolves to the result of `task`.
async function runWithBlankScreen(task) {
  showScreens("loading");
  return (await Promise.all([task(), sleep(BLANK_DURATION_MS)]))[0];
}

const formatProgress = ({ number, practice }) =>
  practice ? `practice ${number} of ${study.practice}` : `${number} of ${study.trials}`;

// Shows the welcome screen until its button is clicked, registers the hearer, and resolves to their next step.
async function runWelcomeScreen({ hearer: registeredId, question }) {
  const resumeLabel = question ? `Go on with ${formatProgress(question)}` : "Go on";
  getElement("begin").textContent = registeredId ? resumeLabel : "Begin";
  getElement("resuming").hidden = !registeredId || study.is_remote;
  showScreens("welcome", registeredId && "takeover");
  await waitForClick("begin");
  return runWithBlankScreen(async () => {
    await sendPostRequest("start", getCredentials());
    return fetchNextState();
  });
}

// Resolves to an object URL for the trial's photograph, or to null if that trial is no longer pending.
// The photograph is downloaded before the trial starts, so that loading does not count as response time.
async function fetchPhotographUrl({ token }) {
  try {
    const blob = await sendGetRequest("photograph", { hearer: hearerId, token }, (response) => response.blob());
    return URL.createObjectURL(blob);
  } catch (error) {
    if (error instanceof RequestRejectedError) return null;
    throw error;
  }
}

// Presents `question`, stores any answer for sending, and resolves to whether the hearer answered.
async function runTrial(question) {
  setMessage("progress", formatProgress(question));
  const photographUrl = question.photographed ? await fetchPhotographUrl(question) : null;
  if (question.photographed && !photographUrl) return false;
  const answer = await presentTrial(question, photographUrl, storage);
  if (answer) storage.saveItem("answer", { hearer: hearerId, ...answer });
  if (photographUrl) URL.revokeObjectURL(photographUrl);
  return answer !== null;
}

async function runStudy() {
  let state = await fetchNextState();
  let isHearerPresent = false;
  while (!state.hearer || state.question || state.questionnaire) {
    if (!isHearerPresent || !state.hearer) {
      state = await runWelcomeScreen(state);
      isHearerPresent = true;
      continue;
    }
    if (state.question) {
      isHearerPresent = await runTrial(state.question);
    } else {
      const { statements, token } = state.questionnaire;
      storage.saveItem("ratings", { hearer: hearerId, token, values: await collectRatings(statements) });
    }
    state = await runWithBlankScreen(fetchNextState);
  }
  hasFinished = true;
  getElement("code").textContent = state.completion_code;
  getElement("completion").hidden = !state.completion_code;
  showScreens("thanks", "takeover");
}

document.title = getElement("title").textContent = study.title;
getElement("instructions").textContent = study.instructions;
getElement("privacy").textContent =
  `Only your choices${study.has_questionnaire ? ", your ratings" : ""} and the time that you take are kept, ` +
  `under ${study.participant ? "your participant code" : "a random number"}.`;
// A remote hearer takes part only once, so cannot restart as a new person.
getElement("another").hidden = study.is_remote;
getElement("another").onclick = (event) => {
  if (isRepeatedClick(event)) return;
  if (hasFinished) restartAsNewHearer();
  else getElement("restart").showModal();
};
// The dialog may open under the pointer, where the second click of a double click must not answer it.
getElement("restart").onclick = (event) => {
  if (isRepeatedClick(event)) event.preventDefault();
  else if (event.target === getElement("confirm-restart")) restartAsNewHearer();
};
if (!HEARER_ID_PATTERN.test(hearerId)) resetHearer();
try {
  await runStudy();
} catch (error) {
  const isRejection = error instanceof RequestRejectedError;
  showScreens();
  setMessage("notice", isRejection ? error.message : UNEXPECTED_ERROR_MESSAGE);
  if (!isRejection) throw error;
}
