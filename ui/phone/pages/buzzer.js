import { Link } from "/link.js";
import { byId, make, note, recall, remember, words } from "/page.js";
import { room } from "/room.js";

const buzzer = byId("buzzer");
let seats = new Map();
let seat = 0;
let guest = recall("guest");
let asks = null;
let choosing = false;

const link = new Link(() => ({ type: "player", guest }), {
  ...room((message) => link.send(message)),
  guest(message) {
    guest = message.guest;
    remember("guest", guest);
  },
  seats(message) {
    seats = new Map(message.seats);
    byId("seats").replaceChildren(...message.seats.map(seatButton));
    draw();
  },
  seated(message) {
    seat = message.seat;
    choosing = false;
    byId("playing").dataset.seat = message.colour;
    draw();
  },
  view({ text, buttons, asks: wanted, pause }) {
    asks = wanted;
    byId("saying").hidden = asks === null;
    if (asks === null) byId("answer").value = "";
    else byId("answer").focus();
    byId("pause").textContent = pause;
    byId("pause").hidden = !pause;
    byId("private").textContent = text;
    byId("options").replaceChildren(...buttons.map(optionButton));
    buzzer.hidden = Boolean(text || buttons.length);
  },
  lamp({ lamp }) {
    if (lamp === "winner") navigator.vibrate?.(150);
    light(lamp);
  },
  lost: () => light("off"),
  note: ({ text }) => note(text),
  refused: ({ text }) => note(text),
});

function seatButton([number, name]) {
  const button = make("button", name ? "seat" : "seat free");
  button.dataset.seat = number;
  button.append(make("b", "", number), make("span", "", name || words.freeSeat));
  button.onclick = () => {
    remember("name", byId("name").value);
    link.send({ type: "sit", seat: number, name: byId("name").value });
  };
  return button;
}

function optionButton([label, action], index) {
  const button = make("button", "option", label);
  if (action.startsWith("choose")) button.dataset.option = index + 1;
  button.onclick = () => link.send({ type: "act", action });
  return button;
}

function light(lamp) {
  buzzer.dataset.lamp = lamp;
  buzzer.textContent = words[lamp];
}

function draw() {
  const seated = Boolean(seats.get(seat));
  const playing = seated && !choosing;
  byId("playing").hidden = !playing;
  byId("joining").hidden = playing;
  byId("pick").textContent = words.pickSeat;
  const name = byId("name").value.trim();
  byId("seat-name").textContent = seats.get(seat);
  byId("own-name").textContent = name === seats.get(seat) ? "" : name;
}

function press() {
  if (link.send({ type: "buzz" })) buzzer.animate({ transform: ["scale(0.92)", "none"] }, 180);
}

// On the way down, like a real button. A click with no detail comes from a keyboard or a switch.
buzzer.onpointerdown = press;
buzzer.onclick = (event) => event.detail === 0 && press();
buzzer.oncontextmenu = (event) => event.preventDefault();
byId("saying").onsubmit = (event) => {
  event.preventDefault();
  const text = byId("answer").value.trim();
  if (text && link.send({ type: "say", text, asks })) byId("answer").value = "";
};
byId("pause").onclick = () => link.send({ type: "pause" });
byId("change").onclick = () => {
  choosing = true;
  draw();
};
byId("name").onkeydown = (event) => event.key === "Enter" && event.target.blur();
byId("name").value = recall("name");
light("off");
link.open();
