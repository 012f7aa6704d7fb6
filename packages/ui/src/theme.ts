import { create } from 'zustand';
import { followSettings, useSettings } from './settings.ts';

export type Theme = 'light' | 'dark';

const prefersDark = window.matchMedia('(prefers-color-scheme: dark)');

export const useTheme = create<Theme>(() => 'light');

function applyTheme(): void {
  const chosen = useSettings.getState().theme;
  const theme = chosen !== 'auto' ? chosen : prefersDark.matches ? 'dark' : 'light';
  useTheme.setState(theme, true);
  document.documentElement.dataset.theme = theme;
}
followSettings(applyTheme);
prefersDark.addEventListener('change', applyTheme);
