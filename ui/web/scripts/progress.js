// The dialog that exports, imports and resets what the browser keeps.
import { downloadText } from "./download.js";
import { getDialog, getElement, setText } from "./elements.js";
import { progressName, readRecord, unsavedRecords } from "./records.js";
import { clearSession } from "./session.js";
import { removeItems } from "./storage.js";

/** @param {(clear: () => void) => void} restart stops the program, calls clear, and loads the page again */
export function setUpProgressDialog(restart) {
  const dialog = getDialog("work-dialog");

  /**
   * @param {string} english
   * @param {string} chinese
   * @param {() => void} clear
   */
  const confirmClearing = (english, chinese, clear) => {
    setText(getElement("question"), english, chinese);
    getElement("confirmation").hidden = false;
    getElement("confirm").onclick = () => restart(clear);
  };
  getElement("work").onclick = () => {
    getElement("confirmation").hidden = true;
    dialog.showModal();
  };
  getElement("export").onclick = () => {
    dialog.close();
    downloadText("hyperplane-progress.json", unsavedRecords.get(progressName) ?? readRecord(progressName) ?? '{"version": 2, "lessons": {}}\n');
  };
  getElement("import").onclick = () => {
    dialog.close();
    getElement("chooser").click();
  };
  getElement("restart").onclick = () => confirmClearing(
    "This deletes the points drawn and the files opened under this link. Progress and homework stay.",
    "这会删除在这个链接下画的点和打开的文件。进度和作业会保留。", clearSession);
  getElement("reset").onclick = () => confirmClearing(
    "This deletes all progress, homework tables and drawn points in this browser. An export holds no homework: download that first.",
    "这会删除此浏览器中的全部进度、作业表格和画的点。导出的进度不含作业，请先下载作业。", () => removeItems(() => true));
}
