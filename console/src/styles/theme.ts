import { createTheme } from "@mantine/core";
import { t } from "../words/language.ts";

const closeButtonProps = { "aria-label": t("Закрыть", "Close") };
// Locking the scroll would inject a <style> tag, which the CSP forbids.
const overlay = { defaultProps: { lockScroll: false, closeButtonProps } };

export const theme = createTheme({
  primaryColor: "indigo",
  defaultRadius: "md",
  respectReducedMotion: true,
  components: {
    Modal: overlay,
    Drawer: overlay,
    Notification: { defaultProps: { closeButtonProps } },
    Badge: { defaultProps: { variant: "light", radius: "sm", tt: "none", fw: 600 } },
    Paper: { defaultProps: { radius: "md" } },
    InputWrapper: { defaultProps: { inputWrapperOrder: ["label", "input", "error", "description"] } },
    Select: { defaultProps: { allowDeselect: false } },
  },
});
