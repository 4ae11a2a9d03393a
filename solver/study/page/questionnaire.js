// The final questionnaire, with a slider for each statement.

import { getElement, showScreens, waitForClick } from "./screens.js";

// Resolves to a rating for each of `statements`, or to an empty array if the hearer skips the questionnaire.
// The send button stays disabled until every slider has been used, since a default value is not a rating.
export function collectRatings(statements) {
  const rows = statements.map((statement) => {
    const row = getElement("statement").content.firstElementChild.cloneNode(true);
    row.firstElementChild.textContent = statement;
    return row;
  });
  const sliders = rows.map((row) => row.querySelector("input"));
  for (const slider of sliders) {
    slider.oninput = slider.onpointerdown = () => {
      slider.classList.add("moved");
      getElement("send").disabled = !sliders.every(({ classList }) => classList.contains("moved"));
    };
  }
  getElement("statements").replaceChildren(...rows);
  getElement("send").disabled = true;
  showScreens("questionnaire", "takeover");
  const submittedRatings = waitForClick("send").then(() => sliders.map((slider) => slider.valueAsNumber));
  return Promise.race([submittedRatings, waitForClick("skip").then(() => [])]);
}
