// A file picker that sends the file in pieces. ipywidgets' own sends it whole, and a message of
// over 10 MB makes the Jupyter server drop the connection.
const PIECE = 4 << 20;

export default {
  render({ model, el }) {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    const label = document.createElement("label");
    label.append("Your predictions: ", input);
    el.append(label);
    keepKeys(el);
    input.addEventListener("change", () => keepKeys(el.closest(".ek-awake"))); // the whole form
    input.addEventListener("click", () => (input.value = "")); // so a mended file can be sent again
    input.addEventListener("change", async () => {
      const [file] = input.files;
      if (!file) return;
      const size = file.size <= model.get("limit") ? file.size : 0;
      for (let start = 0; start === 0 || start < size; start += PIECE) {
        const piece = await file.slice(start, Math.min(start + PIECE, size)).arrayBuffer();
        model.send({ name: file.name, size: file.size, start }, undefined, [piece]);
      }
    });
  },
};
