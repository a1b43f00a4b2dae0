import { button, html } from "../ui/dom.js";
import { t } from "../ui/words.js";
import { CARNIVAL, CLASSIC } from "./orders.js";

/** @import { Campaign } from "./orders.js" */

/**
 * A button for each campaign.
 * @param {Campaign} first
 * @param {(campaign: Campaign) => void} show Called at once for the first.
 */
export function campaignTabs(first, show) {
  const tabs = [CLASSIC, CARNIVAL].map((campaign) => ({
    campaign,
    tab: button({ class: "small" }, [t(campaign.name)], () => choose(campaign)),
  }));

  /** @param {Campaign} chosen */
  function choose(chosen) {
    for (const { campaign, tab } of tabs) tab.ariaPressed = String(campaign.name === chosen.name);
    show(chosen);
  }
  choose(first);
  return html("div", { class: "campaigns" }, ...tabs.map(({ tab }) => tab));
}
