import { z } from "zod";
import { defineIntegration } from "../port.ts";

export default defineIntegration({
  title: { ru: "crm", en: "crm" },
  summary: { ru: "", en: "" },
  settings: z.strictObject({}),
  connect: () => Promise.reject(new Error("This integration is not available yet")),
});
