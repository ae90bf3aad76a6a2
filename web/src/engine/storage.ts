/** The player's texts in IndexedDB, under the names that the desktop gives its files. */

import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { StorageTrouble } from "./messages";

/** A name, with its new text or with null for a deletion. */
export type Change = [name: string, text: string | null];
export type Texts = [name: string, text: string][];

interface Schema extends DBSchema {
  texts: { key: string; value: { text: string; order: number } };
  counters: { key: "writes"; value: number };
}
type Transaction = IDBPTransaction<Schema, ["texts", "counters"], "readwrite">;

const NAME = "fossoyeur";
const VERSION = 1;

export class Storage {
  /** Why the latest moves are only in memory. They are tried again with every later request. */
  trouble?: StorageTrouble;
  private database?: IDBPDatabase<Schema>;
  private writesSeen?: number;
  private unwritten = new Map<string, string | null>();
  /** What the database held under each name when this tab last read or wrote it. */
  private seen = new Map<string, string>();

  constructor(
    private readonly onLoad: (texts: Texts) => void,
    private readonly onWritten: () => void,
  ) {}

  /**
   * Run `work` once, on texts that are up to date, and store its changes. One transaction holds
   * all three steps, so no other tab can write in between.
   */
  async transact<T extends { changes: Change[] }>(work: () => T): Promise<T> {
    const transaction = await this.beginUpToDate().catch((error: unknown) => this.fail(error));
    const result = work();
    for (const [name, text] of result.changes) {
      this.unwritten.delete(name);
      this.unwritten.set(name, text);
    }
    if (transaction && this.unwritten.size > 0) {
      await this.write(transaction).catch((error: unknown) => this.fail(error));
    }
    return result;
  }

  /** Making the database takes a while on a first visit, so it can be begun ahead of its use. */
  async prepare(): Promise<void> {
    this.database = await this.open().catch(() => undefined);
  }

  private open(): Promise<IDBPDatabase<Schema>> {
    return openDB<Schema>(NAME, VERSION, {
      upgrade(database) {
        database.createObjectStore("texts");
        database.createObjectStore("counters");
      },
      blocking: () => this.database?.close(),
    });
  }

  private async beginUpToDate(): Promise<Transaction> {
    this.database ??= await this.open();
    const transaction = this.database.transaction(["texts", "counters"], "readwrite");
    transaction.done.catch(() => undefined); // `write` reports it.
    const writes = Number(await transaction.objectStore("counters").get("writes")) || 0;
    if (writes !== this.writesSeen) {
      await this.load(transaction);
      this.writesSeen = writes;
    }
    return transaction;
  }

  private async load(transaction: Transaction): Promise<void> {
    const store = transaction.objectStore("texts");
    const [names, entries] = await Promise.all([store.getAllKeys(), store.getAll()]);
    const rows = names.map((name, index) => ({
      name: String(name),
      ...soundEntry(entries[index]),
    }));
    rows.sort((first, second) => first.order - second.order);
    const stored = new Map(rows.map(({ name, text }) => [name, text]));
    for (const name of this.unwritten.keys()) {
      // What another tab has managed to store is never overwritten by what this one could not.
      if (stored.get(name) !== this.seen.get(name)) this.unwritten.delete(name);
    }
    this.seen = stored;
    this.onLoad([...withChanges(new Map(stored), this.unwritten)]);
  }

  private async write(transaction: Transaction): Promise<void> {
    const store = transaction.objectStore("texts");
    let order = this.writesSeen ?? 0;
    const steps = [...this.unwritten].map(async ([name, text]) => {
      order += 1;
      return text === null ? store.delete(name) : store.put({ text, order }, name);
    });
    try {
      await Promise.all(steps);
      await transaction.objectStore("counters").put(order, "writes");
      await transaction.done;
    } catch (error) {
      // All of a move is stored, or none of it. A transaction with an error has undone itself.
      if (!transaction.error) transaction.abort();
      throw transaction.error ?? error;
    }
    withChanges(this.seen, this.unwritten);
    this.unwritten.clear();
    this.writesSeen = order;
    this.trouble = undefined;
    this.onWritten();
  }

  private fail(error: unknown): undefined {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    this.trouble = isFull ? "full" : "refused";
    // A browser may close a connection behind a page's back, so the next request opens another.
    this.database?.close();
    this.database = undefined;
  }
}

/** An entry of the wrong shape becomes a text that the game finds damaged, and keeps aside. */
function soundEntry(entry: unknown): { text: string; order: number } {
  const { text, order } = Object(entry) as Record<string, unknown>;
  return {
    text: typeof text === "string" ? text : `damaged: ${JSON.stringify(entry)}`,
    order: Number(order) || 0,
  };
}

function withChanges(texts: Map<string, string>, changes: Iterable<Change>): Map<string, string> {
  for (const [name, text] of changes) {
    texts.delete(name);
    if (text !== null) texts.set(name, text);
  }
  return texts;
}
