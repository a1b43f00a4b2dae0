### Model-translated from ../en/hypercups.ftl, which has the notes.

hypercups-subtitle = Becher mit beliebig vielen Seiten
hypercups-title =
    { $sides ->
        [one] { $cups } Becher mit { $sides } Seite
       *[other] { $cups } Becher mit { $sides } Seiten
    }
hypercups-title-mixed = { $cups } Becher mit bis zu { $sides } Seiten
hypercups-flips = je { $flips } auf einmal gedreht
hypercups-too-many = Auf meinen Tisch passen nur { $cups } Becher mit bis zu { $sides } Seiten.
hypercups-goal = Bring jeden Becher auf Seite { $side }, den grünen Punkt.
hypercups-goals = Bring jeden Becher auf seinen grünen Punkt.
hypercups-how-to-play = Tippe zum Drehen auf { $flips } Becher.
hypercups-too-few = Es sind zu wenige Becher für auch nur einen Zug.
hypercups-pick-more = Wähle noch { $count }.
hypercups-praise = Alle gedreht
hypercups-turn = Drehe Becher { $cups }.
hypercups-turned = Du hast Becher { $cups } gedreht.
hypercups-position = Die Becher stehen auf den Seiten { $sides }.
hypercups-side = Seite { $side }
hypercups-cup = Becher { $cup }, auf Seite { $side }
hypercups-cup-and-goal = Becher { $cup }, auf Seite { $side } von { $sides }, soll auf Seite { $goal }

hypercups-parity =
    { $cups ->
        [one]
            { $parity ->
                [even] Jeder Becher braucht eine ungerade Zahl von Drehungen, also braucht { $cups } Becher eine gerade Summe.
               *[odd] Jeder Becher braucht eine ungerade Zahl von Drehungen, also braucht { $cups } Becher eine ungerade Summe.
            }
       *[other]
            { $parity ->
                [even] Jeder Becher braucht eine ungerade Zahl von Drehungen, also brauchen { $cups } Becher eine gerade Summe.
               *[odd] Jeder Becher braucht eine ungerade Zahl von Drehungen, also brauchen { $cups } Becher eine ungerade Summe.
            }
    }
hypercups-always-even = Aber Züge mit { $flips } Drehungen ergeben immer eine gerade Summe.
hypercups-parity-met =
    { $parity ->
        [even] Eine gerade Zahl von Zügen ergibt das, und weil ein Zug einen Becher auslassen kann, genügt das.
        [odd] Eine ungerade Zahl von Zügen ergibt das, und weil ein Zug einen Becher auslassen kann, genügt das.
       *[any] Jede Zahl von Zügen ergibt das, und weil ein Zug einen Becher auslassen kann, genügt das.
    }

hypercups-own-title = Wähle deine Becher
hypercups-own-submit = Geht das?
hypercups-own-note = Ein Zug dreht einige Becher um eine Seite weiter. Jeder beginnt auf Seite 0. Ein gewöhnlicher Becher hat zwei Seiten.
cups-label = Becher
field-flips = Pro Zug
field-sides = Seiten
field-goal = Zielseite
