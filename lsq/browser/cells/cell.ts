// The element around a Python cell. It loads nothing until the reader uses it.

import { showEmbedDialog } from "../embedding/snippet.ts";
import { hideFromShortcuts } from "../material/theme.ts";
import { Address } from "../page/address.ts";
import { element } from "../page/elements.ts";
import { type Cause, showCause } from "../runtime/failures.ts";
import type { Work } from "../runtime/protocol.ts";
import { Keeper } from "../work/keeper.ts";
import type { Piece, Saved } from "../work/shelf.ts";
import { codeIn, linkTo, programWork, sentProgram } from "./document.ts";
import type * as Editing from "./editor.ts";
import { type Notebook, notebookCells } from "./notebook.ts";
import { type Cell, isBusy, restart, runLast, type Stage, stop } from "./queue.ts";
import type { Job } from "./runner.ts";

export class Program extends HTMLElement implements Cell {
  #code!: HTMLTextAreaElement;
  #output!: HTMLElement;
  /** Found at the start, because by the time a cell is told to stop its page may have gone. */
  #notebook: Notebook | null = null;
  #builtOutput = "";
  #editing?: typeof Editing;
  /** The code that gave the output: that of the cells above in its notebook, then its own. */
  #basis: string[] = [];
  #stage?: Stage;
  #keeper!: Keeper;
  #piece: Piece | null = null;
  #address = new Address();
  #link?: string;
  /** What Reset brings back: the page's program, or the one in the link. */
  #original = "";
  #onPage?: AbortController;
  #isAllSelected = false;
  #isTypingIn = false;

  connectedCallback() {
    if (!this.#code) this.#start();
    this.#onPage = new AbortController();
    this.#address.watch(() => this.#open(), this.#onPage.signal);
  }

  disconnectedCallback() {
    this.#onPage?.abort();
    if (isBusy(this)) stop();
  }

  get code(): string {
    return this.#code.value;
  }

  job(): Job {
    const { number = 0, folder, files } = this.dataset;
    return {
      code: this.code,
      number: Number(number),
      folder: new URL(folder!, location.href).href,
      files: JSON.parse(files!),
    };
  }

  reach(stage: Stage, cause?: Cause) {
    const { dataset } = this;
    if (cause) showCause(this.#notebook ?? this, cause);
    this.#stage = stage;
    if (stage === "loading" || stage === "failed") dataset.status = stage;
    else if (stage === "running") dataset.status = "live";
    else if (dataset.status !== "live") dataset.status = "static";
    if (!isBusy(this)) this.#output.style.minHeight = "";
    this.#say();
    if (stage === "broken") this.#output.scrollTop = this.#output.scrollHeight;
    if (!this.#notebook) return;
    this.#notebook.follow(stage, dataset.number!);
    // The reader may have pressed Run screens away.
    if (stage === "broken") this.#output.scrollIntoView({ block: "nearest" });
  }

  begin(codes: string[]) {
    this.#basis = codes;
    // Holding the height keeps the page from jumping while the output is drawn again.
    this.#output.style.minHeight = `${this.#output.offsetHeight}px`;
    this.#output.replaceChildren();
    this.reach("running");
  }

  print(html: string) {
    this.#output.insertAdjacentHTML("beforeend", html);
  }

  press(_: "embed") {
    const { value, defaultValue } = this.#code;
    const unchanged = { address: "", refusal: "" };
    showEmbedDialog(this, value === defaultValue ? unchanged : linkTo(this.#keeper.place, value));
  }

  #start() {
    this.#code = this.querySelector("textarea")!;
    this.#output = this.querySelector("[data-output]")!;
    if (this.dataset.number) this.#notebook = document.querySelector("lsq-notebook");
    this.#builtOutput = this.#output.innerHTML;
    this.#code.readOnly = this.querySelector("fieldset")!.disabled = false;
    this.#code.addEventListener("focus", () => this.#loadEditor());
    this.#code.addEventListener("beforeinput", () => {
      const { selectionStart, selectionEnd, value } = this.#code;
      this.#isAllSelected = value !== "" && selectionEnd - selectionStart === value.length;
    });
    this.#code.addEventListener("input", () => this.#isTypingIn || this.#edited());
    this.addEventListener("keydown", (key) => this.#pressed(key));
    this.#onClick("run", () => runLast(this.#withCellsAbove()));
    this.#onClick("stop", stop);
    this.#onClick("reset", () => this.#restore(null));
    this.#onClick("recent", () => this.#keeper.showRecent());
    this.#keeper = new Keeper(this, (saved) => this.#restore(saved));
    this.#open();
  }

  /** Shows the reader's earlier program, or the one in a link. Neither runs until asked to. */
  #open() {
    // In a notebook, a link's code could be run from a cell below, without ever being seen.
    const sent = sentProgram(this.#keeper.place, this.dataset.number ? "" : this.#address.fragment);
    this.#keeper.say("link", sent.note);
    const link = sent.code === undefined ? "" : this.#address.fragment;
    if (link === this.#link) return;
    this.#link = link;
    this.#original = sent.code ?? this.#code.defaultValue;
    const saved = this.#keeper.workAt(link);
    const work = this.#show(saved, (code) => this.#code.value = code);
    const offer = link ? "Show what the link sent" : "Use the page’s own program";
    this.#keeper.opened(link, saved, this.#piece, work, offer);
  }

  #restore(saved: Saved | null) {
    if (!saved && !this.dataset.number) restart();
    const work = this.#show(saved, (code) => this.#typeIn(code));
    this.#keeper.restored(saved, this.#piece, work);
  }

  #show(saved: Saved | null, put: (code: string) => void): Work {
    if (isBusy(this)) stop();
    const code = saved && codeIn(saved.document);
    if (this.#code.value !== (code ?? this.#original)) {
      put(code ?? this.#original);
      this.#mirror();
      this.#loadEditor();
    }
    this.#piece = saved && code !== null ? { saved } : null;
    const isBuilt = this.#code.value === this.#code.defaultValue;
    this.#output.innerHTML = isBuilt ? this.#builtOutput : "";
    this.#basis = isBuilt ? this.#withCellsAbove().map((cell) => cell.#code.defaultValue) : [];
    this.#stage = undefined;
    this.#changed();
    const refusal = saved && code === null ? "Your earlier program cannot be opened." : "";
    return { ...programWork(this.#code.value, this.#original), refusal };
  }

  #onClick(name: string, action: () => void) {
    this.querySelector(`button[name=${name}]`)!.addEventListener("click", action);
  }

  #withCellsAbove(): Program[] {
    const { number } = this.dataset;
    return number ? notebookCells<Program>().slice(0, Number(number)) : [this];
  }

  #changed() {
    // As a page opens, the cells below have yet to start.
    for (const cell of [this, ...notebookCells<Program>()]) if (#say in cell) cell.#say();
  }

  #say() {
    const changes = this.#withCellsAbove().map((cell, n) => cell.code !== this.#basis[n]);
    const outdated = changes.at(-1) ? "edited" : changes.includes(true) ? "outdated" : undefined;
    const run = isBusy(this) ? this.#stage : outdated ?? this.#stage;
    this.toggleAttribute("data-outdated", Boolean(outdated) && run !== "running");
    if (run) this.dataset.run = run;
    else delete this.dataset.run;
  }

  async #loadEditor() {
    // Without it the program is only uncoloured, and can still be edited and run.
    const address = new URL("editor.js", import.meta.url).href;
    this.#editing ??= await import(address).catch(console.warn);
    if (this.#editing) this.#mirror();
  }

  #mirror() {
    const coloured = this.#editing?.colouredLines(this.#code.value);
    const lines = this.#code.value.split("\n").map((text, index) =>
      element("div", coloured ? { innerHTML: coloured[index] } : { textContent: text })
    );
    this.#code.previousElementSibling!.replaceChildren(...lines);
  }

  #edited() {
    this.#mirror();
    this.#changed();
    const work = programWork(this.#code.value, this.#original);
    // Typing over the whole program, or deleting it all, leaves the earlier one in Recent work.
    const replaces = this.#isAllSelected;
    this.#piece = !work.is_own ? null : replaces ? {} : this.#piece ?? {};
    this.#keeper.keep(this.#piece, { ...work, replaces });
  }

  #pressed(key: KeyboardEvent) {
    hideFromShortcuts(key);
    if (key.target !== this.#code || key.isComposing) return;
    const isJupytersKey = key.shiftKey && this.dataset.number;
    if (key.key === "Enter" && (key.ctrlKey || key.metaKey || isJupytersKey)) {
      key.preventDefault();
      runLast(this.#withCellsAbove());
    } else {
      this.#editing?.keepIndentation(this.#code, key);
    }
  }

  // Typed in, where the browser allows it, so that Undo brings the reader's own program back.
  #typeIn(code: string) {
    const focused = document.activeElement as HTMLElement;
    this.#code.focus({ preventScroll: true });
    this.#code.select();
    this.#isTypingIn = true;
    document.execCommand("insertText", false, code);
    this.#isTypingIn = false;
    if (this.#code.value !== code) this.#code.value = code;
    this.#code.blur();
    focused.focus({ preventScroll: true });
  }
}
