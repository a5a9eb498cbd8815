// One board's entries in `localStorage`: its game, its place in a record, and games set aside.
// A game is always written whole, so that no tab can read half of another's.

/** @param {string} gameKey */
function placeKeyOf(gameKey) {
  return gameKey.replace("plyboard-game", "plyboard-place");
}

export class Store {
  /** Whether the browser has refused the last attempt to use its storage. */
  hasFailed = false;

  /** Every game of this address has a key that starts so. */
  #prefix;
  #gameKey;
  #placeKey;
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
    const path = address.href.replace(location.origin, "");
    this.#prefix = `plyboard-game ${path} `;
    this.#gameKey = this.#prefix + id;
    this.#placeKey = placeKeyOf(this.#gameKey);
    this.#changed = changed;
  }

  /** Whether the stored game is not the one that this board last read or wrote. */
  get hasNews() {
    return this.#get(this.#gameKey) !== this.#known;
  }

  /** The stored snapshot, or null if there is none. It throws if the entry is not JSON. */
  read() {
    this.#known = this.#get(this.#gameKey);
    return JSON.parse(this.#known ?? "null");
  }

  /** @param {object | null} snapshot Null forgets the game. */
  write(snapshot) {
    const text = snapshot && JSON.stringify(snapshot);
    if (this.#set(this.#gameKey, text)) this.#known = text;
  }

  /** @type {number | null} */
  get place() {
    const at = this.#parsed(this.#placeKey);
    return Number.isInteger(at) ? at : null;
  }

  set place(at) {
    this.#set(this.#placeKey, at ? String(at) : null);
  }

  /** Move a game that cannot be opened out of the way, where it stays until it is discarded. */
  setAside() {
    const text = this.#known;
    this.write(null); // This comes first, as the storage may be too full for two copies.
    this.place = null;
    this.#set(`${this.#prefix}${Date.now()}`, text);
    this.#changed();
  }

  /** A game that was set aside, or that is of something else that was published here, if any. */
  get aside() {
    const keys = this.#attempt(() => Object.keys(localStorage)) ?? [];
    const key = keys.find((each) => each.startsWith(this.#prefix) && each !== this.#gameKey);
    if (!key) return null;
    // A game's save is offered by itself, since plyboard can open that.
    const save = this.#parsed(key)?.save;
    const discard = () => {
      this.#set(key, null);
      this.#set(placeKeyOf(key), null);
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
    if (hasWorked && key === this.#gameKey) this.hasFailed = false;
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
