/**
 * Vitest turns each use of an import into a call of a getter on an object that V8 keeps as a hash table, which stops
 * it from inlining anything across modules. V8 gives an object a fixed layout once it serves as a prototype.
 */
export const quickImports = {
  name: 'quick-imports',
  enforce: 'post',
  transform(code, id) {
    if (!/\.tsx?$/.test(id)) return null;
    return { code: `${code}\n;for (const _ in Object.create(__vite_ssr_exports__)) break;`, map: null };
  },
};
