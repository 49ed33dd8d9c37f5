// A play and pause button that drives an animation.

/** `advance(seconds)` is called for each frame, and says whether there is more. `begin` is called at each start. */
export function ticker(button, begin, advance) {
  let frame;
  const stop = () => {
    cancelAnimationFrame(frame);
    frame = undefined;
    button.textContent = "Play";
  };
  const tick = before => {
    frame = requestAnimationFrame(now => (advance(Math.min(0.1, Math.max(0, now - before) / 1000)) ? tick(now) : stop()));
  };
  button.addEventListener("click", () => {
    if (frame !== undefined) return stop();
    begin();
    button.textContent = "Pause";
    tick(performance.now());
  });
  return stop;
}
