// Every way from a page to its server. The site with no server has its own module in this place.

/** @type {boolean} */
export const SERVERLESS = false;

/**
 * Tells apart the copies of the site that share an origin, and so a browser's storage.
 * @type {string}
 */
export const FOLDER = "";

/** Where a path of the server's, such as "/profile", is found. @param {string} path */
export const address = (path) => path;

/** Opens another page. @param {string} path */
export const go = (path) => location.assign(path);

/**
 * @param {string} path
 * @param {RequestInit} [options]
 */
export const ask = (path, options) => fetch(path, options);

/** @param {string} path */
export const openSocket = (path) => new WebSocket(location.origin.replace("http", "ws") + path);
