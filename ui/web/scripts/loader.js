// Starts the page, or says why it cannot start. This is a classic script, since a sandboxed frame loads no module.
(async () => {
  const version = "BUILD_VERSION";
  const getElement = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /**
   * Loads a classic script.
   * @param {string} path
   * @returns {Promise<Event>}
   */
  const loadScript = (path) => new Promise((resolve, reject) => {
    document.head.append(Object.assign(document.createElement("script"), { src: path, onload: resolve, onerror: () => reject(new Error(`cannot load ${path}`)) }));
  });

  /**
   * Reports whether this document came from a cache, and the site has been replaced since.
   * @returns {Promise<boolean>}
   */
  async function isOutdated() {
    const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    if (navigation?.type === "reload") return false; // it has just asked the server, and another reload would loop
    const response = await fetch("version.txt", { cache: "no-store" }).catch(() => undefined);
    return response !== undefined && response.ok && (await response.text()).trim() !== version;
  }

  getElement("failure").hidden = true;
  getElement("loading").hidden = false;
  try {
    if (origin === "null") throw new Error("a file: address, or a sandbox without allow-same-origin, cannot run it");
    if (await isOutdated()) return location.reload();
    await Promise.all([loadScript("./xterm.js"), loadScript("./addon-fit.js")]);
    await import("./page.js");
  } catch (error) {
    getElement("loading").hidden = true;
    getElement("failure-detail").textContent = String(error);
    Object.assign(getElement("failure"), { hidden: false, className: "" });
  }
})();
