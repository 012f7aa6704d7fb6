/** True in the one-file player, which holds one room or pack, and has no editor, library or server behind it. */
export const IS_FILE = import.meta.env.MODE === 'file';
