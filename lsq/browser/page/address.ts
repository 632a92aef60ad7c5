// The address of the page that a widget is on, whose fragment may name what the widget shows.

export class Address {
  #known = new URL(location.href);

  get href(): string {
    return this.#known.href;
  }

  get fragment(): string {
    return this.#known.hash.slice(1);
  }

  /** Whether the fragment is meant for a widget, and is not the name of a heading. */
  get namesSomething(): boolean {
    const { fragment } = this;
    const isNamed = ({ id }: Element) => id === fragment || encodeURI(id) === fragment;
    return fragment !== "" && ![...document.querySelectorAll("[id]")].some(isNamed);
  }

  /** Instant navigation changes the address a moment before it replaces the page. */
  get #isHere(): boolean {
    return location.pathname === this.#known.pathname;
  }

  watch(changed: () => void, signal: AbortSignal) {
    const check = () => {
      if (signal.aborted || !this.#isHere || location.hash === this.#known.hash) return;
      this.#known = new URL(location.href);
      changed();
    };
    addEventListener("hashchange", check, { signal });
    // Material follows a link within the page by pushState, which fires no event.
    addEventListener("click", () => setTimeout(check), { signal });
  }

  /** Changes the fragment, unless the reader has just gone elsewhere. Back undoes a step. */
  follow(fragment: string, isStep: boolean) {
    if (fragment === this.fragment || !this.#isHere || location.hash !== this.#known.hash) return;
    this.#known = new URL(location.href);
    this.#known.hash = fragment;
    history[isStep ? "pushState" : "replaceState"](history.state, "", this.#known);
  }
}
