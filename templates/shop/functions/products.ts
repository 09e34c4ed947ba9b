import { type CallContext, type Language, type RecordChange, Refusal } from "sdelano";
import { CATALOGUE, type Product } from "./catalogue.ts";
import type { Item } from "./orders.ts";

/** The catalogue, with the stored records laid over it. */
export async function loadProducts({ records }: CallContext) {
  const stored = await records.list<Partial<Product>>("products");
  const bySku = new Map(stored.map((record) => [record.key, record]));
  const skus = new Set([...Object.keys(CATALOGUE), ...bySku.keys()]);
  return [...skus].map((sku) => {
    const record = bySku.get(sku);
    const product = { ...CATALOGUE[sku], ...record?.value } as Product;
    return { ...product, sku, record };
  });
}

/** The first letters of each word, so that «лампу» finds «лампа». */
function rootsOf(text: string): string[] {
  const words = text.toLowerCase().match(/[\p{L}\d]{3,}/gu) ?? [];
  return words.map((word) => word.slice(0, 4));
}

function countSharedWords(said: string, names: string): number {
  const known = rootsOf(names);
  return rootsOf(said).filter((root) => known.some((own) => root.startsWith(own))).length;
}

/** The one product that the client's words name, or a refusal with the choices. */
export async function findProduct(said: string, context: CallContext) {
  const products = await loadProducts(context);
  const scores = products.map(({ sku, name, aliases = "" }) => countSharedWords(said, `${sku} ${name} ${aliases}`));
  const best = Math.max(...scores);
  const fitting = products.filter((_, index) => scores[index] === best);
  const [product, rival] = fitting;
  if (best > 0 && product && !rival) return product;

  const code = best > 0 ? "product_ambiguous" : "product_not_found";
  const data = { choices: fitting.map(({ name }) => name) };
  throw new Refusal(code, "No single product fits. Ask the client to pick one of the choices.", { data });
}

export function showStock(stock: number, language: Language): string {
  if (stock === 0) return { ru: "нет в наличии", kk: "қоймада жоқ", en: "out of stock" }[language];
  return { ru: `в наличии ${stock} шт`, kk: `қоймада ${stock} дана`, en: `${stock} in stock` }[language];
}

/** The changes that would take items out of the stock or put them back. It applies none of them. */
export async function planStock(move: "take" | "return", items: Item[], context: CallContext) {
  const changes: RecordChange[] = [];
  for (const { sku, name, stock, record } of await loadProducts(context)) {
    const count = items.filter((item) => item.sku === sku).reduce((sum, item) => sum + item.quantity, 0);
    const left = move === "take" ? stock - count : stock + count;
    if (left < 0) {
      // A bot without AI says `client_message`; a model words the instruction itself.
      const data = { client_message: `${name}: ${showStock(stock, context.caller.language)}.` };
      throw new Refusal("out_of_stock", "There is not enough in stock. Offer fewer, or another product.", { data });
    }
    if (count === 0) continue;
    const value = { ...record?.value, stock: left };
    changes.push({ collection: "products", key: sku, value, ifVersion: record?.version ?? 0 });
  }
  return changes;
}
