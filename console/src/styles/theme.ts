import { createTheme } from "@mantine/core";
import { t } from "../words/language.ts";

// Locking the scroll would inject a <style> tag, which the CSP forbids.
const overlay = { defaultProps: { lockScroll: false, closeButtonProps: { "aria-label": t("Закрыть", "Close") } } };

export const theme = createTheme({
  primaryColor: "indigo",
  defaultRadius: "md",
  respectReducedMotion: true,
  components: {
    Modal: overlay,
    Drawer: overlay,
    Badge: { defaultProps: { variant: "light", radius: "sm", tt: "none", fw: 600 } },
    Paper: { defaultProps: { radius: "md" } },
    InputWrapper: { defaultProps: { inputWrapperOrder: ["label", "input", "error", "description"] } },
    Select: { defaultProps: { allowDeselect: false } },
  },
});
