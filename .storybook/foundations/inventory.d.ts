/** Made by tools/storybook/inventory.ts. */
declare module 'virtual:inventory' {
  export const icons: Record<string, import('lucide-react').LucideIcon>;
  export const breakpoints: { from: number; libraries: string[] }[];
}
