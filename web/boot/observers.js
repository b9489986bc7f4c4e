// PyScript searches everything that is added to the page for more Python, which would slow each
// redraw. It offers no way to stop that, so this notes the observers that it sets up as it loads.

const observers = [];
const { observe } = MutationObserver.prototype;

MutationObserver.prototype.observe = function (...what) {
  observers.push(this);
  observe.apply(this, what);
};

/** Those that have begun since this module ran. */
export function takeObservers() {
  MutationObserver.prototype.observe = observe;
  return observers;
}
