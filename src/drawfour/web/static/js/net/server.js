// Every way from a page to its server. The site with no server has its own module in this place.

/** @type {boolean} */
export const SERVERLESS = false;

/**
 * Whether other devices can join a table: not on a site that has no relay.
 * @type {boolean}
 */
export const FRIENDS = true;

/** What the site must be told of, and a server need not. */
export const hooks = {
  /** A table's page has begun. @type {(room: import("../room/room.js").Room) => void} */
  attend() {},
  /** This page's table is about to be shown to other devices. */
  share() {},
  /** A table is about to be made. */
  prepare() {},
};

/**
 * Tells apart the copies of the site that share an origin, and so a browser's storage.
 * @type {string}
 */
export const FOLDER = "";

/** Where a path of the server's, such as "/profile", is found. @param {string} path */
export const address = (path) => path;

/** Opens another page. @param {string} path @returns {unknown} */
export const go = (path) => location.assign(path);

/**
 * @param {string} path
 * @param {RequestInit} [options]
 */
export const ask = (path, options) => fetch(path, options);

/** @param {string} path */
export const openSocket = (path) => new WebSocket(location.origin.replace("http", "ws") + path);
