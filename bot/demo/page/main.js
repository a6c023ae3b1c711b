// Keeps the page in step with the demo, and sends it what the person does.

import { jumpTo, showChannel } from "./channel.js";
import { offer, onSend } from "./composer.js";
import { byId, on } from "./dom.js";
import { showFrame, showProfile } from "./frame.js";

let socket, view, channel;
let heldUntil = 0;
let failureTimer;

function sit(seat) {
  socket?.close();
  const own = (socket = new WebSocket(`ws://${location.host}/seats/${seat}`));
  own.onmessage = ({ data }) => {
    const news = JSON.parse(data);
    view = news.view ?? view;
    if (news.failure) fail(news.failure, 5);
    draw();
  };
  own.onclose = () =>
    own === socket && fail("The demo has stopped. Run war-bot demo to start another.");
}

function send(action) {
  socket.send(JSON.stringify({ ...action, channel_id: channel.id }));
}

function fail(text, seconds) {
  const failure = Object.assign(byId("failure"), { textContent: text, hidden: false });
  clearTimeout(failureTimer);
  if (seconds) failureTimer = setTimeout(() => (failure.hidden = true), 1000 * seconds);
}

function draw() {
  if (!view) return;
  if (performance.now() < heldUntil) return setTimeout(draw, 20);
  const [, channelId, messageId] = location.hash.split("/");
  channel = view.channels.find(({ id }) => id === channelId) ?? view.channels[0];
  document.body.inert = false;
  offer(view.commands);
  showFrame(view, channel);
  showChannel(view, channel.id);
  if (messageId) {
    jumpTo(messageId);
    history.replaceState(null, "", `#/${channel.id}`); // so that the same link works again
  }
}

function press(control, choice) {
  const message_id = control.closest("[data-message]").dataset.message;
  send({ type: "Click", message_id, custom_id: control.dataset.control, choice });
}

// Nothing moves or changes under a finger: a press goes to the control that it began on.
on("pointerdown", "button, a", () => (heldUntil = performance.now() + 2000));
on("pointerup", "html", () => (heldUntil = Math.min(heldUntil, performance.now() + 50)));
on("pointercancel", "html", () => (heldUntil = 0));

on("click", "button[data-control]", (button) => press(button));
on("change", "select[data-control]", (menu) => {
  press(menu, menu.value);
  menu.selectedIndex = 0;
});
on("click", "[data-seat]", (button) => sit(button.dataset.seat));
on("click", "#sidebar :is(a, button)", () => byId("sidebar").hidePopover());
on("click", "[data-member]", (button) => showProfile(view, button.dataset.member));
on("click", "[data-app]", (button) => {
  send({ type: "RunOnMember", command: button.dataset.app, member_id: button.value });
  byId("profile").hidePopover();
});
on("click", "#skip", () => send({ type: "SkipAhead" }));
addEventListener("hashchange", draw);
onSend(send);
sit(0);
