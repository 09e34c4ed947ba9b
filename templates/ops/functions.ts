// The bot can call every function that this file exports and bot.yaml lists.
export { requestCode, verifyCode } from "./functions/codes.js";
export { deploy, grantAccess } from "./functions/operations.js";
export { report } from "./functions/report.js";
