// The open channel's messages, and where they are scrolled to.

import { byId, morph, on } from "./dom.js";
import { message } from "./message.js";

const [scroller, list] = ["scroller", "messages"].map(byId);
const drawn = new Map(); // by message id: its node, and what that was drawn from
const dismissed = new Set();
let place;

export function showChannel(view, channelId) {
  const isArriving = place !== (place = `${view.seat_id}/${channelId}`);
  const wasAtEnd = scroller.scrollTop > -40; // it counts from the end
  const messages = view.messages.filter(
    ({ id, channel_id }) => channel_id === channelId && !dismissed.has(id),
  );
  const ids = new Set(messages.map(({ id }) => id));
  for (const [id, { node }] of drawn) {
    if (ids.has(id) && !isArriving) continue;
    node.remove();
    drawn.delete(id);
  }

  let answer;
  for (const each of messages) {
    const json = JSON.stringify(each);
    const source = json.includes("<t:") ? json + view.now : json; // countdowns run
    const before = drawn.get(each.id);
    if (before?.source === source) continue;
    const node = before?.node ?? list.appendChild(message(view, each));
    if (before) morph(node, message(view, each));
    drawn.set(each.id, { node, source, wasLoading: each.is_loading });
    const isNew = !before || before.wasLoading;
    if (isNew && [each.asker_id, each.author_id].includes(view.seat_id)) answer = node;
  }
  if (wasAtEnd) scroller.scrollTop = 0;
  (isArriving ? list.lastChild : answer)?.scrollIntoView();
}

export function jumpTo(messageId) {
  const node = drawn.get(messageId)?.node;
  node?.scrollIntoView();
  node?.animate({ background: ["#5865f240", "transparent"] }, 1500);
}

on("click", ".dismiss", (button) => {
  const node = button.closest("[data-message]");
  dismissed.add(node.dataset.message);
  node.remove();
});
