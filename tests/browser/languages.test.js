// How the language is chosen and changed, and what it does to numbers and typed input.

import assert from "node:assert/strict";

import {
  amounts,
  api,
  cup,
  cupLabels,
  follow,
  heading,
  hears,
  pageTest,
  PHONE,
  pour,
  press,
  sees,
  sharedLink,
  stored,
  tally,
  tapOut,
  words,
} from "./support.js";

const languageOf = (page) => page.locator("html").getAttribute("lang");
const choose = (page, label) => page.locator("select.language:visible").selectOption({ label });

for (const [locale, language, title] of [
  ["es-MX", "es", "Pedido 1"],
  ["pt-PT", "pt", "Pedido 1"],
  ["de-AT", "de", "Bestellung 1"],
  ["ja", "ja", "注文 1"],
  ["fr-FR", "en", "Order 1"],
]) {
  pageTest(`a browser in ${locale} gets ${language}`, { locale }, async (page) => {
    for (const path of ["/", "/embed"]) {
      await page.goto(`${path}#/stall/1`);
      await heading(page, title);
      assert.equal(await languageOf(page), language);
    }
  });
}

pageTest("a browser's second language is used if its first is missing", async (page) => {
  await page.addInitScript(() =>
    Object.defineProperty(navigator, "languages", { value: ["fr-CH", "de-CH", "en"] }),
  );
  await page.goto("/");
  await heading(page, "Bestellung 1");
});

pageTest("the switch keeps the game, is remembered, and overrules a link", async (page) => {
  await page.goto("/?lang=pt#/stall/3?lang=es");
  await heading(page, "Pedido 3");
  await pour(page, (await api("water-sort/levels/3?solution=true")).moves[0]);
  assert.ok("pourhouse/v1/play/order/3" in (await stored(page)));

  await page.locator("select.language:visible").focus();
  await choose(page, "Deutsch");
  await hears(page, "Willkommen zurück!");
  assert.match(await tally(page), /^1 von \d+ Zügen$/);
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "Sprache");
  assert.equal(await page.getByRole("button", { name: "Ton" }).count(), 1);
  assert.equal(await page.title(), "Bestellung 3 · Pourhouse");

  await page.reload();
  await hears(page, "Willkommen zurück!");
  await press(page, "Drucken");
  await sees(page, "Die Lösungen kommen zum Schluss.");
  const sheet = await page.locator("#paper").textContent();
  await choose(page, "English");
  await sees(page, "The key comes last.");
  assert.notEqual(await page.locator("#paper").textContent(), sheet);
});

pageTest(
  "a link's language lasts for the visit, and a tab does not bring it back",
  async (page) => {
    await page.goto("/#/jugs?lang=es");
    await follow(page, "Puesto");
    await heading(page, "Pedido 1");
    await choose(page, "Deutsch");
    await follow(page, "Krüge");
    await heading(page, "Miss 4 Liter ab");
  },
);

pageTest("the switch keeps a game that could not be saved", PHONE, async (page) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await page.goto("/#/jugs");
  await tapOut(page, "jugs", [{ to: 0 }, { from: 0, to: 1 }]);
  await choose(page, "日本語");
  await hears(page, "おかえりなさい");
  await choose(page, "English");
  await hears(page, "Welcome back!");
  assert.deepEqual(await amounts(page), [2, 3]);
});

pageTest("a language that cannot be fetched leaves the page as it was", async (page) => {
  await page.goto("/");
  await page.route("**/languages/de.json", (route) => route.abort(), { times: 1 });
  await choose(page, "Deutsch");
  await page.waitForFunction(() => document.querySelector("select.language").value === "en");
  await choose(page, "Deutsch");
  await heading(page, "Bestellung 1");
});

pageTest("an embed's lang overrules the browser", { locale: "de" }, async (page) => {
  for (const [address, language, title] of [
    ["embed#/jugs?lang=es-MX", "es", "Mide 4 litros"],
    ["embed#/jugs?lang=pt_BR", "pt", "Meça 4 litros"],
    ["embed#/jugs?lang=tlh", "en", "Measure 4 litres"],
    ["embed#/jugs", "de", "Miss 4 Liter ab"],
    ["embed?lang=ja#/jugs", "ja", "4リットルを量る"],
  ]) {
    await page.goto(address);
    await heading(page, title);
    await page.reload();
    await heading(page, title);
    assert.equal(await languageOf(page), language);
  }
});

pageTest("neither lang nor tracking enters a game's id or its link", async (page) => {
  const extras = "lang=en&utm_source=a&utm_source=b&fbclid=c&gclid=d";
  for (const [address, id] of [
    ["stall/custom?layout=AB/BA/-", "custom?layout=AB/BA/-"],
    ["stall/make?code=a", "make?code=a"],
    ["jugs/daily/2027-03-01?code=a", "jugs/daily/2027-03-01?code=a"],
    ["jugs?capacities=5,3&target=4", "jugs?capacities=5,3&target=4"],
  ]) {
    await page.goto(`/#/${address}&${extras}`);
    await press(page, "Hint");
    await page.locator("[data-mark=from]").click();
    await page.locator("[data-mark=to]").click();
    assert.ok(`pourhouse/v1/play/${id}` in (await stored(page)), id);
    assert.doesNotMatch(await sharedLink(page), /lang|utm|clid/);
  }
});

pageTest("the service's reasons come in the page's language", { locale: "de" }, async (page) => {
  const { reason } = await api("jugs/analyze?lang=de", { capacities: [6, 4], target: 3 });
  await page.goto("/#/jugs?capacities=6,4&target=3");
  await hears(page, `Es geht nicht, aber probier es aus! ${reason.text}`);
});

pageTest("plurals, lists and numbers are each language's own", async (page) => {
  for (const [language, expected] of Object.entries({
    en: ["1 gallon", "12,000 gallons", "0 moves", "Turn cups 1, 2 and 3."],
    de: ["1 Gallone", "12.000 Gallonen", "0 Züge", "Drehe Becher 1, 2 und 3."],
    es: ["1 galón", "12.000 galones", "0 mov.", "Gira los vasos 1, 2 y 3."],
    pt: ["1 galão", "12.000 galões", "0 jogadas", "Gire os copos 1, 2 e 3."],
    ja: ["1ガロン", "12,000ガロン", "0手", "カップ1、2、3を回します。"],
  })) {
    await page.goto(`/embed?lang=${language}#/jugs`);
    const found = [
      await words(page, "jugs-amount", { count: 1, unit: "gallon" }),
      await words(page, "jugs-amount", { count: 12_000, unit: "gallon" }),
      await words(page, "move-count", { count: 0, noun: "move" }),
      await words(page, "hypercups-turn", { cups: [1, 2, 3] }),
    ];
    assert.deepEqual(found, expected);
  }
});

pageTest("each flavour and colour has a name of its own, which can be typed", async (page) => {
  const flavours = (await api("water-sort/flavours")).flavours.map(({ name }) => name);
  for (const { tag } of await (await page.request.get("page/languages.json")).json()) {
    await page.goto(`/?lang=${tag}`);
    await cup(page, 0).waitFor();
    const [labels, names, typed] = await page.evaluate(async (flavours) => {
      const { colorName, withBuiltInNames } = await import("/page/water-sort/color-names.js");
      const { STOCK_NAMES } = await import("/page/solve-my-board/colours.js");
      const labels = [...flavours, ...STOCK_NAMES, "dark teal 2"];
      const names = labels.map(colorName);
      return [labels, names, names.map((name) => withBuiltInNames(name.toLowerCase()))];
    }, flavours);
    assert.deepEqual(typed, labels, tag);
    if (tag === "ja") assert.doesNotMatch(names.join(), /[a-z]/);
  }
});

for (const [locale, sizes, target, title] of [
  ["de", "5 und 3", "4", "Measure 4 litres"],
  ["de", "5.000 Milliliter und 3.000 Milliliter", "4.000", "Measure 4,000 millilitres"],
  ["de", "5-Gallonen-Krug, 3-Gallonen-Krug", "4 Gallonen", "Measure 4 gallons"],
  ["es", "5 galones y 3 galones", "4", "Measure 4 gallons"],
  ["pt", "jarras de 5 e 3 xícaras", "4", "Measure 4 cups"],
  ["ja", "５ガロンと３ガロン", "４", "Measure 4 gallons"],
  ["ja", "５、３", "４Ｌ", "Measure 4 litres"],
]) {
  pageTest(`“${sizes}” are two jugs, also after a switch`, { locale }, async (page) => {
    await page.goto("/#/jugs?capacities=9,4&target=6");
    await page.locator("input[name=capacities]").fill(sizes);
    await page.locator("input[name=target]").fill(target);
    await press(page, await words(page, "jugs-own-submit"));
    await choose(page, "English");
    await heading(page, title);
    assert.match(await page.locator(".sign p").textContent(), /^with jugs of 5(000)? and 3(000)?$/);
  });
}

for (const [locale, text, first] of [
  ["de", "rot, hellblau\nHellblau, Rot\n-", "Becher 1, von oben: Hellblau, Rot; voll"],
  ["es", "rojo, azul claro\nazul claro, rojo\n-", "Vaso 1, desde arriba: azul claro, rojo; lleno"],
  ["ja", "赤、水色\n水色、赤\nー", "カップ1、上から：水色、赤。満杯"],
]) {
  pageTest(`a board can be typed with the colours of ${locale}`, { locale }, async (page) => {
    await page.goto("/#/stall/solve");
    await press(page, await words(page, "editor-text"));
    await page.locator("textarea").fill(text);
    await press(page, await words(page, "editor-solve"));
    await page.locator(".figure").waitFor();
    assert.equal((await cupLabels(page))[0], first);
    await choose(page, "English");
    await hears(page, "Step 1 of 3");
    assert.equal((await cupLabels(page))[0], "Cup 1, from the top: light blue, red; full");
  });
}
