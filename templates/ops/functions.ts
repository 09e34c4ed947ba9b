// The bot can call every function that this file exports and bot.yaml lists.
export { requestCode, verifyCode } from "./functions/codes.ts";
export { deploy, grantAccess } from "./functions/operations.ts";
export { report } from "./functions/report.ts";
