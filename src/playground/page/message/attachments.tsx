import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { mediaUrl } from "../media.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Icon } from "../parts/icon.tsx";
import { useSession } from "../session.ts";

function centre(frame: HTMLElement | null): void {
  requestAnimationFrame(() => frame?.scrollTo({ left: (frame.scrollWidth - frame.clientWidth) / 2 }));
}

export function Picture({ url, description }: { url: string; description?: string | null }): VNode {
  const { t } = useSession();
  const [enlarged, setEnlarged] = useState(false);
  const image = (): VNode => <img src={mediaUrl(url)} alt={description || t("picture")} decoding="sync" />;
  return (
    <>
      <button type="button" class="picture" title={t("enlarge")} onClick={() => setEnlarged(true)}>
        {image()}
      </button>
      {enlarged && (
        <Dialog kind="lightbox" title={t("picture")} onClose={() => setEnlarged(false)}>
          <figure>
            <div ref={centre}>{image()}</div>
            {description && <figcaption>{description}</figcaption>}
          </figure>
        </Dialog>
      )}
    </>
  );
}

export function Download({ url, name, size }: { url: string; name?: string; size?: number }): VNode {
  const { me, t } = useSession();
  const fileName = name ?? new URL(url).pathname.split("/").at(-1);
  return (
    <a class="download" href={mediaUrl(url)} download={fileName}>
      <Icon name="file" />
      <span>
        {fileName}{" "}
        {size !== undefined && (
          <small>{t("file-size", { size: Math.ceil(size / 1024).toLocaleString(me.locale) })}</small>
        )}
      </span>
    </a>
  );
}
