### Model-translated from ../en/sheets.ftl, whose comments explain the messages.

## A pupil's page

sheet-number = Folha { $number }
pupils-name = Nome
pupils-date = Data
set-mark = Série { $set }
page-number = página { $page } de { $pages }
puzzle-number = Quebra-cabeça { $number }
continued = continuação
star-limits =
    { $three ->
        [one] ★★★ até { $three } jogada · ★★ até { $two }
       *[other] ★★★ até { $three } jogadas · ★★ até { $two }
    }
moves-made = Jogadas
may-be-impossible = Algum pode ser impossível. Se for, diga por quê.
water-sort-instructions =
    { $rules ->
        [ball] Em uma jogada você passa a bola de cima de um copo para um copo vazio, ou sobre uma bola do mesmo sabor se houver espaço.
        [whole_run] Em uma jogada você despeja o sabor de cima de um copo em um copo vazio ou sobre o mesmo sabor. Vai tudo o que estiver junto em cima, e tudo precisa caber.
       *[water] Em uma jogada você despeja o sabor de cima de um copo em um copo vazio ou sobre o mesmo sabor. Vai tudo o que estiver junto em cima, enquanto couber.
    } { $goal ->
        [unmixed] Não deixe nenhum copo com mais de um sabor
        [named] Um copo cheio de um sabor está completo. Complete os copos pedidos
       *[full] Deixe cada copo vazio ou cheio de um só sabor
    }, com o mínimo de jogadas. Escreva uma jogada do copo 1 para o 3 como 1 → 3.
jugs-instructions = As jarras não têm marcas. Em uma jogada você pode encher uma até a borda na torneira, esvaziá-la no ralo ou despejá-la em outra até a primeira ficar vazia ou a segunda cheia. Para medir uma quantidade, consiga-a em uma jarra. Use o mínimo de jogadas. Após cada uma, anote o que as jarras têm, como (5, 0).
hypercups-instructions = Em uma jogada você gira exatamente o número de copos pedido, cada um por um ponto no sentido horário. Depois do último lado, o copo volta ao lado 0. Leve cada copo ao lado marcado com um anel, com o mínimo de jogadas. Anote em cada uma os copos que girou, como “1 2 4” ou “todos menos 3”.

## The answer key

key-title = { $kind }: gabarito
key-introduction = Este gabarito só vale para as páginas com “{ set-mark }”. São respostas mais curtas; pode haver outras.
water-sort-key-note = “1 → 3” é do copo 1 para o copo 3.
jugs-key-note = Entre parênteses está o que as jarras têm depois.
hypercups-key-note = Cada jogada lista os copos a girar.
jugs-key-sizes = Jarras: { $sizes }.
key-source = Código { $code }. Para refazer esta folha, peça ao Pourhouse { $address }
key-addresses = O endereço abaixo de cada resposta dá aquele quebra-cabeça de novo.
key-impossible = Impossível
key-length =
    { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
