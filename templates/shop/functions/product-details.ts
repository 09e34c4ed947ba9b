import { defineFunction, z } from "sdelano";
import { CURRENCY, showMoney } from "./catalogue.ts";
import { findProduct, loadProducts, showStock } from "./products.ts";

export const getProductDetails = defineFunction({
  name: "get_product_details",
  description: "Показывает цену, наличие и описание товара. Для всего каталога вызывай без названия.",
  parameters: z.object({ product: z.string().describe("Название товара").optional() }),
  effect: "read",
  local: true,
  async handler({ product }, context) {
    const found = product ? [await findProduct(product, context)] : await loadProducts(context);
    const products = found.map(({ name, price, stock, about = "" }) => ({ name, price, stock, about }));
    return { currency: CURRENCY.code, products };
  },
  reply(_request, { products }, language) {
    const lines = products.map(({ name, price, stock, about }) =>
      `${name}: ${showMoney(price)}, ${showStock(stock, language)}. ${about}`.trim(),
    );
    return lines.join("\n");
  },
});
