### The words on cards, and in the previews of links.

card-level = Nivel { $number }
card-date = { $day } de { card-month } de { $year }
card-month =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
card-solve = ¿Puedes resolverlo?
card-solve-in =
    { $moves ->
        [one] ¿Lo logras en { $moves } movimiento?
       *[other] ¿Lo logras en { $moves } movimientos?
    }
card-moves-made =
    { $moves ->
        [one] { $moves } movimiento
       *[other] { $moves } movimientos
    }
card-fewest =
    { $moves ->
        [one] Mínimo: { $moves } movimiento
       *[other] Mínimo: { $moves } movimientos
    }
link-description = Ordena zumos, mide con jarras y gira hipervasos.
