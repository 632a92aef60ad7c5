// The element around every widget: it sends what the reader does to Python and shows the answer.

import { conventions, watchConventions } from "../notation/choice.ts";
import { storeNamed } from "../work/launch.ts";
import { Address } from "../page/address.ts";
import { focusLastRow, watchCells } from "./table.ts";
import { withdrawLink } from "../page/copying.ts";
import { watchHandles } from "./dragging.ts";
import { carryOut } from "./effects.ts";
import { watchInputs } from "./inputs.ts";
import { watchInserting } from "./inserting.ts";
import { Keeper } from "../work/keeper.ts";
import { morph } from "./morph.ts";
import { watchPasting } from "./pasting.ts";
import { causeOf, showCause } from "../runtime/failures.ts";
import type { Drawing, WidgetEvent, Work } from "../runtime/protocol.ts";
import { ask, Dropped } from "../runtime/python.ts";
import { type Edit, isByReader, Session } from "./session.ts";
import { Signals } from "./signals.ts";
import { Still } from "./still.ts";
import { recall, turnToWrite, watchStore } from "../work/storage.ts";
import { Travel } from "../work/travel.ts";
import { takeTurn } from "../runtime/turns.ts";

// Listened for once: adding and removing a pagehide listener took a millisecond of every edit.
const parkers = new Set<(turn: Event) => void>();
for (const type of ["pagehide", "pageshow"]) {
  addEventListener(type, (turn) => parkers.forEach((park) => park(turn)));
}

const inView = new WeakSet<Element>();
const views = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    inView[isIntersecting ? "add" : "delete"](target);
  }
  takeTurn();
});

export class Widget extends HTMLElement {
  #session!: Session;
  #view!: HTMLFieldSetElement;
  #signals!: Signals;
  #keeper?: Keeper;
  #travel?: Travel;
  #still = new Still(this, (html) => this.#morph(html));
  #link?: string;
  #address = new Address();
  #isFirst = false;
  #isRunning = false;
  #onPage?: AbortController;

  connectedCallback() {
    if (!this.#session) this.#start();
    else if (this.#session.isWaiting && this.dataset.status !== "failed") this.#run();
    views.observe(this);
    const { signal } = this.#onPage = new AbortController();
    const { store } = this.dataset;
    if (store) watchStore(store, this, () => this.#tell("recalled"), signal);
    this.#address.watch(() => this.#open(), signal);
    watchConventions(() => {
      this.#still.follow(this.#address.href);
      this.#send({ event: null, action: "draw" });
    }, signal);
  }

  disconnectedCallback() {
    this.#onPage?.abort();
    views.unobserve(this);
  }

  press(name: string) {
    this.#send({ event: { type: "pressed", name, value: "" }, burst: {} });
  }

  /** Takes the table from another widget's work. */
  receive(document: string) {
    this.#hold("work");
    this.#send({ event: { type: "received", name: "table", document }, burst: {} });
  }

  #start() {
    this.#session = new Session(this.dataset.state!);
    this.#view = this.querySelector("fieldset")!;
    this.#isFirst = this === document.querySelector(this.localName);
    this.#view.disabled = false;
    this.#signals = new Signals(this, this.#view);
    this.dataset.status = "loading";
    if ("keepsWork" in this.dataset) {
      this.#keeper = new Keeper(
        this,
        (saved) => this.#send({ event: null, action: "restore", saved }),
      );
    }
    if (this.querySelector(".lsq-travel")) this.#travel = new Travel(this);
    watchInputs(this, (edit) => this.#send(edit), () => this.#keeper?.showRecent());
    watchPasting(this, (edit) => this.#send(edit));
    watchHandles(this, (edit) => this.#send(edit));
    watchCells(this);
    watchInserting(this);
    this.#still.follow(this.#address.href);
    this.#open();
  }

  #open() {
    if (this.#keeper) return this.#openWork(this.#keeper);
    const { fragment, store = "" } = this.dataset;
    // With nothing in the address, what is stored may still say where the reader had got to.
    const isOther = this.#address.namesSomething
      ? this.#address.fragment !== fragment
      : this.dataset.status !== "live" && recall(store).stored !== "";
    if (fragment !== undefined && isOther) this.#hold("problem");
    this.#tell("opened");
  }

  #openWork(keeper: Keeper) {
    const { fragment } = this.#address;
    const link = this.dataset.links && /^\d+\./.test(fragment) ? fragment : "";
    if (link === this.#link) return;
    this.#link = link;
    const [saved, typed] = [keeper.workAt(link), keeper.unpark(link)];
    if (saved || link || typed.length) this.#hold("work");
    this.#send({ event: null, action: "open", saved, link });
    for (const event of typed) this.#send({ event, burst: event });
    if (this.#travel?.waiting) this.receive(this.#travel.waiting);
  }

  /** What is on screen is about to be replaced, so it must not be edited or taken for that. */
  #hold(awaited: "problem" | "work" | null) {
    this.#view.inert = awaited !== null;
    if (awaited) this.dataset.held = awaited;
    else delete this.dataset.held;
  }

  #tell(type: "opened" | "recalled") {
    this.#send({ event: { type }, burst: null });
  }

  #isUrgent = () => this.#isFirst || this.#view.ariaBusy === "true" || inView.has(this);

  // Once its page has been left, only what the reader did there is still worth answering.
  #isWanted = () => this.isConnected || this.#session.hasReadersEdits;

  #ask = async (state: string, event: WidgetEvent | null): Promise<Drawing> => {
    const { lsq: widget = "", root = "" } = this.dataset;
    const store = this.dataset.store ? storeNamed(this.dataset.store) : null;
    if (store?.ready) await store.ready;
    const before = store?.recall();
    const address = this.#address.href;
    const page = { root: new URL(root, address).href, address, ...before, ...conventions };
    const request = { widget, id: this.id, state, event, page };
    const { progress } = this.#signals;
    const drawing = await ask(request, this.#isUrgent, this.#isWanted, progress)
      .finally(() => progress(null));
    if (!store || drawing.toStore === undefined) return drawing;
    await turnToWrite();
    // Another tab or widget wrote meanwhile, so the edit is made again on top of its work.
    if (store.recall().stored !== before?.stored) return this.#ask(state, event);
    store.keep(drawing.toStore, this);
    if (store.recall().can_store !== before.can_store) this.#send({ event: null, action: "draw" });
    return drawing;
  };

  #send(edit: Edit) {
    const startsOver = !edit.event && edit.action === "restore";
    if (startsOver && this.dataset.status === "failed") this.#session.abandonEdits();
    if (isByReader(edit) && this.dataset.status === "failed") this.#session.abandonFailedAction();
    this.#session.add(edit);
    if (isByReader(edit)) this.#signals.edited();
    this.#run();
    takeTurn();
  }

  async #run() {
    if (this.#isRunning) return;
    this.#isRunning = true;
    parkers.add(this.#parkTyping);
    if (this.dataset.status === "failed") this.dataset.status = "loading";
    try {
      while (this.#session.isWaiting) this.#show(...await this.#session.step(this.#ask));
      this.#stopParking();
      this.#signals.settled();
      this.dataset.status = "live";
    } catch (error) {
      if (error instanceof Dropped) return this.#stopParking();
      console.warn(error);
      showCause(this, causeOf(error));
      this.dataset.status = "failed";
      this.toggleAttribute("data-up-to-date", this.#session.waitsOnlyForAnAction);
      if (this.#session.waitsOnlyForAnAction) this.#signals.settled();
      if (this.#session.isReopening) this.#keeper?.offerToStartAgain();
    } finally {
      this.#isRunning = false;
    }
  }

  // Unanswered typing outlasts a reload. A page that comes back alive still has it waiting.
  #parkTyping = ({ type }: Event) => {
    if (type === "pagehide") this.#keeper?.park(this.#session.typedAhead, this.#link!);
    else this.#keeper?.unpark(this.#link!);
  };

  #stopParking() {
    parkers.delete(this.#parkTyping);
  }

  #show(edit: Edit, { html, effect, fragment, work }: Drawing) {
    if (work) this.#keep(edit, this.#travel?.follow(work, this.#session.piece !== null) ?? work);
    const hadFocus = this.contains(document.activeElement);
    this.#morph(html);
    this.#still.end();
    if (!this.#session.isOpening) {
      this.#hold(null);
      // Two of a kind on one page would each take the other's fragment for their own.
      const alike = document.querySelectorAll(`[data-lsq="${this.dataset.lsq}"]`);
      if (fragment !== undefined && this.isConnected && alike.length === 1) {
        this.#address.follow(this.dataset.fragment = fragment, isByReader(edit));
      }
    }
    if (edit.event?.type !== "recalled") withdrawLink(this);
    this.toggleAttribute("data-can-undo", this.#session.canUndo);
    this.toggleAttribute("data-can-redo", this.#session.canRedo);
    // If the control in use has gone, the keyboard stays with the widget.
    if (hadFocus && !this.contains(document.activeElement)) this.focus({ preventScroll: true });
    const addedRow = edit.event?.type === "pressed" && edit.event.name === "add-row";
    if (addedRow && !this.#session.isWaiting) focusLastRow(this);
    if (edit.event?.type === "pressed") this.#showFeedback(edit.event.name);
    if (work && edit.event) this.#followTravel(edit.event, work);
    if (effect) carryOut(effect, this);
    if (isByReader(edit)) this.#signals.answered();
  }

  #morph(html: string) {
    morph(this.#view, html, (name) => this.#session.isAhead(name));
  }

  #keep(edit: Edit, work: Work) {
    const { piece } = this.#session;
    if (!("saved" in edit)) {
      if (isByReader(edit)) this.#keeper?.keep(piece, work);
    } else if (edit.action === "restore") {
      this.#keeper?.restored(edit.saved, piece, work);
    } else {
      // A widget that lists a link's work with its own also says for itself which is shown.
      const offers = { apart: "Show what the link sent", together: "" };
      const links = this.dataset.links as keyof typeof offers;
      const afresh = "startsBlank" in this.dataset ? "Start again" : "Use the page’s own numbers";
      const offer = edit.link ? offers[links] : afresh;
      this.#keeper?.opened(edit.link, edit.saved, piece, work, offer);
    }
  }

  #followTravel(event: WidgetEvent, work: Work) {
    if (event.type === "received") {
      this.#travel?.delivered();
      this.#keeper?.sayOfTravel(work.refusal || `Your data are here now. ${work.note}`);
    } else if (event.type === "pressed" && event.name === "open-in") {
      if (this.#travel?.send(work, event.value)) return;
      this.#keeper?.sayOfTravel(
        "Your data cannot go to another page: this browser’s storage is off or full.",
      );
    }
  }

  // On a phone, what a form's own button brings up may be below the screen.
  #showFeedback(button: string) {
    const pressed = this.querySelector(`[data-default][name="${button}"]`);
    const scope = pressed && (pressed.closest(".lsq-answers") ?? this);
    scope?.querySelector("[data-announce]:not([hidden])")?.scrollIntoView({ block: "nearest" });
  }
}
