import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useSession } from "../session.ts";
import { IconButton } from "./icon.tsx";

interface Props {
  title: string;
  kind?: "sheet" | "lightbox";
  onClose(): void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, kind = "sheet", onClose, children }: Props): VNode {
  const { t } = useSession();
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, rather than just removing it, gives the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class={kind} aria-labelledby={titleId} closedby="any" onCancel={onClose}>
      <h2 id={titleId}>{title}</h2>
      {children}
      <IconButton icon="close" label={t("close")} onClick={onClose} />
    </dialog>
  );
}

export function DialogButtons({ confirm, onCancel }: { confirm: string; onCancel(): void }): VNode {
  const { t } = useSession();
  return (
    <footer>
      <button type="button" class="button secondary" onClick={onCancel}>
        {t("cancel")}
      </button>
      <button type="submit" class="button primary">
        {confirm}
      </button>
    </footer>
  );
}
