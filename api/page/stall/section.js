// The juice stall.

import { tool } from "../ui/dom.js";
import { Shell } from "../ui/shell.js";
import { t } from "../ui/words.js";
import { openMenu } from "./menu.js";
import { chooseOrder, startOrder } from "./open-order.js";
import { showTransferredStars } from "./star-transfer.js";

/** @type {import("../routing/sections.js").Section} */
export function showStall(visit, signal) {
  const isOrder = visit.path.join("/") !== "stars";
  const order = isOrder ? chooseOrder(visit, signal) : undefined;
  const shell = new Shell(order?.sky ?? "morning");
  shell.leftCorner.append(tool("menu", t("menu-title"), () => openMenu(order, signal)));

  if (order) startOrder(shell, order, signal);
  else showTransferredStars(shell, visit.query);
  return [shell.element];
}
