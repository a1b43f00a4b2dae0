// The juice stall.

import { Booth } from "../common/booth.js";
import { tool } from "../common/dom.js";
import { showSolver } from "../solver/part.js";
import { showCarriedStars } from "./carry.js";
import { openMenu } from "./menu.js";
import { chooseOrder, startOrder } from "./serve.js";

/** @type {import("../common/parts.js").Part} */
export function showStall(visit, signal) {
  const isOrder = visit.path[0] !== "solve" && visit.path.join("/") !== "stars";
  const order = isOrder ? chooseOrder(visit) : undefined;
  const booth = new Booth(order?.sky ?? "morning");
  booth.corner.append(tool("menu", "Orders", () => openMenu(order, signal)));

  if (order) startOrder(booth, order, signal);
  else if (visit.path[0] === "solve") showSolver(booth, visit.query, signal);
  else showCarriedStars(booth, visit.query);
  return [booth.element];
}
