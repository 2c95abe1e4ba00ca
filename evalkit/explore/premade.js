// A frame from those that static.py made in advance, if it is among them.
function premadeFrame({ frames, pieces }, state) {
  if (!frames[state]) return undefined;
  const [background, readout, ...layers] = frames[state];
  const whole = (numbers) => numbers.map((number) => pieces[number]).join("");
  return { state, background, readout: whole(readout), layers: layers.map(whole) };
}
