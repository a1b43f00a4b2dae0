// The server writes this module from `operations/src/draw/water_sort/fruit.rs`.

/** The attributes of each fruit's paths, by its flavour's icon. A fruit lies within 22 of its origin. */
export declare const FRUIT_PATHS: Record<string, Record<string, string | number>[]>;
