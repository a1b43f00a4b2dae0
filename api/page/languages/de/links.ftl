### Model-translated from ../en/links.ftl, which has the notes.

no-such-puzzle = Rätsel unbekannt
check-the-address = Prüfe die Adresse
link-mistake = Dieser Link hat einen Fehler. Sag der Person Bescheid, die ihn geschickt hat.
link-unknown-name = „{ $name }“ gehört nicht zu: { $names }.
link-twice = Er enthält „{ $name }“ zweimal.
link-missing = „{ $name }“ fehlt.
link-no-puzzle = Er enthält kein „puzzle“.
link-not-json = Sein „puzzle“ ist abgeschnitten oder kein JSON.
link-before-hash = „{ $name }“ gehört ans Ende, wie in #/water-sort/daily?code=my-site.
link-no-section = Nach #/ kommt stall, water-sort, jugs oder hypercups.
link-no-place = Nach „{ $section }/“ kommt daily, daily/JJJJ-MM-TT, make oder custom?puzzle=JSON.
link-no-order = Diese Bestellung steht nicht auf meiner Karte. Nach „{ $section }/“ kommt eine Zahl von 1 bis { $most }, carnival, daily, daily/JJJJ-MM-TT, make oder custom.
link-other-rules = Jede andere Regel gehört in „{ $section }/custom?puzzle=JSON“.
link-beside-puzzle = „{ $name }“ gehört in „puzzle“, nicht daneben.
link-out-of-range = „{ $name }“ muss eine ganze Zahl von { $least } bis { $most } sein.
link-generator = „generator“ muss 1 oder 2 sein.
link-carnival-generator = Für den Jahrmarkt muss „generator“ 2 sein.
link-sealed = „sealed“ muss true oder false sein.
link-time-zone = „time_zone“ muss ein Name wie Europe/Berlin sein.
