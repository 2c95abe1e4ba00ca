// The code editor. It is a file of its own, fetched when a reader comes near a function to write.
import { defaultKeymap, history, historyKeymap, indentLess, indentMore, indentWithTab } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

// Takes the place of a textarea, and keeps its value up to date.
window.ekEditor = (area, submit) => {
  const view = new EditorView({
    doc: area.value,
    extensions: [
      pythonLanguage,
      indentUnit.of("    "),
      indentOnInput(),
      bracketMatching(),
      history(),
      lineNumbers(),
      syntaxHighlighting(classHighlighter),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": area.ariaLabel }),
      keymap.of([
        { key: "Shift-Enter", run: () => (submit(), true) },
        indentWithTab,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.updateListener.of((update) => {
        if (!update.docChanged) return;
        area.value = update.state.doc.toString();
        area.dispatchEvent(new Event("input", { bubbles: true }));
      }),
    ],
  });
  const hadFocus = document.activeElement === area;
  view.dispatch({ selection: { anchor: area.selectionStart } });
  area.after(view.dom);
  area.hidden = true;
  if (hadFocus) view.focus();
  return {
    set: (insert) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    indent: (way) => (way > 0 ? indentMore : indentLess)(view),
  };
};
