// The message box: chat, the list of commands, and a form for the options of the one chosen.

import { byId, h, on, patch } from "./dom.js";

const [form, panel, text] = ["composer", "panel", "text"].map(byId);
let commands = [];
let highlighted = 0;

export function offer(offered) {
  commands = offered;
}

export function onSend(send) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const command = chosen();
    if (command) {
      const filled = [...new FormData(form)].filter(([, value]) => value);
      send({ type: "Run", command: command.name, options: Object.fromEntries(filled) });
    } else if (text.value.startsWith("/")) {
      return choose(`/${matches()[highlighted].name}`);
    } else if (text.value.trim()) {
      send({ type: "Say", text: text.value });
    }
    type("");
  });
}

const chosen = () => commands.find(({ name }) => `${text.value} `.startsWith(`/${name} `));
const matches = () => commands.filter(({ name }) => name.includes(text.value.slice(1).trim()));

function type(value) {
  text.value = value;
  highlighted = 0;
  redraw();
}

function choose(typed) {
  type(typed);
  keepNameOnly();
}

/** From here on the form holds the options, and the text would only contradict it. */
function keepNameOnly() {
  text.value = `/${chosen().name} `;
  text.setCustomValidity("");
}

function redraw() {
  const command = chosen();
  panel.hidden = !text.value.startsWith("/");
  text.setCustomValidity("");
  if (command) {
    panel.replaceChildren(
      h("div.heading", {}, title(command)),
      h("div.options", {}, command.options.map(field)),
    );
    fill(command, text.value.slice(command.name.length + 1));
  } else if (panel.hidden) {
    panel.replaceChildren();
  } else if (matches().length) {
    patch(panel, matches().map(suggestion));
    panel.children[highlighted].scrollIntoView({ block: "nearest" });
  } else {
    text.setCustomValidity("There is no such command. Type / to see them all.");
    patch(panel, h("p.heading", {}, text.validationMessage));
  }
}

const title = ({ name, description }) => [h("b", {}, `/${name}`), " ", h("small", {}, description)];

function suggestion(command, index) {
  const attributes = {
    type: "button",
    "data-type": `/${command.name}`,
    "aria-current": `${index === highlighted}`,
  };
  return h("button.heading", attributes, title(command));
}

function field({ name, description, required, choices, is_number, minimum, maximum }) {
  const attributes = { name, required, "aria-label": name };
  const input = choices.length
    ? h(
        "select",
        attributes,
        h("option"),
        choices.map((each) => h("option", {}, each)),
      )
    : h("input", { ...attributes, type: is_number && "number", min: minimum, max: maximum });
  return h("label", {}, h("b", {}, name), input, h("small", {}, description));
}

/** Copies what was typed after the command, such as `@Bob mode:open`, into the form. */
function fill({ options }, typed) {
  for (const part of typed
    .trim()
    .split(/(?<!:)\s+(?=@|\w+:)/)
    .filter(Boolean)) {
    const [, name, value] = /^(?:(\w+):)?\s*[@#]?(.*)/.exec(part);
    const fits = (choice) => choice.toLowerCase().startsWith(value.toLowerCase());
    const option = options.find((each) => (name ? each.name === name : each.choices.some(fits)));
    const input = option && form.elements[option.name];
    if (input) input.value = option.choices.find(fits) ?? value;
    if (!input?.value)
      text.setCustomValidity(`“${part}” fits none of the options. Choose them above.`);
  }
}

text.addEventListener("input", () => type(text.value));
text.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || panel.hidden || chosen()) return;
  event.preventDefault();
  highlighted = Math.max(0, Math.min(highlighted + step, matches().length - 1));
  redraw();
});
panel.addEventListener("input", keepNameOnly);
on("keydown", "body", (_, { key }) => key === "Escape" && type(""));
on("click", "#slash", () => type(panel.hidden ? "/" : ""));
on("click", "[data-type]", (button) => choose(button.dataset.type));
