// The address names the screen, so a reload and the phone's Back both work.
import { box } from "/editor-box.js";
import { showDeck } from "/editor-deck.js";
import { Draft } from "/editor-drafts.js";
import { showItem } from "/editor-item.js";
import { showPaste } from "/editor-paste.js";
import { link, present, say, text } from "/editor-parts.js";
import { showShelf } from "/editor-shelf.js";
import { showUpload } from "/upload.js";

let refusal = "";

function route() {
  if (refusal) return present(say.decks, null, [text("p", refusal, "fault"), link(say.toGame, "/host")]);
  const [first, second] = location.hash.slice(1).split("/");
  const draft = Draft.find(first);
  if (first === "upload") showUpload();
  else if (first === "paste") showPaste(null);
  else if (!draft) showShelf();
  else if (second === "paste") showPaste(draft);
  else if (draft.items[second - 1]) showItem(draft, second - 1);
  else showDeck(draft);
}

box.open(
  () => {
    addEventListener("hashchange", route);
    Draft.onChangeElsewhere = (id) => location.hash.startsWith(`#${id}`) && route();
    route();
  },
  (why) => {
    refusal = why;
    route();
  },
);
