import assert from "node:assert/strict";
import { MOST_CHARACTERS, Shelf } from "../work/shelf.ts";
import { Texts } from "../work/texts.ts";
import { shelveFirstFormat } from "../work/version-1.ts";

class Store extends Map<string, string> {
  writes = 0;
  room = Infinity;

  get length() {
    return this.size;
  }
  get used() {
    return [...this.values()].join("").length;
  }
  key = (place: number) => [...this.keys()][place];
  getItem = (key: string) => this.get(key) ?? null;
  removeItem = (key: string) => this.delete(key);
  setItem(key: string, text: string) {
    if (this.used + text.length > this.room) throw new Error("Full");
    this.writes += 1;
    this.set(key, text);
  }
}

const texts = (store = new Store()) => new Texts(() => store as unknown as Storage, "lsq:/:");
const newTab = (store: Store, link = "") => new Shelf(texts(store), texts(), "lab", link);
const work = (document: string, is_own = true) => ({ document, title: "", is_own });
const documents = (shelf: Shelf) => shelf.recent().map(({ document }) => document).sort();

Deno.test("two tabs that edit one piece each keep their own version", () => {
  const store = new Store();
  const [one, other, piece] = [newTab(store), newTab(store), {}];
  one.save(piece, work("start"));
  const same = { saved: other.current()! };
  for (const round of [1, 2]) {
    one.save(piece, work(`one ${round}`));
    other.save(same, work(`other ${round}`));
  }
  assert.deepEqual([one.current()?.document, other.current()?.document], ["one 2", "other 2"]);
  assert.deepEqual(documents(one), ["one 2", "other 2"]);
});

Deno.test("opening work, and saving it unchanged, write nothing that other tabs see", () => {
  const store = new Store();
  newTab(store).save({}, work("mine"));
  const [writes, tab] = [store.writes, newTab(store)];
  tab.save({ saved: tab.current()! }, work("mine"));
  assert.equal(store.writes, writes);
});

Deno.test("a sample or a link does not change what a new tab opens, and a reset does", () => {
  const store = new Store();
  const [own, sample] = [newTab(store), newTab(store)];
  own.save({}, work("mine"));
  sample.save({}, work("penguins", false));
  newTab(store, "link").save({}, work("theirs, edited"));
  assert.equal(sample.current()?.document, "penguins");
  assert.equal(newTab(store).current()?.document, "mine");
  own.leave();
  assert.equal(newTab(store).current(), null);
  assert.deepEqual(documents(own), ["mine", "theirs, edited"]);
});

Deno.test("the list is bounded, and every piece of own work that leaves it is reported", () => {
  const [store, dropped, made] = [new Store(), [] as string[], [] as string[]];
  const tab = newTab(store);
  for (let count = 0; count < 60; count++) {
    const document = `${count}`.padEnd(count % 7 ? 9 : MOST_CHARACTERS / 3);
    const saving = tab.save({}, work(document, count % 4 > 0));
    if (count % 4) made.push(document);
    dropped.push(...saving.dropped.map((each) => each.document));
    assert.ok(saving.isSaved);
    assert.ok(store.used < MOST_CHARACTERS + 100);
  }
  assert.ok(dropped.length > 0);
  assert.deepEqual([...dropped, ...documents(tab)].sort(), made.sort());
});

Deno.test("small pieces of own work are all kept, and only a few samples are", () => {
  const store = new Store();
  const tab = newTab(store);
  for (let count = 0; count < 120; count++) {
    assert.deepEqual(tab.save({}, work(`${count}`, count % 2 > 0)).dropped, []);
  }
  assert.equal(tab.recent().length, 60);
  assert.ok([...store.keys()].filter((name) => name.includes("work:")).length <= 70);
});

Deno.test("work that cannot fit is said to be unsaved, and costs no other work", () => {
  const store = new Store();
  const tab = newTab(store);
  for (let count = 0; count < 10; count++) tab.save({}, work(`${count}`));
  const before = documents(newTab(store));
  assert.deepEqual(tab.save({}, work("9".repeat(MOST_CHARACTERS))), {
    isSaved: false,
    dropped: [],
  });
  assert.equal(newTab(store).current()?.document, "9");
  store.room = 0;
  assert.deepEqual(tab.save({}, work("small")), { isSaved: false, dropped: [] });
  assert.equal(tab.current()?.document, "small");
  assert.deepEqual(documents(newTab(store)), before);
});

Deno.test("version 1 storage goes only once its work is saved again", () => {
  const store = new Store([["lsq:/:playground", '{"version":1}\n{"version":1,"link":42}']]);
  store.room = store.used;
  shelveFirstFormat(texts(store), texts(), "lab");
  assert.ok(store.has("lsq:/:playground"));
  store.room = Infinity;
  shelveFirstFormat(texts(store), texts(), "lab");
  assert.ok(!store.has("lsq:/:playground"));
  assert.equal(newTab(store).current()?.document, '{"version":1}');
  assert.equal(newTab(store, "42").current()?.document, '{"version":1,"link":42}');
});

Deno.test("own work stays in the list when it is opened beside a link to the same", () => {
  const store = new Store();
  newTab(store).save({}, work("mine"));
  const atLink = newTab(store, "link");
  atLink.save({ saved: atLink.recent()[0] }, work("mine", false));
  assert.deepEqual(documents(atLink), ["mine"]);
});
