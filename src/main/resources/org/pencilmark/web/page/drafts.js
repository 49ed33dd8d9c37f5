// What the user has typed into a view's editors: one draft for each file that the view can open.
import { toast } from "./dom.js";
import { recall, remember, watch } from "./store.js";

/** `changedElsewhere` is called when another tab has changed one of the drafts. */
export function drafts(key, changedElsewhere) {
  /** Those that the browser refused to store. They last as long as the page. */
  const unsaved = new Map();
  const store = (name, draft) => remember(key, { ...recall(key, {}), [name]: draft });
  watch(key, changedElsewhere);
  return {
    of: name => unsaved.get(name) ?? recall(key, {})[name],
    keep(name, draft) {
      if (store(name, draft)) return unsaved.delete(name);
      unsaved.set(name, draft);
      toast("This browser does not keep your draft. Copy or download it before you leave.");
    },
    drop(name) {
      unsaved.delete(name);
      store(name, undefined);
    },
  };
}
