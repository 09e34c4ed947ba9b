import { Button } from "@mantine/core";
import { IconRefresh } from "@tabler/icons-react";
import { Component, type ReactNode, Suspense } from "react";
import { t } from "../words/language.ts";
import { Empty, Loading } from "./states.tsx";

/** Waits for a page's code, and keeps a page that fails, as after an update of the server, from blanking the screen. */
export class PageBoundary extends Component<{ children: ReactNode }, { failed: boolean }> {
  state = { failed: false };

  static getDerivedStateFromError() {
    return { failed: true };
  }

  render() {
    if (!this.state.failed) return <Suspense fallback={<Loading />}>{this.props.children}</Suspense>;
    return (
      <Empty
        icon={IconRefresh}
        title={t("Страница не открылась", "The page did not open")}
        text={t("Обновите её. Несохранённые правки останутся.", "Reload it. Unsaved edits will be kept.")}
      >
        <Button onClick={() => location.reload()}>{t("Обновить", "Reload")}</Button>
      </Empty>
    );
  }
}
