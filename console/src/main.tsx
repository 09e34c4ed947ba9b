import "@mantine/core/styles.css";
import "@mantine/notifications/styles.css";
import "./styles/theme.css";
import "./styles/layout.css";
import "./styles/conversation.css";
import { MantineProvider } from "@mantine/core";
import { Notifications } from "@mantine/notifications";
import { QueryClientProvider } from "@tanstack/react-query";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { queryClient } from "./api/hooks.ts";
import { App } from "./app.tsx";
import { theme } from "./styles/theme.ts";
import { language } from "./words/language.ts";

document.documentElement.lang = language;

// The server's CSP forbids <style> tags, so the variables and classes that Mantine would inject are in styles/.
createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <MantineProvider theme={theme} defaultColorScheme="auto" withCssVariables={false} withGlobalClasses={false}>
      <QueryClientProvider client={queryClient}>
        <Notifications position="top-right" limit={3} />
        <App />
      </QueryClientProvider>
    </MantineProvider>
  </StrictMode>,
);
