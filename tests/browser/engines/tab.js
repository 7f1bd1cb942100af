// The part of tab.py that runs in the page.
(() => {
  const textOf = (element) => element.textContent.replace(/\s+/g, " ").trim();
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((element) => element.getClientRects().length);
  const nextFrame = () => new Promise(requestAnimationFrame);

  // The page may move between aiming and clicking. A click that misses then reaches nothing.
  let target;
  let isHit = false;
  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
    const guard = (event) => {
      if (type === "pointerdown") isHit = target.contains(event.target);
      if (isHit || !event.isTrusted) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    addEventListener(type, guard, true);
  }

  function pointOn(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    // A card is touched by its corner, which its neighbours never cover.
    const point = element.dataset.card ? [x + 22, y + 34] : [x + width / 2, y + height / 2];
    return point.map(Math.round);
  }

  window.tab = {
    texts: (selector) => shown(selector).map(textOf),
    isHit: () => isHit,

    /** A select's list belongs to the browser, where no click on the page reaches it. */
    select(label, value) {
      const { control } = shown("label").find((each) => textOf(each).startsWith(label));
      control.value = value;
      for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
    },

    /** Where to click, or why not yet. */
    async aim(selector, text) {
      isHit = false;
      target = shown(selector).findLast((element) => textOf(element).includes(text));
      if (!target) return "missing";
      if (target.matches(":disabled, [aria-disabled=true]")) return "disabled";
      const point = pointOn(target);
      if (!target.contains(document.elementFromPoint(...point))) {
        target.scrollIntoView({ block: "center" });
        return "covered";
      }
      await nextFrame();
      const isMoving = document
        .getAnimations()
        .some(({ effect, playState }) => playState === "running" && effect.target.contains(target));
      return isMoving || String(pointOn(target)) !== String(point) ? "moving" : point;
    },
  };
})()
