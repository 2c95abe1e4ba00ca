// Keys pressed in a control must not reach the page, where Jupyter would take them for commands
// that edit the notebook. Saving and running a cell still work.
function keepKeys(element) {
  element.onkeydown = (event) => {
    const saves = (event.ctrlKey || event.metaKey) && event.key === "s";
    if (!saves && !(event.shiftKey && event.key === "Enter")) event.stopPropagation();
  };
}
