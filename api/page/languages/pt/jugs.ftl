### Model-translated from ../en/jugs.ftl, which has the notes.

jugs-amount =
    { $unit ->
        [millilitre]
            { $count ->
                [1] { $count } mililitro
               *[other] { $count } mililitros
            }
        [gallon]
            { $count ->
                [1] { $count } galão
               *[other] { $count } galões
            }
        [quart]
            { $count ->
                [1] { $count } quarto
               *[other] { $count } quartos
            }
        [pint]
            { $count ->
                [1] { $count } pint
               *[other] { $count } pints
            }
        [cup]
            { $count ->
                [1] { $count } xícara
               *[other] { $count } xícaras
            }
       *[litre]
            { $count ->
                [1] { $count } litro
               *[other] { $count } litros
            }
    }
jugs-unit =
    { $unit ->
        [millilitre] mililitros
        [gallon] galões
        [quart] quartos
        [pint] pints
        [cup] xícaras
       *[litre] litros
    }
jugs-name =
    { $unit ->
        [millilitre]
            { $size ->
                [1] jarra de { $size } mililitro
               *[other] jarra de { $size } mililitros
            }
        [gallon]
            { $size ->
                [1] jarra de { $size } galão
               *[other] jarra de { $size } galões
            }
        [quart]
            { $size ->
                [1] jarra de { $size } quarto
               *[other] jarra de { $size } quartos
            }
        [pint]
            { $size ->
                [1] jarra de { $size } pint
               *[other] jarra de { $size } pints
            }
        [cup]
            { $size ->
                [1] jarra de { $size } xícara
               *[other] jarra de { $size } xícaras
            }
       *[litre]
            { $size ->
                [1] jarra de { $size } litro
               *[other] jarra de { $size } litros
            }
    }
jugs-nth-name =
    { $place ->
        [1] primeira { $jug }
        [2] segunda { $jug }
        [3] terceira { $jug }
        [4] quarta { $jug }
        [5] quinta { $jug }
        [6] sexta { $jug }
        [7] sétima { $jug }
       *[8] oitava { $jug }
    }
jugs-amount-in = { $amount } na { $jug }
jugs-any-amounts = qualquer quantidade nas jarras

jugs-title = Jarras de água
jugs-measure = Meça { $amounts }
jugs-measure-total = Meça { $amounts } no total
jugs-measure-anything = Meça qualquer coisa
jugs-sizes =
    { $sizes ->
        [1] com uma jarra de { $sizes }
       *[other] com jarras de { $sizes }
    }

jugs-actions =
    { $fittings ->
        [tap] Encha e despeje
        [drain] Esvazie e despeje
        [none] Despeje
       *[both] Encha, esvazie e despeje
    }
jugs-until-one = uma jarra tenha { $amount }
jugs-until-total = as jarras tenham { $amount } ao todo
jugs-until-pattern = você tenha { $pattern }
jugs-goal = { $actions } até que { $condition }.
jugs-goal-but-never = { $actions } até que { $condition }, mas nunca { $pattern }.
jugs-goal-with-rules = { $actions } até que { $condition }, respeitando as regras.
jugs-how-to-play =
    { $fittings ->
        [tap] Toque em uma jarra e depois em “Encher” ou outra jarra.
        [drain] Toque em uma jarra e depois em “Esvaziar” ou outra jarra.
        [none] Toque em uma jarra e depois em outra jarra.
       *[both] Toque em uma jarra e depois em “Encher”, “Esvaziar” ou outra jarra.
    }
jugs-pour-rule = A água passa até uma esvaziar ou a outra encher.
jugs-no-tap-rule = Não há torneira, então nenhuma jarra pode ser enchida de novo.
jugs-no-drain-rule = Não há ralo, então não dá para jogar água fora.
jugs-avoid-rule = Nenhuma jogada pode deixar { $pattern }.
jugs-praise = Deu { $amount }
jugs-praise-all = Tudo medido

jugs-fill = Encha a { $to }.
jugs-empty = Esvazie a { $from }.
jugs-pour = Despeje a { $from } na { $to }.
jugs-filled = você encheu a { $to }.
jugs-emptied = você esvaziou a { $from }.
jugs-poured = você despejou a { $from } na { $to }.
jugs-full-already = A { $jug } já está cheia.
jugs-empty-already = A { $jug } já está vazia.
jugs-no-tap = Este desafio não tem torneira.
jugs-no-drain = Este desafio não tem ralo.

jugs-tap = Encher
jugs-tap-key = Encher uma jarra (F)
jugs-drain = Esvaziar
jugs-drain-key = Esvaziar uma jarra (E)
jugs-of-size = de { $size }
jugs-goal-tag = meta { $count }
jugs-holds = A { $jug } tem { $amount }
jugs-should-hold = A { $jug } tem { $amount } e deve ter { $wanted }
jugs-position = As jarras têm { $amounts }.
jugs-lifted = Você pegou a { $jug }.
jugs-choose-to-fill = Escolha uma jarra para encher.
jugs-choose-to-empty = Escolha uma jarra para esvaziar.
jugs-none-chosen = Nada está escolhido.

jugs-two = Duas
jugs-three = Três
jugs-own-title = Usar minhas jarras e minha meta
jugs-own-submit = Jogar
field-unit = Unidade
field-capacities = Tamanhos
field-target = Meta
jugs-read-as =
    { $count ->
        [1] Lido como { $count } jarra: { $sizes }.
       *[other] Lido como { $count } jarras: { $sizes }.
    }
jugs-mixed-units = Essas quantidades estão em { $units }. Use uma só unidade.

typed-and = e
typed-filler = jarra, jarras, de
typed-litre = litro, litros
typed-millilitre = mililitro, mililitros
typed-gallon = galão, galao, galões, galoes
typed-quart = quarto, quartos
typed-pint = pinta, pintas
typed-cup = xícara, xícaras, xicara, xicaras
