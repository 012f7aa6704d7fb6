export const INNER_WALL = '=';
export const CRATE = '$';
export const BEER = 'B';
export const DONUT = 'O';
export const MARS = 'M';
export const JUPITER = 'J';
export const SATURN = 'S';
