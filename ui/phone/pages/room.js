// Ask the room, over the buzzer page. Only the phone knows which questions its owner has answered.
import { byId, fill, recall, remember, words } from "/page.js";

const field = byId("room-reply");
const answered = new Set(recall("answered").split("\n"));
const skipped = new Set();
let polls = [];
let showing = null;
let thanking = false;

const mark = ([id, question]) => `${id} ${question}`;

function draw() {
  const next = polls.find((poll) => !answered.has(mark(poll)) && !skipped.has(mark(poll))) ?? null;
  if (next?.[0] !== showing?.[0]) field.value = "";
  showing = next;
  thanking &&= polls.length > 0;
  byId("room").hidden = !showing && !thanking;
  byId("room-form").hidden = !showing;
  byId("room-thanks").hidden = Boolean(showing);
  byId("room-again").hidden = !polls.length;
  if (!showing) return field.blur();
  byId("room-place").textContent = fill(words.roomPlace, { n: polls.indexOf(showing) + 1, all: polls.length });
  byId("room-question").textContent = showing[1];
}

function store() {
  remember("answered", [...answered].slice(-50).join("\n"));
}

// `send` gives a message to the box. The result is this part's handlers for the link.
export function room(send) {
  byId("room-form").onsubmit = (event) => {
    event.preventDefault();
    send({ type: "reply", poll: showing[0], text: field.value });
  };
  byId("room-skip").onclick = () => {
    skipped.add(mark(showing));
    thanking = true;
    draw();
  };
  byId("room-close").onclick = () => {
    for (const poll of polls) skipped.add(mark(poll));
    thanking = false;
    draw();
  };
  byId("room-pass").onclick = () => {
    answered.clear();
    skipped.clear();
    store();
    draw();
  };
  byId("room-again").onclick = () => {
    skipped.clear();
    thanking = true;
    draw();
  };
  return {
    polls(message) {
      polls = message.polls;
      draw();
    },
    replied({ poll: id }) {
      for (const poll of polls) if (poll[0] === id) answered.add(mark(poll));
      store();
      thanking = true;
      draw();
    },
  };
}
