// The position as a link, as text, and as files.
import { link } from "./address.js";
import { shown } from "./card.js";
import { $, download, el, fill, note, waiting } from "./dom.js";
import { game, withTechniques } from "./game.js";
import { ask, latest } from "./server.js";

const exporting = latest();
const say = (...contents) => fill($("share-says"), contents);

function exported(as, use) {
  say(waiting("One moment…"));
  exporting.run(() => ask("export", { ...withTechniques(), as, technique: shown?.technique, step: shown?.id }), answer => {
    say(answer.error && note(answer.error, "bad"));
    if (!answer.error) use(answer.text);
  });
}

function refresh() {
  const as = $("share-as").value;
  exporting.drop();
  say();
  $("share-text").value = as === "link" ? link() : "";
  $("share-text").wrap = as === "marks" || as === "text" ? "off" : "soft";
  if (as !== "link") exported(as, text => ($("share-text").value = text));
}

/** Copies a field's text, and says in an element how that went. */
export async function copy(field, says) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    fill(says, note("Copied.", "good"));
  } catch {
    fill(says, note("This browser does not let the page copy. The text is selected, so you can copy it yourself."));
  }
}

$("open-share").addEventListener("click", () => {
  const chosen = $("share-as").value;
  const formats = { link: "Link", ...game.kind.formats, text: "Pencilmark's text, which keeps everything" };
  fill($("share-as"), Object.entries(formats).map(([value, label]) => el("option", { value, selected: value === chosen }, label)));
  refresh();
  $("share").showModal();
});
$("share-as").addEventListener("change", refresh);
$("copy").addEventListener("click", () => copy($("share-text"), $("share-says")));
$("save-svg").addEventListener("click", () => exported("svg", text => download(`${shown?.technique ?? "puzzle"}.svg`, text)));
$("save-html").addEventListener("click", () => exported("html", text => download("walk-through.html", text)));
