// Everything on the page is built here, so that text is only ever text.

export const byId = (id) => document.getElementById(id);

/** An element. Attributes and children that are false or missing are left out. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    // Through the style object, as the page's policy forbids style attributes.
    if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (value || value === 0) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

/**
 * Gives `parent` these children, by changing the nodes that it has. So a button keeps its focus,
 * a menu stays open, and a picture stays up until the next one has loaded.
 */
export function patch(parent, ...children) {
  const wanted = [...h("div", {}, children).childNodes];
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
  wanted.forEach((next, index) => {
    const node = parent.childNodes[index];
    if (node) morph(node, next);
    else parent.append(next);
  });
}

export function morph(node, next) {
  if (node.isEqualNode(next)) return;
  if (node.nodeName !== next.nodeName || !(node instanceof Element)) return node.replaceWith(next);
  for (const name of node.getAttributeNames()) {
    if (!next.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (name === "style") node.style.cssText = value;
    else if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  patch(node, ...next.childNodes);
}

/** Hears an event on whatever matches `selector`, now or later. */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const target = event.target.closest?.(selector);
    if (target) handle(target, event);
  });
}
