### Model-translated from ../en/print.ftl, which has the notes.

print-title = Arbeitsblatt
print-form = Ein Blatt drucken
print-back = Zurück zum Rätsel
print-pupils = Schüler
print-each = Rätsel pro Kopf
print-a-page = 1 Seite
print-code = Blattcode
print-new-code = Neuer Code
print-own = Nur mein Rätsel
print-key = Lösungen
print-past = Bisher gedruckt
print-no-code = Gib einen Blattcode ein oder drücke „Neuer Code“.
print-out-of-range = Gib 1 bis 100 Schüler an, und 1 bis 20 Rätsel pro Kopf oder keine Zahl.
print-too-many = Ein Blatt fasst insgesamt bis zu { $most } Rätsel. Wähle weniger.
print-retired-code = Dieser Code stammt aus einer früheren Version dieser Seite, deren Blätter und Lösungen ich nicht mehr erstellen kann. Wähle für neue Blätter einen anderen Code.
print-own-alone = Nur dein Rätsel.
print-share =
    { $pupils ->
        [one] { $count } Rätsel für einen Schüler.
       *[other] Je { $count } Rätsel für { $pupils } Schüler, alle verschieden.
    }
print-length =
    { $count ->
        [one] Jedes braucht { $count } Zug.
       *[other] Jedes braucht { $count } Züge.
    }
print-lengths = Jedes braucht { $least } bis { $most } Züge.
print-any-length = Sie sind beliebig lang und gleichmäßig verteilt.
print-runs-over = Die Rätsel eines Schülers brauchen mehr als eine Seite.
print-key-later = Für die Lösungen später: Heb die Adresse dieser Seite auf oder sieh unter „Bisher gedruckt“ nach.
print-key-last = Die Lösungen kommen zum Schluss.
print-retry = Drücke „Drucken“, um es erneut zu versuchen.
print-retry-fewer = Drücke „Drucken“, um es erneut zu versuchen, oder wähle weniger Rätsel.
print-making = Das Blatt wird erstellt …
print-no-puzzle = Öffne ein Rätsel und drücke dort „Drucken“.
printed-kind =
    { $kind ->
        [jugs] Krüge
        [hypercups] Hyperbecher
       *[water-sort] Farben sortieren
    }
printed-own = { $date }: { $kind }, dein Rätsel
printed-class = { $date }: { $kind }, Code { $code }, { $pupils } Schüler
