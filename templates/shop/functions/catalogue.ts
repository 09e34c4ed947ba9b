export interface Product {
  name: string;
  /** Other words that clients use for it. */
  aliases?: string;
  price: number;
  stock: number;
  about?: string;
}

export const CURRENCY = { code: "RUB", sign: "₽" };

/** What the shop starts with. A record in `products` under the same key overrides it; orders keep `stock` there. */
export const CATALOGUE: Record<string, Product> = {
  kettle: { name: "Чайник", aliases: "шәйнек kettle", price: 2490, stock: 25, about: "Электрический, 1,7 л." },
  headphones: { name: "Наушники", aliases: "құлаққап headphones", price: 4990, stock: 12, about: "Беспроводные." },
  backpack: { name: "Рюкзак", aliases: "сөмке backpack", price: 3200, stock: 8, about: "Городской, 22 л." },
  mug: { name: "Термокружка", aliases: "кружка саптыаяқ mug", price: 890, stock: 40, about: "Стальная, 450 мл." },
  lamp: { name: "Настольная лампа", aliases: "светильник шам lamp", price: 1750, stock: 0, about: "Светодиодная." },
};

export const showMoney = (amount: number) => `${amount} ${CURRENCY.sign}`;
