export interface AccessToken {
  value: string;
  /** A little before it expires. */
  renewAt: number;
}

/** Holds one account's access token. All who need a new one at the same time share one request. */
export class TokenKeeper<Token extends AccessToken> {
  #token?: Token;
  #renewal?: Promise<Token>;

  async get(request: () => Promise<Token>): Promise<Token> {
    if (this.#token && Date.now() < this.#token.renewAt) return this.#token;
    this.#renewal ??= request().finally(() => {
      this.#renewal = undefined;
    });
    this.#token = await this.#renewal;
    return this.#token;
  }

  /** Forgets a token that the service has refused, unless it has been replaced already. */
  discard(refused: string): void {
    if (this.#token?.value === refused) this.#token = undefined;
  }
}
