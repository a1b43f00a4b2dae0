### Model-translated from ../en/water-sort.ftl, which has the notes.

cup-name = Becher { $cup }
cup-served = Becher { $cup }: { $color }, serviert
cup-sealed = Becher { $cup }: { $color }, versiegelt und serviert
cup-contents = Becher { $cup }, von oben: { $layers }
cup-empty = Becher { $cup }: leer
cup-hidden-piece =
    { $piece ->
        [ball] eine verdeckte Kugel
       *[layer] eine verdeckte Schicht
    }
cup-with-key = { $color } mit einem Schlüssel
cup-room = Platz für { $count }
cup-complete = fertig
cup-full = voll

rule-target = als Ziel markiert
rule-locked = verschlossen, bis { $condition }
rule-never-gives = nichts wird ausgegossen
rule-never-receives = nichts wird eingegossen
rule-only = nur für { $color }
rule-takes-any = jede Sorte darf auf jede andere
rule-spare =
    { $goal ->
        [named] zählt nie als fertig
       *[other] am Ende leer
    }

lock-moves =
    { $count ->
        [one] noch { $count } Zug gemacht ist
       *[other] noch { $count } Züge gemacht sind
    }
lock-color =
    { $count ->
        [one] ein Becher { $color } fertig ist
       *[other] { $count } Becher { $color } fertig sind
    }
lock-cups = Becher { $cups } fertig ist
lock-key = der Schlüssel in Becher { $cup }, Schicht { $layer } von unten, frei ist
lock-completed =
    { $count ->
        [one] irgendein Becher fertig ist
       *[other] { $count } Becher fertig sind
    }

goal-full = Jeder Becher muss leer sein oder fertig: voll mit einer Sorte.
goal-unmixed = Kein Becher darf gemischt bleiben. Voll müssen sie nicht sein.
goal-named = Mach { $wanted } fertig.
goal-cups-of = { $count } Becher { $color }
goal-targets = Zielbecher { $cups }
goal-left = Noch offen: { $wanted }.
goal-met = Alle sind fertig.

placard-goal = Ziel:
placard-unmixed = Ziel: ungemischt
whole-runs = Ganze Blöcke
tag-target = Ziel
tag-out-only = ↑ nur raus
tag-in-only = ↓ nur rein
tag-shut = ✕ zu
tag-only = nur
tag-any = alles
tag-spare = Reserve

rules-of-cups = Becher { $cups }: { $rule }.
rules-named-goal = Ein Becher ist fertig, wenn er mit einer Sorte voll ist. Die anderen dürfen gemischt bleiben.
rules-unmixed-goal = Eine Sorte darf am Ende in mehreren Bechern sein.
rules-balls = Kugeln werden einzeln bewegt.
rules-whole-runs = Die obersten Schichten einer Sorte bewegen sich zusammen oder gar nicht.
rules-hidden = Was mit ? markiert ist, bleibt beim Gießen zurück. Es wird aufgedeckt, sobald es oben liegt.
rules-hidden-runs = Was mit ? markiert ist, bleibt beim Gießen zurück. Es wird aufgedeckt, sobald es oben liegt, samt derselben Sorte direkt darunter.
rules-keys = Ein Schlüssel ist frei, sobald seine Schicht in einem offenen Becher oben liegt.
rules-sealed = Ein fertiger Becher wird versiegelt und gibt nichts mehr ab.

pour-load =
    { $piece ->
        [ball]
            { $count ->
                [one] { $count } Kugel { $color }
               *[other] { $count } Kugeln { $color }
            }
       *[layer]
            { $count ->
                [one] { $count } Schicht { $color }
               *[other] { $count } Schichten { $color }
            }
    }
pour-made =
    { $piece ->
        [ball] { $load } von Becher { $from } in Becher { $to } gelegt.
       *[layer] { $load } von Becher { $from } in Becher { $to } gegossen.
    }
pour-revealed = In Becher { $cup } aufgedeckt: { $load }.
pour-unlocked =
    { $cups ->
        [one] Becher { $cups } ist offen!
       *[other] Becher { $cups } sind offen!
    }
chance-to-win = Gewinnchance: etwa { $percent }.
add-cups =
    { $count ->
        [one] Ein Becher dazu
       *[other] { $count } Becher dazu
    }
start-over = Von vorn

refused-same = Becher { $cup } lässt sich nicht in sich selbst gießen.
refused-locked = Becher { $cup } ist verschlossen, bis { $condition }.
refused-empty =
    { $piece ->
        [ball] Becher { $cup } ist leer. Nimm einen mit einer Kugel darin.
       *[layer] Becher { $cup } ist leer. Nimm einen mit Saft darin.
    }
refused-served = Becher { $cup } ist schon serviert.
refused-never-gives = Becher { $cup } nimmt nur auf: Aus ihm wird nichts gegossen.
refused-never-receives =
    { $goal ->
        [named] Becher { $cup } nimmt nichts auf und zählt nie als fertig.
       *[other] Becher { $cup } nimmt nichts auf und muss am Ende leer sein.
    }
refused-only = Becher { $cup } nimmt nur { $only }, nicht { $color }.
refused-full = Becher { $cup } ist voll.
refused-mismatch = { $color } darf nicht auf { $top }! Gieße auf dieselbe Sorte oder in einen leeren Becher.
refused-run-too-long = Die { $count } Schichten { $color } bewegen sich zusammen, und Becher { $cup } hat nur Platz für { $room }.
