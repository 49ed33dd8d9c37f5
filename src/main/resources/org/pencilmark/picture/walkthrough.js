const items = [...document.querySelectorAll("ol > li")];
const parts = document.querySelectorAll("[data-from]");
const slider = document.querySelector("nav input");
let frame = 0;

function show(wanted) {
  frame = Math.max(0, Math.min(items.length - 1, wanted));
  parts.forEach(part => part.classList.toggle("seen", part.dataset.from <= frame && frame < part.dataset.until));
  items.forEach(item => item.removeAttribute("aria-current"));
  items[frame].setAttribute("aria-current", "step");
  items[frame].scrollIntoView({ block: "nearest" });
  slider.value = frame;
}

slider.max = items.length - 1;
slider.addEventListener("input", () => show(slider.valueAsNumber));
items.forEach((item, index) => item.addEventListener("click", () => show(index)));
document.getElementById("back").addEventListener("click", () => show(frame - 1));
document.getElementById("next").addEventListener("click", () => show(frame + 1));
document.addEventListener("keydown", event => {
  const wanted = { ArrowLeft: frame - 1, ArrowRight: frame + 1, Home: 0, End: items.length }[event.key];
  if (wanted !== undefined && !event.altKey && !event.metaKey) {
    event.preventDefault();
    show(wanted);
  }
});
document.querySelector("nav").hidden = false;
show(0);
