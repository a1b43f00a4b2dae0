// Holds the page's copy of the rules against the service's, on seeded games of mixed mechanics.

import assert from "node:assert/strict";
import { beforeEach } from "node:test";

import { origin } from "./service.js";
import { api, pageTest } from "./support.js";

const GAMES = 200;
/** The code of the service's reason for each fault that the page knows, other than a lock. */
const REASONS = {
  empty: "cup_empty",
  served: "cup_served",
  "never gives": "never_gives",
  "never receives": "never_receives",
  only: "takes_only",
  full: "cup_full",
  mismatch: "other_color",
  "run too long": "run_too_long",
};

let seed;
beforeEach(() => (seed = 1));
const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
const oneIn = (odds) => below(odds) === 0;
const anyOf = (items) => items[below(items.length)];

/** Small, so that games often finish cups, open locks and end. */
function randomPuzzle() {
  const colors = Array.from({ length: 2 + below(2) }, () => anyOf(["A", "B", "C"]));
  const heights = new Map(colors.map((color) => [color, 2 + below(3)]));
  const capacities = [...colors.map((color) => heights.get(color)), 1 + below(4), 3 + below(2)];
  const cups = capacities.map(() => []);
  for (const color of colors.flatMap((color) => Array(heights.get(color)).fill(color))) {
    anyOf(cups.filter((cup, index) => cup.length < capacities[index])).push(color);
  }
  const goal = anyOf(["full", "full", "unmixed", "colors", "targets", "colors and targets"]);
  // The other goals let a colour have a layer too many.
  if (goal !== "full" && oneIn(2)) {
    cups.find((cup, index) => cup.length < capacities[index]).push(anyOf(colors));
  }
  const firstTarget = goal.includes("targets") ? below(colors.length) : undefined;
  const anyLock = (cup = below(cups.length)) =>
    anyOf([
      { color: anyOf(colors).toLowerCase() },
      { color: colors[0], completed: 1 + below(2) },
      { completed: 1 + below(2) },
      { moves: 1 + below(4) },
      { cups: [cup, below(cups.length)] },
      { key: { cup, layer: below(capacities[cup]) } },
    ]);
  const special_cups = cups.map((layers, cup) => ({
    cup,
    hidden: [...layers.keys()].slice(0, -1).filter(() => !oneIn(3)),
    gives: !oneIn(10),
    receives: !oneIn(10),
    only: oneIn(8) ? anyOf(colors) : null,
    spare: oneIn(12),
    takes_any: oneIn(6),
    target: cup === firstTarget || (firstTarget !== undefined && oneIn(10)),
    lock: oneIn(4) ? anyLock() : null,
  }));
  const [rules, reveal] = [anyOf(["water", "ball", "whole_run"]), anyOf(["layer", "run"])];
  const goalColors = colors.filter((_, at) => at === 0 || oneIn(2)).map((one) => one.toLowerCase());
  return {
    ...{ cups, capacities, special_cups, rules, reveal, seal_full_cups: oneIn(2) },
    ...(goal === "unmixed" && { goal }),
    ...(goal.includes("colors") && { goal_colors: goalColors }),
  };
}

/** Runs in the page. Each move says all that it did, and the service checks every field. */
async function playGames(games) {
  const rules = await import("/page/water-sort/rules.js");
  const { plainDeadEnd } = await import("/page/water-sort/dead-ends.js");
  const { isFinished } = await import("/page/water-sort/goal.js");
  const { startOf } = await import("/page/water-sort/start.js");
  return games.map(({ puzzle, dice }) => {
    let position = startOf(puzzle, { cups: puzzle.cups });
    const [moves, refused] = [[], {}];
    let mixes = false;
    for (const [turn, roll] of dice.entries()) {
      if (isFinished(position)) break;
      if (turn < 3 && roll % 5 === 0) {
        const capacity = 1 + (roll % rules.tallestOf(position));
        position = rules.withExtraCup(position, capacity);
        moves.push({ action: "add_cup", capacity });
      }
      const cups = [...position.cups.keys()];
      const pours = cups.flatMap((from) => cups.flatMap((to) => (to === from ? [] : { from, to })));
      const tried = pours.map((pour) => ({ pour, ...rules.tryPour(position, pour) }));
      const [legal, illegal] = [false, true].map((has) =>
        tried.filter((one) => !!one.fault === has),
      );
      const { pour, fault } = illegal[roll % illegal.length] ?? {};
      if (fault) refused[fault] = [...moves, pour];
      if (legal.length === 0) break;

      const { from, to, color, layers } = legal[roll % legal.length];
      const next = rules.afterPour(position, { from, to, color, layers });
      mixes ||= (position.cups[to].layers.at(-1) ?? color) !== color;
      const after = next.cups.map((cup) => cup.layers);
      moves.push({ from, to, color, layers, after, ...rules.effectsOf(position, next) });
      position = next;
    }
    const [finished, deadEnd] = [isFinished(position), plainDeadEnd(position)];
    return { puzzle, moves, refused, mixes, finished, deadEnd };
  });
}

async function refusalOf(play) {
  const post = { method: "POST", body: JSON.stringify(play) };
  const response = await fetch(`${origin}/v1/water-sort/hint?extra_cups=3`, post);
  assert.equal(response.status, 422, post.body);
  return (await response.json()).reason.code;
}

pageTest("the page and the service agree on every pour, refusal and ending", async (page) => {
  await page.goto("healthz");
  const deals = Array.from({ length: GAMES }, () => ({
    puzzle: randomPuzzle(),
    dice: Array.from({ length: 25 }, () => below(1000)),
  }));
  const met = new Set();
  for (const { puzzle, moves, refused, mixes, finished, deadEnd } of await page.evaluate(
    playGames,
    deals,
  )) {
    const game = JSON.stringify({ puzzle, moves });
    const { status } = await api("water-sort/hint?extra_cups=3", { puzzle, moves });
    assert.equal(status === "finished", finished, game);
    if (deadEnd) assert.equal(status, "stuck", game);

    for (const [fault, moves] of Object.entries(refused)) {
      // The page judges the lifted cup first, where the service names a lock on either first.
      const code = await refusalOf({ puzzle, moves });
      assert.ok(code === REASONS[fault] || code.startsWith("locked_by_"), `${fault}: ${code}`);
      met.add(fault);
    }
    for (const { reveals, opens = [] } of moves) {
      if (reveals) met.add(reveals > 1 ? "run revealed" : "layer revealed");
      for (const cup of opens) met.add(`${Object.keys(puzzle.special_cups[cup].lock)} lock`);
    }
    met.add(deadEnd ?? status);
    if (mixes) met.add("poured onto another colour");
    if (finished && moves.some((move) => move.layers)) {
      const hasTarget = puzzle.special_cups.some((cup) => cup.target);
      const named = [puzzle.goal_colors && "colors", hasTarget && "targets"].filter(Boolean);
      met.add(`${named.join(" and ") || (puzzle.goal ?? "full")} met`);
    }
  }
  const locks = ["color", "color,completed", "completed", "cups", "key", "moves"];
  const goals = ["full", "unmixed", "colors", "targets", "colors and targets"];
  const events = [
    ...["run revealed", "layer revealed", "poured onto another colour", "no_moves"],
    ...locks.map((lock) => `${lock} lock`),
    ...goals.map((goal) => `${goal} met`),
  ];
  const missed = [...Object.keys(REASONS), ...events].filter((one) => !met.has(one));
  assert.deepEqual(missed, []);
});

pageTest("a link's puzzle starts, and earns stars, as the service says", async (page) => {
  await page.goto("/#/stall/none");
  const cupsNeeded = new Set();
  const needsTwo = {
    cups: [[..."ABB"], [..."BAA"], []],
    capacity: 3,
    special_cups: [{ cup: 2, lock: { completed: 2 } }],
  };
  for (const [trial, { cups, ...rest }] of [
    needsTwo,
    ...Array.from({ length: 40 }, randomPuzzle),
  ].entries()) {
    const layout = cups.map((cup) => cup.join("") || "-").join("/");
    const puzzle = trial % 3 ? { layout, ...rest } : { cups, ...rest };
    const link = {
      puzzle: JSON.stringify(puzzle),
      extra_cups: 2,
      extra_capacity: trial % 2 ? "" : 1,
    };
    const played = await page.evaluate(async (link) => {
      const { fetchCustomLevel } = await import("/page/stall/custom-level.js");
      const { fetchHint } = await import("/page/stall/hints.js");
      const { Game } = await import("/page/stall/game.js");
      const level = await fetchCustomLevel(new URLSearchParams(link)).catch((error) => error);
      if (level instanceof Error) return { failure: level.message };
      const game = new Game("trial", level);
      // Blind hints may lose, so a game with hidden layers is played again by ones that see them.
      async function sightedHint() {
        const body = JSON.stringify(game.toHintRequest().json);
        return (await fetch("/v1/water-sort/hint?extra_cups=2", { method: "POST", body })).json();
      }
      const hides = level.start.cups.some((cup) => cup.hidden.length > 0);
      const reached = new Set();
      for (let move; hides && !game.isFinished && ({ move } = await fetchHint(game)).move;) {
        const position = JSON.stringify(game.position.cups);
        if (reached.has(position)) return { failure: `Hints go round in circles: ${position}` };
        reached.add(position);
        game.make(move);
      }
      if (game.canRestart) game.restart();
      while (!game.isFinished) {
        const { move } = await (hides ? sightedHint() : fetchHint(game));
        game.make(move ?? game.addCupMove);
      }
      const start = level.start.cups.map((cup) => cup.layers);
      return { start, stars: game.stars, added: game.extraCups, ...game.toSubmission() };
    }, link);
    if (played.failure) {
      assert.match(played.failure, /^Nobody can finish|sorted already/, link.puzzle);
      continue;
    }
    assert.deepEqual(played.start, cups);
    const score = await api("water-sort/score?extra_cups=2", played.json);
    assert.deepEqual([score.finished, score.stars], [true, played.stars], link.puzzle);
    cupsNeeded.add(played.added);
  }
  assert.deepEqual(cupsNeeded, new Set([0, 1, 2]));
});
