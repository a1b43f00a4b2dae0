### Model-translated from ../en/reasons.ftl, whose comments explain the messages.

## Verdicts

no_solution = Es ist bewiesen, dass keine Zugfolge dieses Rätsel löst.
no_moves =
    { $case ->
        [special_cups] Kein Zug ist möglich: Kein Becher, der etwas aufnehmen darf, nimmt eine Farbe, die ein anderer abgeben darf.
        [hidden_layers] Kein Zug ist möglich, also lässt sich keine verdeckte Schicht aufdecken.
        [unknown_layers] Kein Zug ist möglich, also lässt sich kein ? aufdecken. { write-in }
        [unknown_totals] Kein Zug ist möglich, also lässt sich kein ? aufdecken. { taken-as-whole } { write-in }
       *[plain_cups] Kein Zug ist möglich: Kein Becher mit Platz kann die oberste Farbe eines anderen aufnehmen.
    }
no_reveal =
    { $case ->
        [unknown_layers] Es gibt noch Züge, aber keiner deckt je ein ? auf. { write-in }
        [unknown_totals] Es gibt noch Züge, aber keiner deckt je ein ? auf. { taken-as-whole } { write-in }
       *[hidden_layers] Es gibt noch Züge, aber keiner führt je zu einer neuen Schicht.
    }
taken-as-whole = Dabei wird angenommen, dass jeder fertige Becher alle Schichten seiner Farbe enthält.
write-in = Fang neu an und trag die Schichten ein, die du gesehen hast.
lost =
    { $case ->
        [special_cups] Es geht noch etwas voran, aber keine Zugfolge führt ans Ziel.
       *[plain_cups] Einige Farben lassen sich noch zusammengießen, aber keine Zugfolge sortiert alle.
    }
loops =
    { $case ->
        [special_cups] Es gibt noch Züge, aber sie vereinen keine weiteren Schichten, decken keine auf und öffnen kein Schloss.
       *[plain_cups] Es gibt noch Züge, aber sie gießen nur dieselben Schichten hin und her.
    }
upside_down = Umgekehrt gelesen ist es lösbar: Prüfe, welches Ende der Becher du zuerst geschrieben hast.
too_large =
    { $case ->
        [total] Für { $wanted_quantity } ist kein Platz: Alle Krüge zusammen fassen nur { $capacity_quantity }.
        [one_jug] Für { $wanted_quantity } ist kein Platz: In { $the_jug } bekommst du nur { $capacity_quantity }.
       *[any_jug] Für { $wanted_quantity } ist kein Platz: Der größte Krug fasst nur { $capacity_quantity }.
    }
gcd =
    { $case ->
        [empty_jugs] Jede Menge in diesen Krügen ist ein Vielfaches von { $gcd }, dem größten gemeinsamen Teiler ihrer Größen, und { $wanted } ist keines.
        [filled_jugs] Jede Menge in diesen Krügen ist ein Vielfaches von { $gcd }, dem größten gemeinsamen Teiler ihrer Größen und Inhalte, und { $wanted } ist keines.
        [like_cups] { turns-needed } Ein Zug macht { $flips } Drehungen, und ein Becher ist nach { $sides } einmal herum. Die nötigen Drehungen müssen also ein Vielfaches des größten gemeinsamen Teilers { $gcd } sein, und { $turns } ist keines.
       *[mixed_cups] { turns-needed } Ein Zug macht { $flips } Drehungen, und jeder Becher ist nach einem Vielfachen von { $gcd } einmal herum. Die nötigen Drehungen müssen also ein Vielfaches des größten gemeinsamen Teilers { $gcd } sein, und { $turns } ist keines.
    }
turns-needed =
    { $turns ->
        [one] Die Becher brauchen insgesamt { $turns } Drehung, dazu beliebig viele volle Runden.
       *[other] Die Becher brauchen insgesamt { $turns } Drehungen, dazu beliebig viele volle Runden.
    }
gcd_divides =
    Der größte gemeinsame Teiler von { $flips ->
        [one] { $flips } Drehung
       *[other] { $flips } Drehungen
    } pro Zug und { $case ->
        [like_cups] { $sides } Seiten
       *[mixed_cups] den Seitenzahlen aller Becher
    } ist { $gcd }. Er teilt die Zahl der insgesamt nötigen Drehungen, { $turns }. Da ein Zug einen Becher auslassen kann, genügt das.
unreachable =
    { $case ->
        [no_tap] Das Ziel braucht { $wanted_quantity }, aber die Krüge enthalten { $water_quantity }, und es gibt keinen Wasserhahn.
        [no_drain] Das Ziel hat Platz für { $wanted_quantity }, aber die Krüge enthalten { $water_quantity }, und es gibt keinen Abfluss.
        [no_last_move] Nach jedem Zug ist ein Krug voll oder leer, im Ziel aber keiner.
        [goal_avoided] Jede Stellung, die das Ziel erfüllt, ist verboten.
        [all_allowed_tried] Jede Stellung, die von hier ohne eine verbotene erreichbar ist, wurde geprüft, und keine erfüllt das Ziel.
       *[all_tried] Jede Stellung, die von hier erreichbar ist, wurde geprüft, und keine erfüllt das Ziel.
    }
too_few_cups = Ein Zug muss { $flips } verschiedene Becher drehen, aber das Rätsel hat nur { $cups }.
lockstep = Jeder Zug dreht alle Becher. Becher { $cup } steht nach { $first }, { $second }, { $third }, … Zügen auf seiner Zielseite, Becher { $other_cup } nach { $other_first }, { $other_second }, { $other_third }, … Zügen, und keine Zahl steht in beiden Listen.
in_step =
    { $moves ->
        [one] Jeder Zug dreht alle Becher, und nach { $moves } Zug steht jeder auf seiner Zielseite.
       *[other] Jeder Zug dreht alle Becher, und nach { $moves } Zügen steht jeder auf seiner Zielseite.
    }
finished = Jeder Becher steht schon auf seiner Zielseite.

## Illegal moves

already_finished = Das Rätsel ist schon gelöst.
nothing_to_undo = Es gibt keinen Zug zum Zurücknehmen.
no_extra_cups = In diesem Spiel gibt es keinen Extrabecher.
no_boosters = In diesem Spiel gibt es keine Booster.
other_effect = Der Zug bewirkt nicht das, was angegeben ist.
same_cup = Becher { $cup } lässt sich nicht in sich selbst gießen.
cup_empty = Becher { $cup } ist leer, es gibt also nichts zu gießen.
cup_full = Becher { $cup } ist voll. Gieße in einen Becher mit Platz.
cup_served = Becher { $cup } ist serviert und spielt nicht mehr mit.
never_gives = Aus Becher { $cup } wird nichts ausgegossen.
never_receives = In Becher { $cup } wird nichts gegossen.
other_color = In Becher { $from } liegt { $color } oben, in Becher { $to } { $other_color }. Gieße auf dieselbe Farbe oder in einen leeren Becher.
takes_only = Becher { $to } nimmt nur { $only }, und in Becher { $from } liegt { $color } oben.
locked_by_color = Becher { $cup } ist verschlossen, bis ein Becher { $color } fertig ist.
locked_by_count =
    { $count ->
        [one] Becher { $cup } ist verschlossen, bis { $count } Becher fertig ist.
       *[other] Becher { $cup } ist verschlossen, bis { $count } Becher fertig sind.
    }
locked_by_color_count = Becher { $cup } ist verschlossen, bis { $count } Becher { $color } fertig sind.
locked_by_moves =
    { $moves ->
        [one] Becher { $cup } ist noch für { $moves } Zug verschlossen.
       *[other] Becher { $cup } ist noch für { $moves } Züge verschlossen.
    }
locked_by_cups = Becher { $cup } ist verschlossen, bis einer dieser Becher fertig ist: { $cups }.
locked_by_key = Becher { $cup } ist verschlossen, bis der Schlüssel in Schicht { $layer } von Becher { $key_cup } oben liegt und dieser Becher offen ist.
run_too_long = Die obersten { $layers } Schichten von Becher { $from } müssen zusammen umziehen, und Becher { $to } hat nur Platz für { $room }.
extra_cups_used =
    { $allowed ->
        [one] In diesem Versuch ist { $allowed } Extrabecher schon verbraucht.
       *[other] In diesem Versuch sind { $allowed } Extrabecher schon verbraucht.
    }
undo_past_booster = Ein Zug vor einem Booster lässt sich nicht zurücknehmen.
shuffle_changes_cups =
    { $cups ->
        [one] Beim Mischen bleibt es bei { $cups } Becher.
       *[other] Beim Mischen bleibt es bei { $cups } Bechern.
    }
shuffle_changes_height =
    { $layers ->
        [one] Becher { $cup } hat { $layers } Schicht, und beim Mischen bleibt es dabei.
       *[other] Becher { $cup } hat { $layers } Schichten, und beim Mischen bleibt es dabei.
    }
shuffle_changes_color =
    { $layers ->
        [one] Es gibt { $layers } Schicht { $color }, und beim Mischen bleibt es dabei.
       *[other] Es gibt { $layers } Schichten { $color }, und beim Mischen bleibt es dabei.
    }
shuffle_changes_closed_cup = Becher { $cup } ist verschlossen oder serviert und bleibt beim Mischen, wie er ist.
no_such_cup = Es gibt keinen Becher { $cup }: Das Rätsel hat { $cups } Becher.
same_jug = Du kannst { $the_jug } nicht in sich selbst gießen. Wähle zwei verschiedene Krüge.
jug_empty = Du kannst { $the_jug } nicht ausgießen: Er ist schon leer.
jug_full = In { $the_jug } passt nichts mehr: Er ist schon voll.
no_tap = In diesem Rätsel gibt es keinen Wasserhahn. Gieße aus einem anderen Krug.
no_drain = In diesem Rätsel gibt es keinen Abfluss. Gieße in einen anderen Krug.
no_such_jug =
    { $jugs ->
        [one] Es gibt keinen Krug { $jug }: Das Rätsel hat { $jugs } Krug.
       *[other] Es gibt keinen Krug { $jug }: Das Rätsel hat { $jugs } Krüge.
    }
avoided = Das würde zu einer verbotenen Stellung führen.
wrong_number_turned = Ein Zug muss genau { $flips } Becher drehen, dieser dreht aber { $turned }.
cup_turned_twice = Ein Zug kann Becher { $cup } nicht zweimal drehen.

## Mistakes in values and settings

missing_value = Ein Wert fehlt.
wrong_value = Dieser Wert ist hier nicht möglich.
unknown_name = Diese Einstellung gibt es bei einem Rätsel nicht.
number_too_large = Diese Zahl ist viel zu groß.
conflict = Das Rätsel enthält zwei Angaben, die nicht zusammenpassen.
not_a_whole_number = „{ $value }“ ist keine ganze Zahl ab 0.
out_of_range = { $value } ist nicht möglich. Gib eine Zahl von { $least } bis { $most } an.
backwards_range = Das Minimum { $least } liegt über dem Maximum { $most }. Vertausche sie.
no_such_length = Kein solches Rätsel braucht diese Zahl an Zügen. Am nächsten liegen { $below } und { $above }.
none_so_long = Kein solches Rätsel braucht so viele Züge. Das längste braucht { $longest }.
none_so_short = Kein solches Rätsel braucht so wenige Züge. Das kürzeste braucht { $shortest }.
no_such_puzzle = Mit diesen Einstellungen wurde kein Rätsel gefunden. Fasse sie weiter.
no_such_date = Dieses Datum gibt es im Kalender nicht.
not_yet = Das Rätsel dieses Tages ist noch nicht erschienen.
no_pupils = Ein Arbeitsblatt braucht mindestens eine Person.
sheet_too_large = Das Arbeitsblatt würde zu groß. Wähle weniger oder kleinere Rätsel.
code_too_long = Ein Code hat höchstens { $most } Zeichen.
too_many_puzzles = Ein Arbeitsblatt kann insgesamt höchstens { $most } Rätsel haben.
answer_too_long = Die Lösung ist zu lang zum Drucken: Die Grenze liegt bei { $most } Zügen.
too_few_puzzles = Es gibt weniger als { $needed } solche Rätsel. Wähle weniger.

## Mistakes in a board's text

nested_brackets = In Zeile { $line } hat „{ $excerpt }“ Klammern innerhalb eines Bechers. Schreib jede Farbe als einen Namen.
unclosed_bracket = In Zeile { $line } hat „{ $excerpt }“ eine offene Klammer. Schließ sie.
outside_brackets = In Zeile { $line } steht „{ $excerpt }“ außerhalb der Klammern der Becher. Entferne es oder setz es in Klammern.
skipped_number = In Zeile { $line } setzt „{ $excerpt }“ die Nummern der Becher nicht fort. Nummeriere alle Becher der Reihe nach.
missing_number = In Zeile { $line } hat „{ $excerpt }“ keine Nummer. Nummeriere alle Becher oder keinen.
one_cup = In Zeile { $line } liest sich „{ $excerpt }“ als ein einziger Becher. Setz / zwischen die Becher und schreib - für einen leeren.
title = Der Text bis Zeile { $line } („{ $excerpt }“) sieht nach einem Titel aus, nicht nach Bechern. Entferne ihn.
header = Die erste Zeile sieht nach einer Kopfzeile aus. Entferne sie oder setz / zwischen die Becher.
cups_like_layers = Diese Becher wiederholen sich wie Schichten. Schreib die Schichten jedes Bechers zusammen.
unclear_text = Ein Teil dieses Textes meint vielleicht keine Schichten. Schreib nur die Becher, in einer Zeile, etwa ABAB/BA/-.
stray_separator = Wo Becher { $cup } stehen müsste, steht nichts. Schreib - für einen leeren Becher oder entferne das Trennzeichen.
gap = Becher { $cup } hat eine Lücke unter der Flüssigkeit. Schließ sie oder lies die Becher andersherum.
several_boards = Der Text enthält mehrere Level: Jede seiner { $count } Zeilen oder Gruppen ist eines für sich. Gib immer nur eines an.
other_format = Das ist eine Datei im Format { $format }, kein Level. Gib nur die Becher eines Levels an.
uneven_padding = Mit ihren Füllzeichen sind die Becher { $heights } Plätze hoch. Stell die Höhe jedes Bechers ein, oder lass die Füllzeichen weg und schreib - für einen leeren Becher.
unnamed_padding = { $label } steht nur dort, wo leere Plätze wären. Wenn es einen solchen meint, schreib stattdessen -.

## Mistakes in a board

no_cups = Es gibt keine Becher.
no_free_slot = Kein Becher hat Platz, also lässt sich nichts gießen. Füge die leeren Becher hinzu, im Text je ein -.
too_many_cups = Es sind zu viele Becher. Die Grenze liegt bei { $most }.
too_many_layers = Becher { $cup } hat zu viele Schichten. Die Grenze liegt bei { $most }.
label_too_long = Der Name einer Farbe in Becher { $cup } ist zu lang. Die Grenze liegt bei { $most } Zeichen.
too_many_colors = { $color } ist eine Farbe zu viel. Die Grenze liegt bei { $most }.
not_one_for_each_cup =
    { $heights ->
        [one] Das Level nennt { $heights } Höhe für { $cups } Becher.
       *[other] Das Level nennt { $heights } Höhen für { $cups } Becher.
    }
cup_overfull = Becher { $cup } hat { $layers } Schichten, fasst aber nur { $capacity }.
extra_layer = Es gibt einmal { $color } zu viel: Sieh in { where-to-look } nach.
missing_layer = Wahrscheinlich fehlt einmal { $color }: Sieh in { where-to-look } nach.
mislabelled_layer =
    { $color } hat { $layers ->
        [one] { $layers } Schicht
       *[other] { $layers } Schichten
    } und { $other_color } hat { $other_layers }. Wahrscheinlich soll einmal { $color } eigentlich { $other_color } sein: Sieh in { where-to-look } nach.
where-to-look =
    { $cups_count ->
        [one] Becher { $cups }
       *[other] den Bechern { $cups }
    }
uneven_colors = Jede Farbe muss ganze Becher füllen. Zähl die Schichten von { $colors }.
other_capacity = Die Farben würden Becher der Höhe { $capacity } füllen. Prüfe, wie viele Schichten ein Becher fasst.
unknown_layer = Eine Schicht ist ?, aber hier muss jede Farbe bekannt sein.
unknown_on_top = In Becher { $cup } liegt ? oben, aber bei einem offenen Becher sieht man die oberste Schicht. Nenne ihre Farbe, verschließ den Becher oder lies die Becher andersherum.
uneven_total =
    Das Level hat { $layers ->
        [one] { $layers } Schicht
       *[other] { $layers } Schichten
    }, jedes ? mitgezählt. Das füllt keine ganzen Becher der Höhe { $capacity }. Such nach einer Schicht, die fehlt oder zu viel ist.
too_few_unknown = Die sichtbaren Farben brauchen { $needed } Becher, aber alle Schichten füllen nur { $filled }. Prüfe die Farben.
cannot_be_hidden = Schicht { $layer } von Becher { $cup } kann nicht verdeckt sein: Das geht nur unter der obersten.
no_such_layer = Becher { $cup } hat keinen Platz für eine Schicht { $layer }.
no_such_color = Keine Schicht ist „{ $color }“.
unclear_lock = Ein Schloss braucht genau eine Bedingung, die es öffnet.

## Screenshots

bad_picture = Das ist kein vollständiges PNG-, JPEG- oder WebP-Bild. Speichere den Screenshot noch einmal.
picture_too_large = Das Bild ist zu groß. Schneide es zu oder verkleinere es.
no_board = In diesem Bild wurde kein Level gefunden. Gib die Becher stattdessen von Hand ein.

## Mistakes in jugs and hypercups

no_jugs = Es gibt keine Krüge.
no_goal = Es gibt nichts abzumessen.
too_many_jugs = Es kann höchstens { $most } Krüge geben.
too_many_avoided = Es kann höchstens { $most } verbotene Stellungen geben.
not_one_for_each_jug =
    Das Rätsel nennt { $amounts ->
        [one] { $amounts } Menge
       *[other] { $amounts } Mengen
    } für { $jugs ->
        [one] { $jugs } Krug
       *[other] { $jugs } Krüge
    }.
jug_overfull = Krug { $jug } fasst höchstens { $capacity_quantity }, er kann also nicht { $amount } enthalten.
no_flips = Ein Zug muss mindestens einen Becher drehen.
no_such_side = Ein Becher mit { $sides } Seiten hat keine Seite { $side }: Seine letzte ist { $last }.
