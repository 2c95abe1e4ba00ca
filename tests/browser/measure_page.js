// What is cut off or must be scrolled sideways to be seen, and the size of the smallest text.
[
[...document.querySelectorAll("article *:not(svg *, math *, .ek-unseen *, .cm-editor *)")]
  .filter((one) => one.checkVisibility() && !one.matches(".ek-unseen, .headerlink"))
  .filter((one) => one.getBoundingClientRect().right > innerWidth + 1
    || (getComputedStyle(one).overflowX !== "visible" && one.scrollWidth > one.clientWidth + 1))
  .map((one) => one.textContent.slice(0, 60)),
Math.min(...[...document.querySelectorAll("article :is(p, pre, td, th, small, li, code)")]
  .filter((one) => one.checkVisibility()).map((one) => parseFloat(getComputedStyle(one).fontSize))),
];
