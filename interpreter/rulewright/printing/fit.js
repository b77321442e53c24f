// Sets each card's words in the largest type that fits. Any that end up too small are outlined.

const STEP = 0.25; // points
const SMALLEST = 3;
const LEGIBLE = 5;

const spills = (box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;
const pointsOf = (box) => parseFloat(getComputedStyle(box).fontSize) * 0.75;

// All are measured and then all are changed, so that the page is laid out once for each step.
export function fit(roots) {
  let boxes = roots.flatMap((root) => [...root.querySelectorAll(".words, h2, address")]);
  while (boxes.length) {
    const sized = boxes.filter(spills).map((box) => [box, pointsOf(box) - STEP]);
    for (const [box, points] of sized) {
      box.style.fontSize = `${points}pt`;
      if (points < LEGIBLE && box.matches(".words")) box.closest(".side").classList.add("crowded");
    }
    boxes = sized.filter(([, points]) => points > SMALLEST).map(([box]) => box);
  }
}
