### Model-translated from ../en/stall.ftl, which has the notes.

campaign-classic = Klassisch
campaign-carnival = Jahrmarkt
order-classic = Bestellung { $number }
order-carnival = Jahrmarkt { $number }
shift-morning = Frühschicht
shift-lunch = Mittagsschicht
shift-evening = Spätschicht
shift-night = Nachtschicht
order-daily = Saft des Tages
order-custom = Eigene Mischung
order-custom-subtitle = Aus einem Link
order-made = Extrawunsch
order-made-subtitle = Frisch gemixt
order-sorted-already = Diese Bestellung ist schon sortiert.
order-unsolvable = Diese Bestellung schafft niemand.
order-unsolvable-with-cups = Diese Bestellung schafft niemand, auch nicht mit den Extrabechern, die ihr Link erlaubt.
take-an-order = Zum Stand
next-order = Nächste Bestellung

wish-juices =
    { $count ->
        [one] { $count } Saft
       *[other] { $count } Säfte
    }
wish-mystery = Überraschungssäfte
wish-special = Einen Extrawunsch
greeting-wish = { $wish }, bitte!
greeting-first = { $wish }, bitte, eine Sorte pro Becher.
greeting-resumed = { $wish }, bitte. Deine Becher stehen noch wie zuvor.
greeting-hello = Hallo, ich bin Pip!
greeting-last-try = „Zurück“ holt deinen letzten Versuch wieder.
greeting-served =
    { $stars ->
        [one] Diese Bestellung hast du schon serviert, für { $stars } Stern.
       *[other] Diese Bestellung hast du schon serviert, für { $stars } Sterne.
    }
greeting-par =
    { $count ->
        [one] Es geht in { $count } Zug.
       *[other] Es geht in { $count } Zügen.
    }
greeting-par-with-cups =
    { $count ->
        [one]
            { $cups ->
                [one] Es geht in { $count } Zug, mit { $cups } Extrabecher.
               *[other] Es geht in { $count } Zug, mit { $cups } Extrabechern.
            }
       *[other]
            { $cups ->
                [one] Es geht in { $count } Zügen, mit { $cups } Extrabecher.
               *[other] Es geht in { $count } Zügen, mit { $cups } Extrabechern.
            }
    }
no-par = Ich konnte die wenigsten Züge nicht rechtzeitig ermitteln, also gibt es keine Sterne.
greeting-how-to-play = Tippe auf einen Becher, um ihn zu heben, dann auf einen anderen zum Gießen.
greeting-rules = Beachte die Regeln.
lesson-new = Etwas Neues!
lesson-hidden = Eine Schicht mit ? zeigt ihre Sorte, sobald sie oben liegt.
lesson-spare = Der kleine Becher ist Reserve: Nutze ihn, aber lass ihn leer zurück.
lesson-locked = Das Schloss geht auf, wenn du einen Becher mit der Sorte darauf füllst.
lesson-one-color = Der Becher mit dem Schild nimmt nur diese Sorte.
lesson-receive-only = Was in den Becher „nur rein“ kommt, kommt nie wieder heraus.

stall-goal = Fülle jeden Becher mit einer Sorte, dann serviere ich ihn.
game-unsaved = Dieser Browser speichert dein Spiel nicht, also lass die Seite offen.
juices-served =
    { $colors ->
        [one] { $colors } ist serviert!
       *[other] { $colors } sind serviert!
    }
juices-to-go =
    { $count ->
        [one] Noch { $count } Saft.
       *[other] Noch { $count } Säfte.
    }
none-to-go = Das war der letzte.
must-end-empty =
    { $cups ->
        [one] Becher { $cups } muss am Ende leer sein.
       *[other] Becher { $cups } müssen am Ende leer sein.
    }
cup-lifted = Becher { $cup } angehoben, oben ist { $color }.
cup-put-down = Becher { $cup } abgestellt.
restarted = Frische Becher. Von vorn!
restarted-with-undo = Frische Becher. „Zurück“ holt dein Spiel wieder.
tool-extra-cup = Extrabecher
extra-cup-price = Kostet einen Stern, wenn du ihn benutzt
extra-cup-added =
    { $stars ->
        [0] Hier ist Becher { $cup }. Er kostet keinen Stern, wenn du hineingießt.
        [1] Hier ist Becher { $cup }. Er kostet einen Stern, wenn du hineingießt.
        [2] Hier ist Becher { $cup }. Er kostet zwei Sterne, wenn du hineingießt.
       *[3] Hier ist Becher { $cup }. Er kostet drei Sterne, wenn du hineingießt.
    }
extra-cups-added = Hier sind Becher { $cups }. Jeder kostet einen Stern, wenn du ihn benutzt.
extra-cup-small =
    { $goal ->
        [named] Ein kleiner Becher zählt nie als fertig.
       *[other] Ein kleiner Becher muss am Ende leer sein.
    }

hint-pour =
    { $stars ->
        [1] Gieße { $color } von Becher { $from } in Becher { $to }. Das kostet einen Stern.
        [2] Gieße { $color } von Becher { $from } in Becher { $to }. Das kostet zwei Sterne.
        [3] Gieße { $color } von Becher { $from } in Becher { $to }. Das kostet drei Sterne.
       *[0] Gieße { $color } von Becher { $from } in Becher { $to }.
    }
hint-guess =
    { $stars ->
        [1] Ich sehe keinen sicheren Weg. Mein Tipp: Gieße { $color } von Becher { $from } in Becher { $to }. Das kostet einen Stern.
        [2] Ich sehe keinen sicheren Weg. Mein Tipp: Gieße { $color } von Becher { $from } in Becher { $to }. Das kostet zwei Sterne.
        [3] Ich sehe keinen sicheren Weg. Mein Tipp: Gieße { $color } von Becher { $from } in Becher { $to }. Das kostet drei Sterne.
       *[0] Ich sehe keinen sicheren Weg. Mein Tipp: Gieße { $color } von Becher { $from } in Becher { $to }.
    }
hint-sure = Du kannst gewinnen, egal was verdeckt ist.
stuck-no-moves = Festgefahren! Kein Zug ist mehr möglich.
stuck-loops = Festgefahren! Diese Züge drehen sich nur im Kreis.
stuck-lost = Von hier aus ist diese Bestellung nicht zu schaffen.
stuck-advice = Geh zurück oder starte neu.
stuck-cup-price = Ein Becher kostet einen Stern.

result-praise =
    { $stars ->
        [3] Perfekt gegossen!
        [2] Gut gegossen!
       *[1] Serviert!
    }
result-thanks = Danke!
result-pours =
    { $count ->
        [one] Du hast es in { $count } Zug geschafft.
       *[other] Du hast es in { $count } Zügen geschafft.
    }
result-stars =
    { $stars ->
        [one]
            { $count ->
                [one] { $stars } Stern für { $count } Zug.
               *[other] { $stars } Stern für { $count } Züge.
            }
       *[other]
            { $count ->
                [one] { $stars } Sterne für { $count } Zug.
               *[other] { $stars } Sterne für { $count } Züge.
            }
    }
result-extra-cup = Der Extrabecher kostet einen Stern.
result-extra-cups = Jeder Extrabecher kostet einen Stern.
result-knowing-all = Wer jede Schicht kennt, braucht { $count }.
result-for-three = Drei Sterne gibt es für höchstens { $count }.
result-sticker = Ein neuer Sticker für dein Album!
result-unsaved = Dieser Browser speichert deine Sterne nicht.
stamp-served = Serviert

review-short = Rückblick
review-open = Züge ansehen
review-title = Deine Züge
review-pours = Züge
review-summary =
    { $count ->
        [one]
            { $best ->
                [one] { $best } von { $count } Zug war nicht zu verbessern.
               *[other] { $best } von { $count } Zug waren nicht zu verbessern.
            }
       *[other]
            { $best ->
                [one] { $best } von { $count } Zügen war nicht zu verbessern.
               *[other] { $best } von { $count } Zügen waren nicht zu verbessern.
            }
    }
review-luck =
    { $count ->
        [one] { $count } weiterer war einfach Pech.
       *[other] { $count } weitere waren einfach Pech.
    }
review-out-of-time = Mir ist die Zeit ausgegangen, diese Züge zu bewerten.
review-number = Zug { $number }.
review-pour = Zug { $number }: Becher { $from } in Becher { $to }.
review-end = Und die Bestellung ist serviert.
review-unlucky = Pech: Es ging nur wegen Schichten schief, die du nicht gesehen hattest.
review-better = Besser: Becher { $from } in Becher { $to }.
review-fatal = Dieser führte in eine Sackgasse.
review-best = Ein bester Zug.
review-ungraded = Dieser hat keine Bewertung.
review-cost =
    { $count ->
        [one] Er hat { $count } Zug mehr gekostet.
       *[other] Er hat { $count } Züge mehr gekostet.
    }

menu-title = Karte
menu-about-carnival = Verdeckte Schichten, Schlösser und Trickbecher. Jede fünfte Bestellung ist schwer.
menu-peak =
    { $peak ->
        [harder] sehr schwer
       *[hard] schwer
    }
menu-not-served = noch nicht serviert
menu-begun = begonnen
menu-series = Das sind die Bestellungen von „{ $code }“, mit eigenen Sternen.
menu-total =
    { $stars ->
        [one] Die Nachtschicht endet nie. Du hast { $stars } Stern.
       *[other] Die Nachtschicht endet nie. Du hast { $stars } Sterne.
    }
menu-earlier = Früher
menu-later = Später
menu-number = Bestellnummer
menu-go = Los

sticker-book = Album
sticker-classic-morning = Früher Vogel
sticker-classic-lunch = Platsch!
sticker-classic-evening = Abendrot
sticker-classic-night = Nachteule
sticker-carnival-morning = Abgehoben
sticker-carnival-lunch = Karussell
sticker-carnival-evening = Riesenrad
sticker-carnival-night = Manege frei
sticker-label =
    { $state ->
        [gold] Sticker „{ $name }“, golden
        [earned] Sticker „{ $name }“, verdient
       *[missing] Sticker „{ $name }“, noch nicht verdient
    }
sticker-orders = Nr. { $first } bis { $last }
sticker-to-go = Noch { $count }
sticker-gold = Alle Sterne!
sticker-earned = Alle serviert
sticker-note = Für jede geschaffte Schicht gibt es einen Sticker. Mit allen Sternen wird er golden.

stars-keep = Sterne sichern
stars-none = Du hast hier noch keine Sterne.
stars-link =
    { $stars ->
        [one] Öffne diesen Link auf einem beliebigen Gerät, um deinen { $stars } Stern auch dort zu haben.
       *[other] Öffne diesen Link auf einem beliebigen Gerät, um deine { $stars } Sterne auch dort zu haben.
    }
stars-share-text = Meine Pourhouse-Sterne
stars-safari = Heb eine Kopie auf: Safari vergisst eine Website nach einer Woche ohne Besuch.
stars-save-file = Als Datei speichern
stars-open-file = Sternedatei öffnen
stars-title = Deine Sterne
stars-subtitle = Aus Link oder Datei
stars-damaged = Der Link oder die Datei ist abgeschnitten oder enthält keine Sterne. Kopiere alles noch einmal vollständig.
stars-known =
    { $stars ->
        [one]
            { $orders ->
                [one] { $stars } Stern aus { $orders } Bestellung. Die hast du schon.
               *[other] { $stars } Stern aus { $orders } Bestellungen. Die hast du schon.
            }
       *[other]
            { $orders ->
                [one] { $stars } Sterne aus { $orders } Bestellung. Die hast du schon.
               *[other] { $stars } Sterne aus { $orders } Bestellungen. Die hast du schon.
            }
    }
stars-found =
    { $stars ->
        [one]
            { $orders ->
                [one] { $stars } Stern aus { $orders } Bestellung! Du behältst jeweils dein bestes Ergebnis.
               *[other] { $stars } Stern aus { $orders } Bestellungen! Du behältst jeweils dein bestes Ergebnis.
            }
       *[other]
            { $orders ->
                [one] { $stars } Sterne aus { $orders } Bestellung! Du behältst jeweils dein bestes Ergebnis.
               *[other] { $stars } Sterne aus { $orders } Bestellungen! Du behältst jeweils dein bestes Ergebnis.
            }
    }
stars-add = Hinzufügen
stars-decline = Nein, danke
stars-added =
    { $stars ->
        [one] Du hast jetzt { $stars } Stern.
       *[other] Du hast jetzt { $stars } Sterne.
    }
stars-unsaved = Dieser Browser speichert sie nicht, also heb den Link auf.
