### Model-translated from ../en/solve-my-board.ftl, which has the notes.

solve-title = Level lösen
solve-subtitle = Aus anderem Spiel
solve-caught-up = Ich habe deinen anderen Tab übernommen.

editor-screenshot = Bild
editor-text = Text
editor-set-up = Regeln
editor-erase = Löschen
editor-add-cup = + Becher
editor-solve = Lösen
editor-board = Becher. Schichten zählen von unten.
editor-place = Becher { $cup }, Schicht { $layer }: { $contents }
place-empty = leer
place-hidden = verdeckt
place-hidden-in-game = im Spiel verdeckt
place-in-doubt = unsicher
place-above-rim = über dem Rand
editor-set-up-cup = Becher { $cup } einstellen
editor-painted = Becher { $cup }, Schicht { $layer } ist { $contents }.
editor-next-place = Jetzt Becher { $cup }, Schicht { $layer }.
editor-erased = Becher { $cup }, Schicht { $layer } ist gelöscht.
editor-blank = Gib mir einen Screenshot deines Levels. Oder tippe auf die Farben, um jeden Becher von unten zu füllen.
editor-blank-text = Tippe oder füge die Becher ein, und ich zeichne sie gleich mit.
editor-check = { $count } Becher. Tippe auf eine Schicht, um sie zu ändern.
editor-check-text = { $count } Becher. Stehen sie richtig herum? Wenn nicht, drücke „Umdrehen“.
editor-later-board = So sieht das Spielfeld jetzt aus. Ändere, was abweicht, oder gib mir einen neuen Screenshot.
editor-before-solving = Bevor ich es löse:
editor-empty = Die Becher sind leer. Gib mir einen Screenshot oder fülle sie zuerst.
fault-overfull =
    { $count ->
        [one] Becher { $cup } hat eine Schicht zu viel: Er fasst { $capacity }. Wenn er mehr fasst, tippe auf seine Nummer.
       *[other] Becher { $cup } hat { $count } Schichten zu viel: Er fasst { $capacity }. Wenn er mehr fasst, tippe auf seine Nummer.
    }
fault-hidden-top = Becher { $cup } hat oben ein ?. Male seine oberste Schicht aus oder tippe auf seine Nummer, um ihn zu verschließen.
fault-colors = Nicht alle Farben füllen ihre Becher: { $faults }.
fault-colors-hidden = Mit { $count } verdeckten können nicht alle Farben ihre Becher füllen: { $faults }.
fault-lacks =
    { $count ->
        [one] bei { $color } fehlt { $count }
       *[other] bei { $color } fehlen { $count }
    }
fault-too-many = { $color } hat { $count } zu viel
fault-more = { $count } weitere stimmen nicht

colors-label = Farben
color-hidden = Verdeckte Schicht
color-another = Weitere Farbe
layer-count =
    { $count ->
        [one] { $count } Schicht
       *[other] { $count } Schichten
    }
color-lacks = { $count } zu wenig
color-too-many = { $count } zu viel

picture-choose = Screenshot wählen
picture-drop = oder hier ablegen oder einfügen
picture-title = Dein Screenshot
picture-enlarge = Deinen Screenshot vergrößern
picture-open = Bild
picture-reading = Ich sehe mir dein Bild an …
picture-no-board = Ich konnte die Becher in diesem Bild nicht erkennen. Du kannst sie daneben ausmalen.
picture-paint = Ausmalen
picture-painting = Tippe auf die Farben, um jeden Becher von unten zu füllen, wie in deinem Bild.
picture-unreadable = Dieser Browser kann das nicht als Bild öffnen. Versuch es mit PNG oder JPEG.
picture-too-large = Das Bild ist zu groß für diesen Browser. Schneide es zu.
doubt-count = { $count } Stellen zu prüfen.
doubt-cup = Stimmt Becher { $cup }, und fehlt daneben keiner? Über seine Nummer stellst du ihn ein.
doubt-layer = Becher { $cup }, Schicht { $layer }: Ist sie { $contents }? Wenn nicht, tippe auf ihre Farbe.
doubt-settled = Ja, stimmt
level-new =
    { $count ->
        [one] Das ist ein neues Level. „Zurück“ holt das letzte wieder, mit { $count } gelernten Schicht.
       *[other] Das ist ein neues Level. „Zurück“ holt das letzte wieder, mit { $count } gelernten Schichten.
    }
level-known =
    { $count ->
        [0] Ich kenne dieses Level.
        [one] Ich kenne dieses Level und weiß noch { $count } verdeckte Schicht.
       *[other] Ich kenne dieses Level und weiß noch { $count } verdeckte Schichten.
    }
level-another = Ein anderes Level
level-same = Es ist dasselbe

text-label = Ein Becher pro Zeile (- ist leer, ? ist verdeckt)
text-flip = Umdrehen
text-top-first = Jeder Becher wird von oben gelesen.
text-bottom-first = Jeder Becher wird von unten gelesen.
text-unknown-order = Ich erkenne an diesem Link nicht, wie herum seine Becher stehen. Prüfe das Spielfeld.
text-unknown-rules = Ich erkenne an diesem Link nicht, ob es Wasser oder Kugeln sind. Wähle es unter „Regeln“.
text-against-order = Die leeren Plätze in diesem Link widersprechen seinem „order“. Prüfe das Spielfeld.

settings-done = Fertig
setup-pouring = Das Spiel hat
setup-water = Wasser
setup-balls = Kugeln
field-capacity = Schichten pro Becher
setup-heights-differ = Verschieden
setup-goal = Ziel
setup-goal-full = Alle fertig oder leer
setup-goal-unmixed = Kein Becher gemischt
setup-goal-named = Zielfarben oder -becher fertig
setup-goal-color = Zielfarbe { $number }
setup-no-color = Keine
setup-goal-note = Wähle eine Farbe zweimal, wenn sie zwei Becher braucht. Für einen Zielbecher tippe auf seine Nummer.
setup-reveals-runs = Verdeckte Schichten einer Farbe erscheinen zusammen
setup-pours-hidden = Verdeckte Schichten fließen mit ihrer Farbe mit
setup-seals = Ein fertiger Becher wird versiegelt, auch wenn seine Farbe weitere füllt
setup-note = Für Schlösser und andere besondere Becher tippe auf die Nummer eines Bechers.
setup-clear = Spielfeld leeren
setup-share-text = Wie würdest du das sortieren?

cup-capacity = Fasst Schichten
cup-ways = Gießen
cup-way-both = Rein und raus
cup-way-in = Nur rein
cup-way-out = Nur raus
cup-way-shut = Gar nicht
cup-takes-only = Nimmt nur
cup-no-limit = Alles
cup-spare = Muss am Ende leer sein
cup-takes-any = Nimmt jede Farbe auf jeder anderen
cup-target = Ziel: Er muss fertig werden
cup-hidden-layers = Schichten, die das Spiel anfangs verdeckt
cup-add-before = Davor einfügen
cup-add-after = Danach einfügen
cup-remove = Entfernen
lock-field = Verschlossen, bis
lock-by-none = Kein Schloss
lock-by-color = Eine Farbe fertig ist
lock-by-completed = Genug Becher fertig sind
lock-by-cups = Ein bestimmter Becher fertig ist
lock-by-key = Ein Schlüssel frei liegt
lock-by-moves = Genug Züge gemacht sind
lock-field-moves = Verbleibende Züge
lock-field-color = Diese Farbe
lock-field-color-cups = Becher davon
lock-field-count = Wie viele
lock-field-cup = Dieser Becher
lock-field-other-cup = Oder dieser
lock-no-cup = Keiner
lock-field-key-cup = Becher mit Schlüssel
lock-field-key-layer = Schicht, von unten

step-board = Ändern
step-back = Zurück
step-other = Anders
step-next = Weiter
step-cancel = Abbrechen
step-check = Spielfeld prüfen
step-thinking = Mal sehen …
step-out-of-time = Mir ist die Zeit ausgegangen. Ob es eine Lösung gibt, ist offen.
step-pour =
    { $piece ->
        [ball] Schritt { $number }: Lege { $load } von Becher { $from } in Becher { $to }.
       *[layer] Schritt { $number }: Gieße { $load } von Becher { $from } in Becher { $to }.
    }
step-pour-of =
    { $piece ->
        [ball] Schritt { $number } von { $total }: Lege { $load } von Becher { $from } in Becher { $to }.
       *[layer] Schritt { $number } von { $total }: Gieße { $load } von Becher { $from } in Becher { $to }.
    }
step-chance = { $percent } Chance
step-sure = Sicherer Sieg
sure-to-win = Diese Schritte gewinnen, egal was verdeckt ist.
step-restarted = Von vorn. „Zurück“ macht das rückgängig.
step-add-cups = Füge in deinem Spiel Becher { $cups } hinzu.
step-shuffle = Mische Becher { $cups }, bis es so aussieht. Wenn es anders ausgeht, drücke „Ändern“.
plan-all-known =
    { $count ->
        [one] Jetzt kenne ich jede Schicht: noch { $count } Zug.
       *[other] Jetzt kenne ich jede Schicht: noch { $count } Züge.
    }
plan-from-here =
    { $count ->
        [one] Von hier aus: noch { $count } Zug.
       *[other] Von hier aus: noch { $count } Züge.
    }
plan-shortest =
    { $count ->
        [one] Es braucht { $count } Zug, nicht weniger.
       *[other] Es braucht { $count } Züge, nicht weniger.
    }
plan-found =
    { $count ->
        [one] Ich habe { $count } Zug gefunden; vielleicht reichen weniger.
       *[other] Ich habe { $count } Züge gefunden; vielleicht reichen weniger.
    }
finish-already = Dieses Spielfeld ist schon sortiert.
finish-uncounted =
    { $goal ->
        [named] Ziel erreicht!
       *[other] Sortiert!
    }
finish-counted =
    { $goal ->
        [named]
            { $count ->
                [one] Ziel erreicht, in { $count } Zug!
               *[other] Ziel erreicht, in { $count } Zügen!
            }
       *[other]
            { $count ->
                [one] Sortiert, in { $count } Zug!
               *[other] Sortiert, in { $count } Zügen!
            }
    }
finish-another = Nächstes Level
step-which-pour = Tippe auf den Becher, aus dem du gegossen hast, dann auf den, in den du gegossen hast.
step-which-receiver = Aus Becher { $cup }. Tippe jetzt auf den Becher, in den du gegossen hast.
step-before-edit = Das ist das Spielfeld vor deiner Änderung. „Weiter“ zeigt sie.
step-go-on = Ab hier weiter

question-color = Was ist in Becher { $cup } erschienen? Tippe auf die Farbe, oder auf + für eine neue.
question-count =
    { $piece ->
        [ball] Erschienene Kugeln
       *[layer] Erschienene Schichten
    }
question-moved = Manche Spiele gießen verdeckte Schichten mit. Wie viele Schichten sind insgesamt geflossen?
correct-fewer = Es floss weniger
correct-more = Es floss mehr
correct-color = Nicht { $color }

lost-try = Dieser Versuch ist verloren.
lost-remembered =
    { $count ->
        [one] Ich weiß noch { $count } verdeckte Schicht.
       *[other] Ich weiß noch { $count } verdeckte Schichten.
    }
lost-nothing-to-uncover = Von hier aus lässt sich kein ? aufdecken.
lost-board = Dieses Spielfeld ist nicht lösbar.
lost-no-moves = Kein Zug ist mehr möglich.
lost-is-it-right = Stimmt es so?
lost-is-it-upright = Steht es richtig herum?
lost-ways-out = Du kommst mit { $ways } weiter.
way-restart = einem Neustart
way-extra-cup = einem Extrabecher
way-shuffle = einmal Mischen
offer-restart = Level neu starten
offer-first-board = Zum ersten Spielfeld
offer-shuffle = Becher { $cup } mischen
offer-flip = Umdrehen
offer-check = Prüfen
lost-ask-for-start = Starte das Level in deinem Spiel neu. Gib mir dann einen Screenshot davon oder male es aus.
