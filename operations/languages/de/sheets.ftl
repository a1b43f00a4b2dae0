### Model-translated from ../en/sheets.ftl, whose comments explain the messages.

## A pupil's page

sheet-number = Blatt { $number }
pupils-name = Name
pupils-date = Datum
set-mark = Satz { $set }
page-number = Seite { $page } von { $pages }
puzzle-number = Rätsel { $number }
continued = Fortsetzung
star-limits =
    { $three ->
        [one] ★★★ bis { $three } Zug · ★★ bis { $two }
       *[other] ★★★ bis { $three } Züge · ★★ bis { $two }
    }
moves-made = Züge
may-be-impossible = Ein Rätsel kann unlösbar sein. Sag dann, warum.
water-sort-instructions =
    { $rules ->
        [ball] In einem Zug legst du die oberste Kugel eines Bechers in einen leeren Becher oder auf eine gleiche Kugel, wenn dort Platz ist.
        [whole_run] In einem Zug gießt du die oberste Sorte eines Bechers in einen leeren Becher oder auf dieselbe Sorte. Alles, was davon oben liegt, muss Platz haben.
       *[water] In einem Zug gießt du die oberste Sorte eines Bechers in einen leeren Becher oder auf dieselbe Sorte. Alles, was davon oben liegt, fließt, soweit Platz ist.
    } { $goal ->
        [unmixed] Am Ende hat kein Becher mehr als eine Sorte
        [named] Fertig ist ein Becher voll mit einer Sorte. Mach die verlangten Becher fertig
       *[full] Am Ende ist jeder Becher leer oder voll mit einer Sorte
    }. Nimm möglichst wenige Züge. Schreib einen Zug von Becher 1 nach 3 als 1 → 3.
jugs-instructions = Die Krüge haben keine Skala. In einem Zug darfst du einen Krug am Hahn ganz füllen, ihn ausleeren oder in einen anderen gießen, bis er leer oder der andere voll ist. Eine Menge ist abgemessen, wenn sie in einem Krug ist. Nimm möglichst wenige Züge. Schreib nach jedem auf, was in den Krügen ist, etwa (5, 0).
hypercups-instructions = In einem Zug drehst du genau so viele Becher wie verlangt, jeden um einen Punkt im Uhrzeigersinn. Nach der letzten Seite kommt wieder Seite 0. Bring jeden Becher mit möglichst wenigen Zügen auf die Seite mit dem Ring. Schreib für jeden Zug die gedrehten Becher auf, etwa „1 2 4“ oder „alle außer 3“.

## The answer key

key-title = { $kind }: Lösungen
key-introduction = Diese Lösungen gelten nur für Seiten mit „{ set-mark }“. Es sind kürzeste Lösungen; es kann weitere geben.
water-sort-key-note = „1 → 3“ heißt von Becher 1 nach Becher 3.
jugs-key-note = In Klammern steht, was danach in den Krügen ist.
hypercups-key-note = Jeder Zug nennt die Becher, die zu drehen sind.
jugs-key-sizes = Krüge: { $sizes }.
key-source = Code { $code }. Dieses Blatt bekommst du von Pourhouse erneut unter { $address }
key-addresses = Die Adresse unter einer Lösung liefert dieses Rätsel erneut.
key-impossible = Unlösbar
key-length =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
