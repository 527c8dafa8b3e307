import { Link } from "/link.js";
import { Pad } from "/pad.js";
import { byId, fill, note, recall, remember, words } from "/page.js";

let token = recall("token");
let code = "";

const link = new Link(() => ({ type: "host", token, code }), {
  token(message) {
    token = message.token;
    code = "";
    remember("token", token);
  },
  welcome() {
    code = "";
    byId("claim").hidden = true;
    byId("pad").hidden = false;
  },
  view: (view) => pad.show(view),
  refused({ text }) {
    link.close();
    // Another tab on this phone may have been given a newer token.
    if (recall("token") === token) remember("token", "");
    token = code = "";
    askForCode(text);
  },
  hand_over: showHandOver,
  note: ({ text }) => note(text),
});
const pad = new Pad(link);

function askForCode(why) {
  pad.clear();
  for (const id of ["pad", "extras", "handing"]) byId(id).hidden = true;
  byId("claim").hidden = false;
  byId("refusal").textContent = why;
}

function showHandOver({ code, address, squares }) {
  byId("handing").hidden = !code;
  if (!code) return;
  byId("extras").hidden = true;
  byId("next-code").textContent = code;
  byId("next-help").textContent = fill(words.handOverHelp, { address });
  const canvas = byId("squares");
  const margin = 4;
  canvas.width = canvas.height = squares.length + 2 * margin;
  const pen = canvas.getContext("2d");
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = "black";
  squares.forEach((row, y) => {
    [...row].forEach((dark, x) => dark === "1" && pen.fillRect(x + margin, y + margin, 1, 1));
  });
}

function arrive() {
  code = location.hash.slice(1, 65);
  history.replaceState(null, "", location.pathname);
  if (code || token) link.open();
  else askForCode("");
}

byId("claim").onsubmit = (event) => {
  event.preventDefault();
  code = byId("code").value;
  byId("code").value = "";
  link.open();
};
byId("decks").onclick = byId("add-deck").onclick = () => location.assign("/editor");
byId("more").onclick = () => (byId("extras").hidden = false);
byId("close").onclick = () => (byId("extras").hidden = true);
byId("hand-over").onclick = () => link.send({ type: "hand_over" });
byId("keep-role").onclick = () => link.send({ type: "keep_role" });
addEventListener("hashchange", arrive);
arrive();
