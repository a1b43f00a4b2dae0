### Model-translated from ../en/common.ftl, which has the notes.

language-name = Deutsch
language-locale = de
language-switch = Sprache

join-sentences = { $first } { $second }
join-clauses = { $first }; { $second }
join-details = { $first }, { $second }
full-stop = { $heading }.

page-description = Sortiere Saft, miss mit Krügen ab und drehe Hyperbecher.
tabs = Rätsel
tab-stall = Stand
tab-solve = Lösen
jugs-label = Krüge
hypercups-label = Hyperbecher
api-docs = API-Doku
sound-switch = Ton
music-switch = Musik
show-requests = Anfragen als curl zeigen
key-choose = wählen
key-tap = tippen
key-put-down = abstellen
key-undo = zurück
key-hint = Tipp
key-fill = füllen
key-empty = leeren
from-the-api = Alle Rätsel kommen von der Pourhouse-API.
read-the-docs = Zur Doku

tool-undo = Zurück
tool-undo-key = Zurück (U)
tool-restart = Neustart
tool-hint = Tipp
tool-hint-key = Tipp (H)
tool-rules = Regeln
tool-print = Drucken
tool-share = Teilen

dialog-close = Schließen
share-copy = Kopieren
share-copied = Kopiert
share-selected = Markiert
share-send = Senden
zoom-in = Vergrößern
zoom-out = Alles zeigen
steps-rewind = Zurück zum Anfang
steps-previous = Vorheriger Schritt
steps-play = Abspielen
steps-pause = Pause

steps-first = Ersten Zug zeigen
steps-next = Nächsten Zug zeigen
star-count =
    { $stars ->
        [one] { $stars } Stern
       *[other] { $stars } Sterne
    }
stars-earned =
    { $stars ->
        [one] { $stars } Stern.
       *[other] { $stars } Sterne.
    }
move-count =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
move-count-of =
    { $limit ->
        [one] { $count } von { $limit } Zug
       *[other] { $count } von { $limit } Zügen
    }
stars-for-up-to =
    { $stars ->
        [one]
            { $limit ->
                [one] { $stars } Stern für höchstens { $limit } Zug
               *[other] { $stars } Stern für höchstens { $limit } Züge
            }
       *[other]
            { $limit ->
                [one] { $stars } Sterne für höchstens { $limit } Zug
               *[other] { $stars } Sterne für höchstens { $limit } Züge
            }
    }
took-back =
    { $count ->
        [one] { $count } Zug zurückgenommen.
       *[other] { $count } Züge zurückgenommen.
    }
offer-undo =
    { $count ->
        [one] { $count } Zug zurück
       *[other] { $count } Züge zurück
    }
can-finish-in =
    { $count ->
        [one] Du kannst in { $count } Zug fertig sein.
       *[other] Du kannst in { $count } Zügen fertig sein.
    }
undid-restart = Hier ist dein letzter Versuch wieder.
undid-extra-cup = Ich habe den Extrabecher weggeräumt.
play-again = Noch einmal
welcome-back = Willkommen zurück!
none-fewer = Mit weniger schafft es niemand.
fewer-possible = Es geht in { $count }.
other-tab-finished = Das hast du in einem anderen Tab gelöst.
other-tab-played = Du hast in einem anderen Tab weitergespielt, und ich habe nachgezogen.
other-tab-ended = Das Spiel läuft in deinem anderen Tab nicht mehr, also ist hier sein Anfang.

one-moment = Einen Moment …
try-again = Erneut versuchen
trying-again = Ich versuche es erneut …
failure-unreachable = Ich konnte den Dienst nicht erreichen. Prüfe deine Verbindung.
failure-too-many = Das waren viele Anfragen. Warte einen Moment.
failure-out-of-time = Mir ist die Zeit zum Nachdenken ausgegangen.
failure-busy = Der Dienst ist gerade überlastet.
failure-status = Der Dienst konnte nicht antworten (Fehler { $status }).
failure-not-yet = Das Rätsel dieses Tages ist noch nicht erschienen.
hint-out-of-time = Mir ist die Zeit ausgegangen. Frag mich noch einmal.
check-field = Prüfe „{ $field }“.
