// Finds the page's elements, and words them in the program's language.

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export const getElement = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} id
 * @returns {HTMLInputElement}
 */
export const getInput = (id) => /** @type {HTMLInputElement} */ (getElement(id));

/**
 * @param {string} id
 * @returns {HTMLDialogElement}
 */
export const getDialog = (id) => /** @type {HTMLDialogElement} */ (getElement(id));

/**
 * Returns the text in the page's language.
 * @param {string} english
 * @param {string} chinese
 * @returns {string}
 */
export const translate = (english, chinese) => document.documentElement.lang === "en" ? english : chinese;

/**
 * Gives an element a text in both languages.
 * @param {HTMLElement} element
 * @param {string} english
 * @param {string} chinese
 */
export function setText(element, english, chinese) {
  Object.assign(element.dataset, { en: english, zh: chinese });
  element.textContent = translate(english, chinese);
}

/** @param {string} language "en" or "zh" */
export function setLanguage(language) {
  document.documentElement.lang = language === "zh" ? "zh-CN" : "en";
  for (const element of document.querySelectorAll("[data-zh]")) {
    if (element instanceof HTMLElement) setText(element, element.dataset.en ?? element.textContent ?? "", element.dataset.zh ?? "");
  }
}
