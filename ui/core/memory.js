// Small conveniences that outlast a launch, such as the calendar's month. Progress is never kept here: Rust
// keeps that, and only that is backed up.

/** @type {(name: string) => any} */
export const recall = (name) => JSON.parse(localStorage.getItem(name) ?? "null");

/** @type {(name: string, value: unknown) => void} */
export const remember = (name, value) => localStorage.setItem(name, JSON.stringify(value));
