// Discord's markdown, as nodes. `view` gives the names behind mentions, and the time.

import { h } from "./dom.js";

const UNITS = { year: 31536000, month: 2592000, day: 86400, hour: 3600, minute: 60, second: 1 };
const DATES = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
};
const relative = new Intl.RelativeTimeFormat("en");

const wrap = (selector) => (view, text) => h(selector, {}, inline(view, text));

const BLOCKS = [
  [/```(?:\w*\n)?([^]+?)\n?```\n?/y, (_, text) => h("pre", {}, text)],
  [/-# (.*)\n?/y, wrap("div.small")],
  [/#{1,3} (.*)\n?/y, wrap("h3")],
  [/> (.*)\n?/y, wrap("blockquote")],
  [/[-*] (.*)\n?/y, wrap("div.item")],
  [/\n/y, () => h("div.blank")],
  [/([^\n]+?)(?:\n|$|(?=```))/y, wrap("div")],
];

const SPANS = [
  [/\\([^\w\s]|_)/y, (_, character) => character],
  [/`([^`]+)`/y, code],
  [/\*\*((?:\\.|.)+?)\*\*(?!\*)/y, wrap("strong")],
  [/__((?:\\.|.)+?)__/y, wrap("u")],
  [/~~((?:\\.|.)+?)~~/y, wrap("s")],
  [/\*(?=\S)((?:\\.|[^\\*])+)\*/y, wrap("em")],
  [/\b_((?:\\.|[^\\_])+)_\b/y, wrap("em")],
  [
    /\[((?:\\.|[^\\\]])+)\]\(<?(https?:[^\s>)]+)>?\)/y,
    (view, text, url) => link(url, inline(view, text)),
  ],
  [/<?(https?:\/\/[^\s<>]*[^\s<>.,)])>?/y, bareLink],
  [
    /<@!?(\d+)>/y,
    (view, id) => h("button.mention", { "data-member": id }, `@${nameOf(view.members, id)}`),
  ],
  [/<#(\d+)>/y, (view, id) => h("a.mention", { href: `#/${id}` }, `#${nameOf(view.channels, id)}`)],
  [/<(\/[\w -]+):\d+>/y, (_, command) => h("button.mention", { "data-type": command }, command)],
  [/<t:(\d{1,11})(?::([RtTdDfF]))?>/y, time],
  [/([^\W_]+|[^])/uy, (_, text) => text],
];

export const markdown = (view, text) => parse(BLOCKS, view, text);
export const inline = (view, text) => parse(SPANS, view, text);
export const nameOf = (things, id) => things.find((each) => each.id === id)?.name ?? "unknown";

/** At each place, the first rule that fits makes a node. The last rule fits anything. */
function parse(rules, view, text) {
  const nodes = [];
  for (let at = 0; at < text.length;) {
    for (const [pattern, build] of rules) {
      pattern.lastIndex = at;
      const found = pattern.exec(text);
      if (!found) continue;
      nodes.push(build(view, ...found.slice(1)));
      at += found[0].length;
      break;
    }
  }
  return nodes;
}

/** A link to a message goes to that message here. Any other goes nowhere. */
export function link(url, label, classes = "") {
  const place = placeOf(url);
  return place
    ? h(`a${classes}`, { href: `#/${place.filter(Boolean).join("/")}` }, label)
    : h(`span.outside${classes}`, { title: `Outside the demo: ${url}` }, label);
}

function placeOf(url) {
  return /^https:\/\/discord\.com\/channels\/\w+\/(\d+)(?:\/(\d+))?$/.exec(url)?.slice(1);
}

function bareLink(view, url) {
  const place = placeOf(url);
  return place ? link(url, `#${nameOf(view.channels, place[0])} › 💬`, ".mention") : link(url, url);
}

function code(view, text) {
  const isCommand = view.commands.some(({ name }) => `${text} `.startsWith(`/${name} `));
  return isCommand ? h("button.command", { "data-type": text }, text) : h("code", {}, text);
}

function time(view, seconds, style = "f") {
  if (style !== "R")
    return h("time", {}, new Date(seconds * 1000).toLocaleString("en", DATES[style]));
  const ahead = seconds - view.now;
  if (ahead > 0 && ahead < 600) {
    return h("time", {}, `in ${Math.floor(ahead / 60)}:${`${ahead % 60}`.padStart(2, "0")}`);
  }
  const [unit, size] = Object.entries(UNITS).find(([, size]) => Math.abs(ahead) >= size) ?? [
    "second",
    1,
  ];
  return h("time", {}, relative.format(Math.round(ahead / size), unit));
}
