// One board's entries in `localStorage`: its game, its place in a record, and games set aside.
// A game is always written whole, so that no tab can read half of another's.

export class Store {
  /** Whether the browser has refused the last attempt to use its storage. */
  hasFailed = false;

  #id;
  #changed;
  /**
   * The stored text as this board last read or wrote it.
   * @type {string | null}
   */
  #known = null;

  /**
   * @param {URL} address That of the board's file.
   * @param {string} id That of what is published there now.
   * @param {() => void} changed Is called when there may be something new to tell the visitor.
   */
  constructor(address, id, changed) {
    this.key = `plyboard ${address.href.replace(location.origin, "")}`;
    this.#id = id;
    this.#changed = changed;
  }

  /** Whether the stored game is not the one that this board last read or wrote. */
  get hasNews() {
    return this.#get(this.key) !== this.#known;
  }

  /** Whether the stored game is of something else that was published at this address. */
  get isOfAnother() {
    const id = this.#parsed(this.key)?.id;
    return typeof id === "string" && id !== this.#id;
  }

  /** The stored snapshot, or null if there is none. It throws if the entry is not this board's. */
  read() {
    this.#known = this.#get(this.key);
    if (this.#known === null) return null;
    const { id, snapshot } = JSON.parse(this.#known);
    if (id !== this.#id || !snapshot) throw new SyntaxError("The stored game is of another board.");
    return snapshot;
  }

  /** Leave the stored game to the tab that wrote it, and go on from this board's own. */
  passOver() {
    this.#known = this.#get(this.key);
  }

  /** @param {object | null} snapshot Null forgets the game. */
  write(snapshot) {
    const text = snapshot && JSON.stringify({ id: this.#id, snapshot });
    if (this.#set(this.key, text)) this.#known = text;
  }

  /** @type {number | null} */
  get place() {
    const { id, at } = this.#parsed(`${this.key} place`) ?? {};
    return id === this.#id && Number.isInteger(at) ? at : null;
  }

  set place(at) {
    this.#set(`${this.key} place`, at ? JSON.stringify({ id: this.#id, at }) : null);
  }

  /** Move a game that cannot be opened out of the way, where it stays until it is discarded. */
  setAside() {
    const text = this.#known;
    this.write(null); // This comes first, as the storage may be too full for two copies.
    this.place = null;
    this.#set(`${this.key} aside ${Date.now()}`, text);
    this.#changed();
  }

  /** The latest game that was set aside, if any. */
  get aside() {
    const keys = this.#attempt(() => Object.keys(localStorage)) ?? [];
    const key = keys
      .filter((each) => each.startsWith(`${this.key} aside `))
      .sort()
      .at(-1);
    if (!key) return null;
    // A game's save is offered by itself, since plyboard can open that.
    const save = this.#parsed(key)?.snapshot?.save;
    const discard = () => {
      this.#set(key, null);
      this.#changed();
    };
    return { text: save ? JSON.stringify(save) : (this.#get(key) ?? ""), discard };
  }

  /** @param {string} key */
  #get(key) {
    return this.#attempt(() => localStorage.getItem(key)) ?? null;
  }

  /** @param {string} key */
  #parsed(key) {
    try {
      return JSON.parse(this.#get(key) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * Returns whether it has worked.
   * @param {string} key
   * @param {string | null} text
   */
  #set(key, text) {
    const hadFailed = this.hasFailed;
    const hasWorked = this.#attempt(() => {
      if (text === null) localStorage.removeItem(key);
      else localStorage.setItem(key, text);
      return true;
    });
    if (hasWorked && key === this.key) this.hasFailed = false;
    if (this.hasFailed !== hadFailed) this.#changed();
    return hasWorked;
  }

  /**
   * A browser throws if storage is forbidden or full.
   * @template T
   * @param {() => T} use
   */
  #attempt(use) {
    try {
      return use();
    } catch {
      this.hasFailed = true;
      return undefined;
    }
  }
}
