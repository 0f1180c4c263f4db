import { type APIMessage, type APIMessageTopLevelComponent, ComponentType } from "discord-api-types/v10";

/** The page loads nothing from elsewhere, so the stand-in's files come through its own server. */
export const mediaUrl = (url: string): string => `/media${new URL(url).pathname}`;

export const isWebLink = (url: string): boolean => /^https?:\/\//i.test(url);

function picturesIn(component: APIMessageTopLevelComponent): string[] {
  switch (component.type) {
    case ComponentType.Container:
      return component.components.flatMap(picturesIn);
    case ComponentType.MediaGallery:
      return component.items.map(({ media }) => media.url);
    case ComponentType.Section:
      return component.accessory.type === ComponentType.Thumbnail ? [component.accessory.media.url] : [];
    default:
      return [];
  }
}

/** Once this resolves, the message can be drawn at its full height with no blank frame. */
export function loadPictures({ components = [] }: APIMessage): Promise<unknown> {
  const load = (url: string): Promise<unknown> =>
    new Promise((settle) => Object.assign(new Image(), { onload: settle, onerror: settle, src: mediaUrl(url) }));
  return Promise.all(components.flatMap(picturesIn).map(load));
}
