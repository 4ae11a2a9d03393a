// Requests to the server. Every route is idempotent, so a request that fails or times out is repeated.

import { getElement, setMessage, sleep } from "./screens.js";

const RETRY_DELAY_MS = 1000;
// The timeout doubles each time that it expires, so that a slow connection can still download a photograph.
const INITIAL_TIMEOUT_MS = 10_000;
// Bad Request and Conflict: retrying the request would not help.
const REJECTION_STATUSES = [400, 409];

// The server rejected a request. The message is shown to the hearer.
export class RequestRejectedError extends Error {}

// Makes one request, and resolves to `readBody(response)`. Throws RequestRejectedError on a rejection, and another
// error on any other failure, or if the whole response has not arrived after `timeoutMs`.
async function fetchOnce(url, options, readBody, timeoutMs) {
  const abortController = new AbortController();
  const timer = setTimeout(() => abortController.abort(), timeoutMs);
  try {
    const response = await fetch(url, { ...options, signal: abortController.signal });
    if (REJECTION_STATUSES.includes(response.status)) throw new RequestRejectedError(await response.text());
    if (!response.ok) throw new Error(`HTTP status ${response.status}`);
    return await readBody(response);
  } finally {
    clearTimeout(timer);
  }
}

// Fetches `url` until it succeeds, and resolves to `readBody(response)`. Throws RequestRejectedError on a rejection.
async function fetchWithRetry(url, options, readBody) {
  try {
    for (let timeoutMs = INITIAL_TIMEOUT_MS; ; await sleep(RETRY_DELAY_MS)) {
      try {
        return await fetchOnce(url, options, readBody, timeoutMs);
      } catch (error) {
        if (error instanceof RequestRejectedError) throw error;
        if (error.name === "AbortError") timeoutMs *= 2;
        getElement("trouble").hidden = false;
      }
    }
  } finally {
    getElement("trouble").hidden = true;
  }
}

export const sendGetRequest = (route, query = {}, readBody = (response) => response.json()) =>
  fetchWithRetry(`${route}?${new URLSearchParams(query)}`, {}, readBody);

export function sendPostRequest(route, message) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(message) };
  return fetchWithRetry(route, options, (response) => response.json());
}

// Sends the stored answer and ratings, if any, and resolves to the last reply.
export async function sendPendingMessages({ loadItem, saveItem }) {
  let reply = {};
  for (const route of ["answer", "ratings"]) {
    if (!loadItem(route)) continue;
    try {
      reply = await sendPostRequest(route, loadItem(route));
    } catch (error) {
      if (!(error instanceof RequestRejectedError)) throw error;
      setMessage("notice", error.message);
    }
    saveItem(route, null);
  }
  return reply;
}
