/** A defuser may not touch the screen for minutes, and it must not go dark meanwhile. */
export class WakeLock {
  private held?: Promise<WakeLockSentinel | undefined>;

  /** A browser that cannot do it, or refuses, lets the screen sleep as usual. */
  set(isWanted: boolean): void {
    if (isWanted) this.held ??= navigator.wakeLock?.request().catch(() => undefined);
    else {
      void this.held?.then((lock) => lock?.release());
      this.held = undefined;
    }
  }
}
