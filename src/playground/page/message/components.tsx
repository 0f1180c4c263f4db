import {
  type APIButtonComponent,
  type APIComponentInMessageActionRow,
  type APIMessageTopLevelComponent,
  type APIThumbnailComponent,
  ButtonStyle,
  ComponentType,
  SeparatorSpacingSize,
} from "discord-api-types/v10";
import type { ComponentChildren, VNode } from "preact";
import { isWebLink } from "../media.ts";
import { Download, Picture } from "./attachments.tsx";
import { Emoji } from "./emoji.tsx";
import { Link } from "./link.tsx";
import { Markdown } from "./markdown.tsx";
import { defaultValues, Select } from "./select.tsx";

type Component = APIMessageTopLevelComponent | APIComponentInMessageActionRow | APIThumbnailComponent;

export interface Controls {
  /** The custom id of the control that is waiting for the bot. */
  busy: string | undefined;
  /** What was last picked in each select, which Discord shows until the message changes. */
  picked: ReadonlyMap<string, string[]>;
  use(customId: string, values?: string[]): void;
}

const STYLES: Partial<Record<ButtonStyle, string>> = {
  [ButtonStyle.Primary]: "primary",
  [ButtonStyle.Success]: "success",
  [ButtonStyle.Danger]: "danger",
};

function Button({ button, controls }: { button: APIButtonComponent; controls: Controls }): VNode | null {
  if (button.style === ButtonStyle.Premium) return null;
  const className = `button ${STYLES[button.style] ?? "secondary"}`;
  const face = (
    <>
      <Emoji emoji={button.emoji} /> {button.label && <span>{button.label}</span>}
    </>
  );
  if (button.style === ButtonStyle.Link && !button.disabled && isWebLink(button.url)) {
    return (
      <Link url={button.url} buttonClass={className}>
        {face}
      </Link>
    );
  }
  const customId = "custom_id" in button ? button.custom_id : "";
  return (
    <button
      type="button"
      class={className}
      disabled={button.disabled || !customId}
      aria-busy={controls.busy === customId}
      data-custom-id={customId}
      onClick={() => controls.use(customId)}
    >
      {face}
    </button>
  );
}

/** Children carry no keys, so an edit reuses the elements in place and the focus stays where it was. */
export const drawComponents = (components: readonly Component[], controls: Controls): ComponentChildren =>
  components.map((component) => drawComponent(component, controls));

function drawComponent(component: Component, controls: Controls): VNode | null {
  switch (component.type) {
    case ComponentType.Container: {
      const accent = component.accent_color?.toString(16).padStart(6, "0");
      return (
        <div class={accent ? "container accented" : "container"} style={accent && { "--accent": `#${accent}` }}>
          {drawComponents(component.components, controls)}
        </div>
      );
    }
    case ComponentType.ActionRow:
      return <div class="row">{drawComponents(component.components, controls)}</div>;
    case ComponentType.Section:
      return (
        <div class="section">
          <div class="grow">{drawComponents(component.components, controls)}</div>
          {drawComponent(component.accessory, controls)}
        </div>
      );
    case ComponentType.TextDisplay:
      return <Markdown text={component.content} />;
    case ComponentType.Thumbnail:
      return <Picture url={component.media.url} description={component.description} />;
    case ComponentType.MediaGallery:
      return (
        <div class="gallery">
          {component.items.map(({ media, description }, index) => (
            <Picture key={index} url={media.url} description={description} />
          ))}
        </div>
      );
    case ComponentType.File:
      return <Download url={component.file.url} name={component.name} size={component.size} />;
    case ComponentType.Separator:
      return (
        <hr data-blank={component.divider === false} data-large={component.spacing === SeparatorSpacingSize.Large} />
      );
    case ComponentType.Button:
      return <Button button={component} controls={controls} />;
    default:
      if (!("custom_id" in component)) return null;
      return (
        <Select
          select={component}
          values={controls.picked.get(component.custom_id) ?? defaultValues(component)}
          onChange={(values) => controls.use(component.custom_id, values)}
        />
      );
  }
}
