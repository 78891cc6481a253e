import type { Viewer } from '../viewer';
import { mayOpen, type NavigationEntry, type ScreenRoute } from './defineRoute';

export type NavigationLink = NavigationEntry & { to: string };

export const NAMED_GROUPS = ['operations', 'office', 'setup'] as const;

const modules = import.meta.glob<{ routes: ScreenRoute[] }>('../../screens/*/route.ts', { eager: true });

export const screenRoutes: ScreenRoute[] = Object.values(modules).flatMap(({ routes }) => routes);

export function navigationFor(viewer: Viewer): NavigationLink[] {
  return screenRoutes
    .filter((route) => mayOpen(route, viewer))
    .flatMap(({ path, navigation }) => (navigation ? [{ to: path, ...navigation }] : []))
    .filter(({ visible }) => visible?.(viewer) ?? true)
    .sort((a, b) => a.order - b.order);
}
