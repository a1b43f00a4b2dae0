// "Solve my board" beside a seeded player who ignores the steps, in games of each way of hiding.

import assert from "node:assert/strict";

import { pageTest } from "./support.js";

/**
 * Runs in the page. Plays a level by rules of its own, tells the page's model only what a player
 * could, and gives the first disagreement. Also counts what was tried.
 */
async function playAstray({ seed, hiding }) {
  const load = (name) => import(`/page/solve-my-board/${name}.js`);
  const { draftCup, draftOf, PLAIN_WATER } = await load("draft");
  const { moved, NO_STEPS, question, replay } = await load("walk");
  const { answered, largerPours, retractions } = await load("answers");
  const { edited, editOf } = await load("later-board");
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;

  const bag = [..."AAAABBBBCCCC"];
  const deal = () => bag.splice(below(bag.length), 1)[0];
  const level = [0, 1, 2, 3, 4].map((cup) => (cup < 3 ? [deal(), deal(), deal(), deal()] : []));
  const fresh = () =>
    level.map((all) => ({ layers: [...all], hidden: Math.max(0, all.length - 1) }));
  const seen = ({ layers, hidden }) => layers.map((name, at) => (at < hidden ? "?" : name));
  let game = fresh();
  const cups = game.map((cup) => draftCup(4, seen(cup)));
  let progress = { draft: draftOf(cups, PLAIN_WATER, []), walk: NO_STEPS };
  const position = () => replay(progress).positions[progress.walk.step];
  const tried = { along: 0, retracted: 0, edits: 0, restarts: 0 };

  for (let turn = 0; turn < 60; turn++) {
    const [from, to] = [below(5), below(5)];
    const [source, target] = [game[from], game[to]];
    const name = source.layers.at(-1);
    const isComplete = ({ layers, hidden }) => !hidden && layers.join("") === layers[0]?.repeat(4);
    if (turn % 20 === 19) {
      [game, progress] = [fresh(), moved(progress, { action: "restart" })];
      tried.restarts++;
    } else if (from !== to && name && target.layers.length < 4 && !isComplete(source)) {
      if ((target.layers.at(-1) ?? name) !== name) continue;
      const floor = hiding === "along" ? 0 : source.hidden;
      let count = 0;
      while (
        source.layers.length > floor &&
        source.layers.at(-1) === name &&
        target.layers.length < 4
      ) {
        count = count + 1;
        target.layers.push(source.layers.pop());
      }
      const wasHidden = source.hidden;
      source.hidden = Math.max(0, Math.min(source.hidden, source.layers.length - 1));
      const isInRun = () => source.layers[source.hidden - 1] === source.layers.at(-1);
      while (hiding === "run" && source.hidden < wasHidden && isInRun()) source.hidden--;
      const appeared = source.layers.length - source.hidden;

      if (hiding === "layer" && below(4) === 0) {
        const board = {
          ...editOf(progress).board,
          cups: game.map((cup) => draftCup(4, seen(cup))),
        };
        // The editor shows the layers that are remembered, and the player leaves those as they are.
        board.cups.forEach((cup, at) => {
          const shown = editOf(progress).board.cups[at];
          cup.hidden = shown.hidden.filter((layer) => layer < game[at].hidden);
          for (const layer of cup.hidden) cup.layers[layer] = shown.layers[layer];
        });
        progress = edited(progress, { board, isStart: false });
        tried.edits++;
      } else {
        progress = moved(progress, { from, to });
        if (!position()) return { fault: `turn ${turn}: the page refuses the pour` };
        if (replay(progress).turns.at(-1).layers < count) {
          progress = largerPours(progress).find(({ layers }) => layers === count)?.progress;
          if (!progress) return { fault: `turn ${turn}: ${count} layers are not on offer` };
          tried.along++;
        }
      }
      const asked = question(position());
      if (asked && below(3) === 0) {
        progress = retractions(answered(progress, asked, "Z", 1))[0].progress;
        tried.retracted++;
      }
      if (asked) progress = answered(progress, asked, source.layers.at(-1), appeared);
    }
    const agrees = (page, real, hidden) =>
      page.length === real.length &&
      page.every((one, at) => one === real[at] || (one === "?" && at < hidden));
    const isRight =
      position().cups.every(({ layers }, at) => agrees(layers, game[at].layers, game[at].hidden)) &&
      progress.draft.cups.every(({ layers }, at) => agrees(layers, level[at], 3));
    if (!isRight) return { fault: `turn ${turn}: ${JSON.stringify([game, position().cups])}` };
  }
  return { tried };
}

for (const [hiding, mustTry] of [
  ["layer", "edits"],
  ["run", "retracted"],
  ["along", "along"],
]) {
  pageTest(`the page keeps in step with seeded games that hide by ${hiding}`, async (page) => {
    await page.goto("/#/stall/solve");
    await page.locator(".shell").waitFor();
    let count = 0;
    for (let seed = 1; seed <= 60; seed++) {
      const { fault, tried } = await page.evaluate(playAstray, { seed: seed * 7919, hiding });
      assert.equal(fault, undefined, `seed ${seed}, ${fault}`);
      count += tried[mustTry];
    }
    assert.ok(count >= 30, `only ${count} of them`);
  });
}
