// A picture that may take longer than a frame to paint, and still pans and zooms at once.
//
// It is painted off screen, a few milliseconds in each frame. Until it is finished, the last
// finished one stands in for it, moved and stretched to the present view.

const PAINT_MILLISECONDS = 7; // in each frame
const PATIENCE = 10; // frames after which a picture that is no longer wanted is given up

class Layer {
  #paint;
  #draft; // each picture is { canvas, view, subject }
  #latest;
  #whole; // the last that showed the whole graph; it fills in round #latest
  #spare; // a canvas to use again

  /** `paint(pen, view, ...details)` is a generator that yields wherever it can be interrupted. */
  constructor(paint) {
    this.#paint = paint;
  }

  /**
   * Draw the best picture so far, and return whether it is the finished one.
   * `subject` is text that changes whenever the details would give another picture.
   */
  draw(pen, view, subject, ...details) {
    const wanted = (picture) => picture?.view.key === view.key && picture.subject === subject;
    if (!wanted(this.#latest)) {
      const stale = !wanted(this.#draft) && this.#draft?.frames > PATIENCE;
      if (!this.#draft || stale) this.#beginDraft(view, subject, details);
      this.#paintDraft();
    }
    const picture = this.#latest ?? this.#draft;
    const box = boxIn(view, picture.view);
    if (!wanted(picture) && this.#whole?.subject === subject && this.#whole !== picture) {
      pen.save();
      pen.beginPath();
      pen.rect(0, 0, view.width, view.height);
      pen.rect(...box);
      pen.clip("evenodd");
      pen.drawImage(this.#whole.canvas, ...boxIn(view, this.#whole.view));
      pen.restore();
    }
    pen.drawImage(picture.canvas, ...box);
    return wanted(this.#latest);
  }

  /** How many pixels of the finished picture show something in a box about a point. */
  inkIn([x, y], { width, height }) {
    const { pen, view } = this.#latest;
    const box = [x - width / 2, y - height / 2, width, height];
    const { data } = pen.getImageData(...box.map((length) => Math.ceil(length * view.ratio)));
    let ink = 0;
    for (let alpha = 3; alpha < data.length; alpha += 4) ink += data[alpha] / 255;
    return ink;
  }

  #beginDraft(view, subject, details) {
    const canvas = this.#draft?.canvas ?? this.#spare ?? document.createElement("canvas");
    const pen = freshPen(canvas, view, { willReadFrequently: true });
    const steps = this.#paint(pen, view, ...details);
    this.#draft = { canvas, view, subject, pen, steps, frames: 0 };
    this.#spare = undefined;
  }

  #paintDraft() {
    const draft = this.#draft;
    const deadline = performance.now() + PAINT_MILLISECONDS;
    draft.frames++;
    while (!draft.steps.next().done) {
      draft.pen.getImageData(0, 0, 1, 1); // a canvas puts its work off until someone looks
      if (performance.now() > deadline) return;
    }
    if (this.#latest !== this.#whole) this.#spare = this.#latest?.canvas;
    if (draft.view.whole) this.#whole = draft;
    [this.#latest, this.#draft] = [draft, undefined];
  }
}

/** Where the screen of an older view lies in this one, as [x, y, width, height]. */
function boxIn(view, older) {
  const stretch = view.scale / older.scale;
  return [
    view.left - older.left * stretch,
    view.bottom - older.bottom * stretch,
    older.width * stretch,
    older.height * stretch,
  ];
}
