### The words on cards, and in the previews of links.

card-level = Level { $number }
card-date = { $day }. { card-month } { $year }
card-month =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
card-solve = Kannst du es lösen?
card-solve-in =
    { $moves ->
        [one] Schaffst du es in { $moves } Zug?
       *[other] Schaffst du es in { $moves } Zügen?
    }
card-moves-made =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
card-fewest =
    { $moves ->
        [one] Bestmöglich: { $moves } Zug
       *[other] Bestmöglich: { $moves } Züge
    }
link-description = Sortiere Saft, miss mit Krügen ab und dreh Hyperbecher.
