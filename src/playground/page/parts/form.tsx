import type { ComponentChildren, VNode } from "preact";

/** The browser's own checks are off, because they speak the browser's language and not the person's. */
export function Form({ onSubmit, children }: { onSubmit(): void; children: ComponentChildren }): VNode {
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };
  return (
    <form noValidate onSubmit={submit}>
      {children}
    </form>
  );
}

export function Problem({ text }: { text: string | undefined }): VNode | null {
  return text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;
}
