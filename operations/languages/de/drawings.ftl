### Model-translated from ../en/drawings.ftl, whose comments explain the messages.

## Any puzzle

drawing-title = { $kind }: { $task }
step-start = Start
step-numbered = { $number }. { $caption }
step-sentence = { $caption }.
add-the-extra-cup = Nimm den Extrabecher
add-extra-cups = Nimm { $count } Extrabecher
step-shuffle = Mischen
step-uncover = Decke die verdeckten Schichten auf
step-undo = Nach dem Zurücknehmen bleiben Schichten aufgedeckt
after-moves =
    { $moves ->
        [one] Nach { $moves } Zug.
       *[other] Nach { $moves } Zügen.
    }
finished-in =
    { $moves ->
        [0] Schon gelöst.
        [one] Gelöst in { $moves } Zug.
       *[other] Gelöst in { $moves } Zügen.
    }

## Water sort

water-sort-title = Farben sortieren
sort-flavours = Sortiere { $flavours }{ pace }.
separate-flavours = Trenne { $flavours }{ pace }. Die Becher müssen nicht voll sein.
complete-cups = Fülle { $cups } sortenrein{ pace }.
pace =
    { $rules ->
        [ball] , Kugel für Kugel
       *[water] { "" }
    }
the-flavours = die Sorten
counted-flavours =
    { $count ->
        [one] { $count } Sorte
       *[other] { $count } Sorten
    }
cups-of-flavour =
    { $count ->
        [one] einen Becher { $color }
       *[other] { $count } Becher { $color }
    }
target-cups =
    { $count ->
        [one] Becher { $cups }
       *[other] die Becher { $cups }
    }
pour-cup = Gieße Becher { $from } in Becher { $to }
move-ball = Leg eine Kugel von Becher { $from } in Becher { $to }
layers-from-the-bottom = Die Schichten sind von unten nach oben genannt.
cup-with-contents = Becher { $cup }, für { $layers }: { $contents }.
counted-layers =
    { $count ->
        [one] { $count } Schicht
       *[other] { $count } Schichten
    }
contents-empty = leer
contents-served = serviert, { $color }
contents-complete = fertig, { $color }
layer-hidden = verdeckt
layer-hidden-but-shown = { $color } (verdeckt)
note-hidden = Eine Schicht mit ? bleibt verdeckt, bis sie oben liegt.
note-whole-runs = Gleiche Schichten übereinander fließen nur, wenn alle Platz haben.
note-others-mixed = Die anderen Becher dürfen gemischt bleiben.
note-sealed = Ein fertiger Becher wird versiegelt und gibt nichts mehr ab.
note-on-cups = Becher { $cups }: { $rule }.
rule-lock-color =
    { $count ->
        [one] verschlossen, bis ein Becher { $color } fertig ist
       *[other] verschlossen, bis { $count } Becher { $color } fertig sind
    }
rule-lock-count =
    { $count ->
        [one] verschlossen, bis irgendein Becher fertig ist
       *[other] verschlossen, bis { $count } Becher fertig sind
    }
rule-lock-moves =
    { $moves ->
        [one] noch für { $moves } Zug verschlossen
       *[other] noch für { $moves } Züge verschlossen
    }
rule-lock-key = verschlossen, bis der Schlüssel in Becher { $cup }, Schicht { $layer }, oben liegt
rule-lock-cups = verschlossen, bis Becher { $cups } fertig ist
rule-never-gives = es wird nichts ausgegossen
rule-never-receives = es wird nichts eingegossen
rule-only = nur für { $color }
rule-never-complete = gilt nie als fertig
rule-ends-empty = am Ende leer
rule-takes-any = jede Sorte darf auf jede andere
tag-in-only = nur rein
tag-out-only = nur raus
tag-shut = zu
tag-only = nur
tag-spare = Reserve
tag-any = alles
tag-target = Ziel
goal-unmixed = sortenrein

## Jugs

jugs-title = Wasserkrüge
measure = Miss { quantity } ab.
hold-in-all = Fülle insgesamt { quantity } ab.
end-with = Ziel ({ units }): { $amounts }.
any-amount = beliebig
without-tap = Es gibt keinen Wasserhahn.
without-drain = Es gibt keinen Abfluss.
without-tap-or-drain = Es gibt weder Wasserhahn noch Abfluss.
avoid-positions = Kein Zug darf zu { $positions } führen.
jug-is-empty = Der { jug } ist leer.
jug-holds = Der { jug } enthält { $held }.

## Hypercups

hypercups-title = Hyperbecher
bring-to-side = Bring { $cups } auf Seite { $side }, { $flips } pro Zug.
bring-to-goals = Bring { $cups } auf ihre Zielseiten, { $flips } pro Zug.
counted-cups = { $count } Becher
counted-cups-of-sides = { counted-cups } mit { $sides } Seiten
cup-label = Becher { $cup }
goal-label = Ziel { $side }
sides-label = { $sides } Seiten
cup-on-side = Becher { $first }: { $state }.
cups-on-side = Becher { $first } bis { $last }: { $state }.
side-and-goal = Seite { $side }, Ziel { $goal }, { sides-label }
turn-cups = Dreh Becher { $cups }

## State graphs

graph-title = { $kind }, Zustandsgraph: { $task }
graph-size =
    { $positions ->
        [one] { $positions } Stellung
       *[other] { $positions } Stellungen
    }, verbunden durch { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }.
graph-no-goal = Kein Ziel ist erreichbar.
graph-path =
    { $moves ->
        [0] Der Start ist ein Ziel.
        [one] Die dicke Linie ist ein kürzester Weg, mit { $moves } Zug.
       *[other] Die dicke Linie ist ein kürzester Weg, mit { $moves } Zügen.
    }
graph-key = Ein Kasten zeigt { $state }. Ein Ziel hat einen Haken. Eine Linie ohne Pfeil gilt in beide Richtungen. Die Zahlen am Rand sind Züge ab dem Start.
graph-position = Eine Stellung nennt { $state }.
jugs-state = die { units } in Krügen der Größen { $sizes }
hypercups-state = die Seite, auf der jeder Becher steht
graph-start-label = Start
graph-start = Start: { $position }.
graph-shortest-path = Kürzester Weg: { $positions }.
graph-path-link = { " nach " }
graph-goals = Ziele: { $positions }.
