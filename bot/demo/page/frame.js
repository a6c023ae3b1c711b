// What surrounds the messages: the seats, the channels, the members, and calls from elsewhere.

import { byId, h, patch } from "./dom.js";
import { nameOf } from "./markdown.js";
import { person } from "./message.js";

const readUpTo = new Map(); // the last message seen, by seat and channel

export function showFrame(view, open) {
  readUpTo.set(
    view.seat_id + open.id,
    view.messages.findLast((each) => each.channel_id === open.id)?.id,
  );
  const calls = view.messages.filter(
    ({ id, channel_id, mentions }) =>
      mentions.includes(view.seat_id) && id > (readUpTo.get(view.seat_id + channel_id) ?? ""),
  );
  const guide = view.messages[0];
  byId("guide").href = `#/${guide.channel_id}/${guide.id}`;
  byId("skip").disabled = view.is_skipping;
  patch(
    byId("seats"),
    h("span", {}, "Play as"),
    view.seat_ids.map((id, seat) => seatButton(view, id, seat)),
  );
  patch(byId("heading"), heading(view, open));
  patch(
    byId("calls"),
    calls.slice(-1).map((each) => call(view, each)),
  );
  patch(
    byId("places"),
    h("h2", {}, "Channels"),
    channels(view, open, calls, null),
    h("h2", {}, "Members"),
    view.members.map(person),
  );
}

export function showProfile(view, memberId) {
  const member = view.members.find(({ id }) => id === memberId);
  const apps = view.user_commands.map((name) =>
    h("button.button", { "data-app": name, value: memberId }, name),
  );
  patch(byId("profile"), person(member), h("h2", {}, "Apps"), apps);
  byId("profile").showPopover();
}

function seatButton(view, id, seat) {
  const attributes = { "data-seat": seat, "aria-pressed": `${id === view.seat_id}` };
  return h("button", attributes, nameOf(view.members, id));
}

function heading(view, { name, topic, parent_id }) {
  const parent =
    parent_id && h("a", { href: `#/${parent_id}` }, `# ${nameOf(view.channels, parent_id)}`);
  return parent
    ? [parent, "›", h("h2", {}, name)]
    : [h("h2", {}, `# ${name}`), h("span.wide", {}, topic)];
}

function call(view, { id, channel_id }) {
  return h(
    "a",
    { href: `#/${channel_id}/${id}` },
    "You are called to ",
    h("b", {}, nameOf(view.channels, channel_id)),
    " ›",
  );
}

function channels(view, open, calls, parentId) {
  const listed = view.channels.filter(
    (each) => each.parent_id === parentId && (each === open || !each.is_archived),
  );
  return listed.map((channel) => [
    h(
      parentId ? "a.thread" : "a",
      { href: `#/${channel.id}`, "aria-current": channel === open && "page" },
      h("span", {}, parentId ? channel.name : `# ${channel.name}`),
      calls.some(({ channel_id }) => channel_id === channel.id) && h("span.badge", {}, "@"),
    ),
    channels(view, open, calls, channel.id),
  ]);
}
