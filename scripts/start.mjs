// `npm start`: serves the demo shop, which needs no key. The program runs in this process, so signals reach it.
import { fileURLToPath } from "node:url";

const shop = fileURLToPath(new URL("../templates/shop", import.meta.url));
process.argv.splice(2, 0, "serve", shop);
console.log(
  'The demo shop runs on the model "rules": without AI, on keywords. To talk to it: npx sdelano chat templates/shop',
);
await import("../dist/cli/main.js");
