// The pieces that the editor's screens are built of. Authors' text enters only as text or as a field's value.
import { Refusal } from "/editor-box.js";
import say from "/editor/words.js";
import { byId, fill, make } from "/page.js";

export { fill, say };

export const announce = (news) => (byId("doing").textContent = news);

// With `instead`, the phone's Back does not return to this screen.
export function go(place, { instead = false } = {}) {
  location[instead ? "replace" : "assign"](`#${place}`);
}

export function text(tag, words, className = "") {
  const element = make(tag, className, words);
  element.dir = "auto";
  return element;
}

export function group(tag, className, ...children) {
  const element = make(tag, className);
  element.append(...children.flat().filter(Boolean));
  return element;
}

export const buttons = (...children) => group("div", "buttons", ...children);

export function link(label, address) {
  return Object.assign(make("a", "", label), { href: address });
}

// While its work is under way it takes no second tap. A refusal is shown at the top of the screen.
export function button(label, work, { className = "", name = "", disabled = false } = {}) {
  const element = Object.assign(make("button", className, label), { type: "button", disabled });
  if (name) element.setAttribute("aria-label", name);
  element.onclick = async () => {
    if (element.hasAttribute("aria-disabled")) return;
    element.setAttribute("aria-disabled", "true");
    await attempt(work);
    element.removeAttribute("aria-disabled");
  };
  return element;
}

export async function attempt(work) {
  byId("faults")?.replaceChildren();
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    showFaults(error.faults.map((fault) => text("p", fault.text, "fault")));
  }
}

export function showFaults(elements) {
  byId("faults").replaceChildren(...elements);
  byId("faults").focus();
}

export function filePicker(label, accept, take, className = "") {
  const input = Object.assign(make("input"), { type: "file", accept, hidden: true });
  input.onchange = () => {
    const [file] = input.files;
    input.value = "";
    if (file) attempt(() => take(file));
  };
  return [button(label, () => input.click(), { className }), input];
}

export function field(label, control, className = "") {
  return group("label", className, make("span", "", label), control);
}

export function input(value, changed, { tag = "input", ...properties } = {}) {
  const control = Object.assign(make(tag), { dir: "auto", autocomplete: "off", ...properties, value });
  control.oninput = () => changed(control.value, control);
  return control;
}

export function list(heading, lines) {
  if (!lines.length) return [];
  return [text("h3", heading), group("ul", "", lines.map((line) => group("li", "", line.nodeType ? line : text("span", line))))];
}

// `up` is the label and address of the screen above. The focus moves to the heading, for a screen reader.
export function present(heading, up, content, bar = []) {
  const title = Object.assign(text("h1", heading), { tabIndex: -1 });
  const faults = Object.assign(make("div"), { id: "faults", tabIndex: -1 });
  faults.setAttribute("role", "alert");
  const above = up && Object.assign(link(...up), { className: "up" });
  byId("view").replaceChildren(group("div", "screen", above, title, faults, ...content));
  byId("bar").replaceChildren(...bar);
  document.title = `${heading} – Buzzbox`;
  if (byId("sent").hidden) announce("");
  title.focus({ preventScroll: true });
  scrollTo(0, 0);
  return title;
}

export function download(file) {
  const address = URL.createObjectURL(new Blob([file], { type: "application/octet-stream" }));
  Object.assign(link("", address), { download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}
