// Where the site is, and small helpers for building its pages.
const ROOT = new URL("..", document.currentScript.src);

// BUILD changes with the course, so a cached file from an earlier one is never mixed in.
export const address = (path) => new URL(`${path}?v=${BUILD}`, ROOT).href;

export function loadScript(path) {
  return new Promise((onload, onerror) =>
    document.head.append(make("script", { src: address(path), onload, onerror })),
  );
}

// Children that are strings become text, never markup.
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}
