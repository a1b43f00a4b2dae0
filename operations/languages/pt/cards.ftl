### The words on cards, and in the previews of links.

card-level = Nível { $number }
card-date = { $day } de { card-month } de { $year }
card-month =
    { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    }
card-solve = Você consegue resolver?
card-solve-in =
    { $moves ->
        [one] Você consegue em { $moves } jogada?
       *[other] Você consegue em { $moves } jogadas?
    }
card-moves-made =
    { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
card-fewest =
    { $moves ->
        [one] Mínimo: { $moves } jogada
       *[other] Mínimo: { $moves } jogadas
    }
link-description = Separe sucos, meça com jarras e gire hipercopos.
