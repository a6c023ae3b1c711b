// One message, drawn as Discord draws it.

import { h } from "./dom.js";
import { inline, link, markdown, nameOf } from "./markdown.js";

const BUTTON_STYLES = { 1: ".primary", 3: ".success", 4: ".danger" };

export function message(view, shown) {
  const attributes = { "data-message": shown.id };
  if (shown.thread_id) return h("li.system", attributes, threadNotice(view, shown));
  const author = view.members.find(({ id }) => id === shown.author_id);
  const tint = shown.is_private
    ? ".private"
    : shown.mentions.includes(view.seat_id)
      ? ".pinged"
      : "";
  return h(
    `li.message${tint}`,
    attributes,
    shown.command &&
      h(
        "div.used",
        {},
        h("b", {}, nameOf(view.members, shown.asker_id)),
        " used ",
        h("span.mention", {}, shown.command),
      ),
    h("header", {}, person(author), h("time", {}, clock(view, shown.sent_at))),
    // Each part keeps its place when empty, so that an edit changes it and leaves the rest alone.
    h(
      "div.content",
      {},
      shown.is_loading ? h("em", {}, `${author.name} is thinking…`) : markdown(view, shown.content),
    ),
    h(
      "div",
      {},
      shown.embeds.map((each) => embed(view, each, shown.pictures)),
    ),
    h(
      "div",
      {},
      shown.rows.map((row) => h("div.row", {}, row.map(control))),
    ),
    shown.is_private &&
      h("div.small", {}, "Only you can see this · ", h("button.dismiss", {}, "Dismiss message")),
  );
}

export function person({ id, name, role }) {
  const hue = [...name].reduce((sum, letter) => sum + 47 * letter.codePointAt(0), 0) % 360;
  return h(
    "button.person",
    { "data-member": id },
    role === "App"
      ? h("img.avatar", { src: "icon.svg", alt: "" })
      : h("span.avatar", { "--hue": hue, "aria-hidden": "true" }, name[0]),
    h("b", {}, name),
    role && h(`span.tag.${role.toLowerCase()}`, {}, role),
  );
}

function threadNotice(view, { author_id, thread_id }) {
  const thread = h("a", { href: `#/${thread_id}` }, nameOf(view.channels, thread_id));
  return [h("b", {}, nameOf(view.members, author_id)), " started a thread: ", thread];
}

function clock(view, seconds) {
  const [then, now] = [seconds, view.now].map((each) => new Date(each * 1000));
  const dateStyle = then.toDateString() === now.toDateString() ? undefined : "medium";
  return then.toLocaleString("en", { dateStyle, timeStyle: "short" });
}

function embed(
  view,
  { color = 0, author, title, description, fields = [], image, footer },
  pictures,
) {
  const picture = pictures.find(({ url }) => url.endsWith(image?.url.replace("attachment:/", "")));
  return h(
    "article.embed",
    { "--edge": `#${color.toString(16).padStart(6, "0")}` },
    h("div.author", {}, author?.name),
    h("h2", {}, inline(view, title ?? "")),
    h("div", {}, markdown(view, description ?? "")),
    h(
      "div",
      {},
      fields.map(({ name, value }) => [h("h4", {}, inline(view, name)), markdown(view, value)]),
    ),
    h(
      "div",
      {},
      picture &&
        h("img", {
          src: picture.url,
          alt: picture.alt,
          width: picture.width,
          height: picture.height,
        }),
    ),
    h("footer", {}, footer?.text),
  );
}

function control({ custom_id, disabled, label, emoji, style, url, options, placeholder }) {
  const attributes = { "data-control": custom_id, disabled };
  if (options) {
    const choices = options.map(({ label, value, description }) =>
      h("option", { value }, description ? `${label} · ${description}` : label),
    );
    const prompt = h("option", { hidden: true }, placeholder);
    return h("select", { ...attributes, "aria-label": placeholder }, prompt, choices);
  }
  const face = [emoji && h("span", { "aria-hidden": "true" }, emoji.name), label];
  if (url) return link(url, face, ".button");
  return h(`button.button${BUTTON_STYLES[style] ?? ""}`, attributes, face);
}
