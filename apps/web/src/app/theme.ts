import { create } from 'zustand';

export type Theme = 'light' | 'dark';

const prefersDark = window.matchMedia('(prefers-color-scheme: dark)');
const chosenTheme = (): Theme => (prefersDark.matches ? 'dark' : 'light');

export const useTheme = create<Theme>(chosenTheme);

function applyTheme(): void {
  useTheme.setState(chosenTheme(), true);
  document.documentElement.dataset.theme = chosenTheme();
}
applyTheme();
prefersDark.addEventListener('change', applyTheme);
