// A phone's Back button, while something lies over the game. Safari has no CloseWatcher.

let watcher = null;

export function catchBack(wanted, onBack) {
  if (!wanted) {
    watcher?.destroy();
    watcher = null;
  } else if (!watcher && globalThis.CloseWatcher) {
    watcher = new CloseWatcher();
    watcher.onclose = () => {
      watcher = null;
      onBack();
    };
  }
}
