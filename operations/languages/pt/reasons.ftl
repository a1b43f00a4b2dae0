### Model-translated from ../en/reasons.ftl, whose comments explain the messages.

## Verdicts

no_solution = Está provado que nenhuma sequência de jogadas resolve este quebra-cabeça.
no_moves =
    { $case ->
        [special_cups] Não dá para despejar: nenhum copo que pode receber aceita uma cor que outro pode dar.
        [hidden_layers] Não dá para despejar, então nenhuma camada oculta pode ser revelada.
        [unknown_layers] Não dá para despejar, então nenhum ? pode ser revelado. { write-in }
        [unknown_totals] Não dá para despejar, então nenhum ? pode ser revelado. { taken-as-whole } { write-in }
       *[plain_cups] Não dá para despejar: nenhum copo com espaço aceita a cor de cima de outro.
    }
no_reveal =
    { $case ->
        [unknown_layers] Dá para despejar, mas nenhuma jogada chega a revelar um ?. { write-in }
        [unknown_totals] Dá para despejar, mas nenhuma jogada chega a revelar um ?. { taken-as-whole } { write-in }
       *[hidden_layers] Dá para despejar, mas nenhuma jogada chega a uma camada nova.
    }
taken-as-whole = Supõe-se que cada copo completo tem toda a sua cor.
write-in = Recomece e anote as camadas que você já viu.
lost =
    { $case ->
        [special_cups] Ainda dá para avançar um pouco, mas nenhuma sequência de jogadas termina o tabuleiro.
       *[plain_cups] Ainda dá para juntar algumas cores, mas nenhuma sequência de jogadas separa todas.
    }
loops =
    { $case ->
        [special_cups] Dá para despejar, mas isso nunca junta mais camadas, revela uma ou abre um cadeado.
       *[plain_cups] Dá para despejar, mas isso só leva as mesmas camadas de um lado para o outro.
    }
upside_down = Lido de cabeça para baixo tem solução: confira qual ponta de cada copo você escreveu primeiro.
too_large =
    { $case ->
        [total] Não há espaço para { $wanted_quantity }: as jarras juntas só comportam { $capacity_quantity }.
        [one_jug] Não há espaço para { $wanted_quantity }: a { $the_jug } só comporta { $capacity_quantity }.
       *[any_jug] Não há espaço para { $wanted_quantity }: a maior jarra só comporta { $capacity_quantity }.
    }
gcd =
    { $case ->
        [empty_jugs] Toda quantidade possível nestas jarras é múltipla de { $gcd }, o máximo divisor comum dos seus tamanhos, e { $wanted } não é.
        [filled_jugs] Toda quantidade possível nestas jarras é múltipla de { $gcd }, o máximo divisor comum dos seus tamanhos e conteúdos, e { $wanted } não é.
        [like_cups] { turns-needed } Uma jogada faz { $flips } giros e um copo dá a volta completa em { $sides }, então o número de giros necessários deve ser múltiplo do máximo divisor comum, { $gcd }, e { $turns } não é.
       *[mixed_cups] { turns-needed } Uma jogada faz { $flips } giros e cada copo dá a volta completa em um múltiplo de { $gcd }, então o número de giros necessários deve ser múltiplo do máximo divisor comum, { $gcd }, e { $turns } não é.
    }
turns-needed =
    { $turns ->
        [one] Os copos precisam de { $turns } giro ao todo, além de quaisquer voltas completas.
       *[other] Os copos precisam de { $turns } giros ao todo, além de quaisquer voltas completas.
    }
gcd_divides =
    O máximo divisor comum de { $flips ->
        [one] { $flips } giro
       *[other] { $flips } giros
    } por jogada e { $case ->
        [like_cups] dos { $sides } lados
       *[mixed_cups] do número de lados de cada copo
    } é { $gcd }, que divide o total de giros necessários, { $turns }. Como uma jogada pode deixar um copo de fora, isso basta.
unreachable =
    { $case ->
        [no_tap] O objetivo pede { $wanted_quantity }, mas as jarras têm { $water_quantity } e não há torneira.
        [no_drain] O objetivo comporta { $wanted_quantity }, mas as jarras têm { $water_quantity } e não há ralo.
        [no_last_move] Toda jogada deixa alguma jarra cheia ou vazia, e no objetivo nenhuma está assim.
        [goal_avoided] Todas as posições que cumprem o objetivo são proibidas.
        [all_allowed_tried] Foram testadas todas as posições alcançáveis daqui sem passar por uma proibida, e nenhuma cumpre o objetivo.
       *[all_tried] Foram testadas todas as posições alcançáveis daqui, e nenhuma cumpre o objetivo.
    }
too_few_cups = Uma jogada deve girar { $flips } copos diferentes, mas só há { $cups }.
lockstep = Cada jogada gira todos os copos. O copo { $cup } fica no lado-alvo após { $first }, { $second }, { $third }… jogadas e o copo { $other_cup } após { $other_first }, { $other_second }, { $other_third }…, e nenhum número está nas duas listas.
in_step =
    { $moves ->
        [one] Cada jogada gira todos os copos, e após { $moves } jogada todos ficam no lado-alvo.
       *[other] Cada jogada gira todos os copos, e após { $moves } jogadas todos ficam no lado-alvo.
    }
finished = Todos os copos já estão no lado-alvo.

## Illegal moves

already_finished = O quebra-cabeça já está resolvido.
nothing_to_undo = Não há jogada para desfazer.
no_extra_cups = Este jogo não permite copo extra.
no_boosters = Este jogo não tem reforços.
other_effect = A jogada não faz o que foi indicado.
same_cup = O copo { $cup } não pode ser despejado nele mesmo.
cup_empty = O copo { $cup } está vazio, então não há nada para despejar.
cup_full = O copo { $cup } está cheio. Despeje em um copo com espaço.
cup_served = O copo { $cup } já foi servido e não joga mais.
never_gives = Nada pode ser despejado do copo { $cup }.
never_receives = Nada pode ser despejado no copo { $cup }.
other_color = O copo { $from } tem { $color } em cima e o copo { $to } tem { $other_color }. Despeje sobre a mesma cor ou em um copo vazio.
takes_only = O copo { $to } só aceita { $only }, e o copo { $from } tem { $color } em cima.
locked_by_color = O copo { $cup } fica trancado até um copo de { $color } estar completo.
locked_by_count =
    { $count ->
        [one] O copo { $cup } fica trancado até você completar { $count } copo.
       *[other] O copo { $cup } fica trancado até você completar { $count } copos.
    }
locked_by_color_count = O copo { $cup } fica trancado até { $count } copos de { $color } estarem completos.
locked_by_moves =
    { $moves ->
        [one] O copo { $cup } fica trancado por mais { $moves } jogada.
       *[other] O copo { $cup } fica trancado por mais { $moves } jogadas.
    }
locked_by_cups = O copo { $cup } fica trancado até um destes copos estar completo: { $cups }.
locked_by_key = O copo { $cup } fica trancado até a chave da camada { $layer } do copo { $key_cup } ficar em cima, com esse copo aberto.
run_too_long = As { $layers } camadas de cima do copo { $from } precisam ir juntas, e o copo { $to } só tem espaço para { $room }.
extra_cups_used =
    { $allowed ->
        [one] Nesta tentativa você já usou { $allowed } copo extra, e não há mais.
       *[other] Nesta tentativa você já usou { $allowed } copos extras, e não há mais.
    }
undo_past_booster = Não dá para desfazer uma jogada anterior a um reforço.
shuffle_changes_cups =
    { $cups ->
        [one] Ao embaralhar, o tabuleiro continua com { $cups } copo.
       *[other] Ao embaralhar, o tabuleiro continua com { $cups } copos.
    }
shuffle_changes_height =
    { $layers ->
        [one] O copo { $cup } tem { $layers } camada, e ao embaralhar esse número não muda.
       *[other] O copo { $cup } tem { $layers } camadas, e ao embaralhar esse número não muda.
    }
shuffle_changes_color =
    { $layers ->
        [one] Há { $layers } camada de { $color }, e ao embaralhar esse número não muda.
       *[other] Há { $layers } camadas de { $color }, e ao embaralhar esse número não muda.
    }
shuffle_changes_closed_cup = O copo { $cup } está trancado ou servido, então fica igual ao embaralhar.
no_such_cup =
    { $cups ->
        [one] Não existe o copo { $cup }: há { $cups } copo.
       *[other] Não existe o copo { $cup }: há { $cups } copos.
    }
same_jug = Não dá para despejar a { $the_jug } nela mesma. Escolha duas jarras diferentes.
jug_empty = Nada pode sair da { $the_jug }: ela já está vazia.
jug_full = Não cabe mais nada na { $the_jug }: ela já está cheia.
no_tap = Aqui não há torneira. Despeje de outra jarra.
no_drain = Aqui não há ralo. Despeje em outra jarra.
no_such_jug =
    { $jugs ->
        [one] Não existe a jarra { $jug }: há { $jugs } jarra.
       *[other] Não existe a jarra { $jug }: há { $jugs } jarras.
    }
avoided = Isso levaria a uma posição proibida.
wrong_number_turned =
    { $flips ->
        [one] Uma jogada deve girar exatamente { $flips } copo, mas esta gira { $turned }.
       *[other] Uma jogada deve girar exatamente { $flips } copos, mas esta gira { $turned }.
    }
cup_turned_twice = Uma jogada não pode girar o copo { $cup } duas vezes.

## Mistakes in values and settings

missing_value = Falta um valor.
wrong_value = Este valor não pode ser usado aqui.
unknown_name = Um quebra-cabeça não tem essa configuração.
number_too_large = Esse número é grande demais.
conflict = O quebra-cabeça indica duas coisas incompatíveis.
not_a_whole_number = “{ $value }” não é um número inteiro a partir de 0.
out_of_range = { $value } está fora do intervalo. Informe um número de { $least } a { $most }.
backwards_range = O mínimo, { $least }, é maior que o máximo, { $most }. Troque os dois.
no_such_length = Nenhum quebra-cabeça assim leva esse número de jogadas. Os mais próximos levam { $below } e { $above }.
none_so_long = Nenhum quebra-cabeça assim leva tantas jogadas. O mais longo leva { $longest }.
none_so_short = Nenhum quebra-cabeça assim leva tão poucas jogadas. O mais curto leva { $shortest }.
no_such_puzzle = Nenhum quebra-cabeça foi encontrado com essas configurações. Tente outras mais amplas.
no_such_date = Essa data não existe no calendário.
not_yet = O quebra-cabeça deste dia ainda não saiu.
no_pupils = Uma folha precisa de pelo menos um aluno.
sheet_too_large = A folha ficaria grande demais. Peça quebra-cabeças menores ou em menor número.
code_too_long = Um código tem no máximo { $most } caracteres.
too_many_puzzles = Uma folha pode ter no máximo { $most } quebra-cabeças ao todo.
answer_too_long = A solução é longa demais para imprimir: o limite é de { $most } jogadas.
too_few_puzzles = Há menos de { $needed } quebra-cabeças assim. Peça menos.

## Mistakes in a board's text

nested_brackets = Na linha { $line }, “{ $excerpt }” tem colchetes dentro de um copo. Escreva cada cor com um só nome.
unclosed_bracket = Na linha { $line }, “{ $excerpt }” tem um colchete aberto. Feche-o.
outside_brackets = Na linha { $line }, “{ $excerpt }” está fora dos colchetes dos copos. Remova ou ponha entre colchetes.
skipped_number = Na linha { $line }, “{ $excerpt }” não segue a numeração dos copos. Numere todos, em ordem.
missing_number = Na linha { $line }, “{ $excerpt }” não tem número. Numere todos os copos ou nenhum.
one_cup = Na linha { $line }, “{ $excerpt }” é lido como um só copo. Ponha / entre os copos e escreva - para um vazio.
title = O texto até a linha { $line } (“{ $excerpt }”) parece um título, não copos. Remova-o.
header = A primeira linha parece um cabeçalho. Remova-a ou ponha / entre os copos.
cups_like_layers = Estes copos se repetem como se fossem camadas. Escreva juntas as camadas de cada copo.
unclear_text = Talvez parte deste texto não seja de camadas. Escreva só os copos, em uma linha, como ABAB/BA/-.
stray_separator = Não há nada onde ficaria o copo { $cup }. Escreva - para um copo vazio ou remova o separador.
gap = O copo { $cup } tem um vão sob o líquido. Feche o vão ou leia os copos ao contrário.
several_boards = O texto tem vários tabuleiros: cada uma das { $count } linhas ou blocos é um. Informe um de cada vez.
other_format = Isto é um arquivo { $format }, não um tabuleiro. Informe só os copos de uma fase.
uneven_padding = Com o preenchimento, os copos têm { $heights } espaços de altura. Defina a altura de cada copo, ou tire o preenchimento e escreva - para um copo vazio.
unnamed_padding = { $label } só aparece onde ficariam os espaços vazios. Se representa um, escreva - no lugar.

## Mistakes in a board

no_cups = Não há copos.
no_free_slot = Nenhum copo tem espaço, então não dá para despejar. Acrescente os copos vazios. Em texto, escreva - para cada um.
too_many_cups = Há copos demais. O limite é { $most }.
too_many_layers = O copo { $cup } tem camadas demais. O limite é { $most }.
label_too_long = O nome de uma cor no copo { $cup } é longo demais. O limite é de { $most } caracteres.
too_many_colors = { $color } é uma cor a mais. O limite é { $most }.
not_one_for_each_cup =
    O tabuleiro dá { $heights ->
        [one] { $heights } altura
       *[other] { $heights } alturas
    } para { $cups ->
        [one] { $cups } copo
       *[other] { $cups } copos
    }.
cup_overfull = O copo { $cup } tem { $layers } camadas, mas só comporta { $capacity }.
extra_layer = Há uma camada de { $color } a mais: veja { where-to-look }.
missing_layer = Provavelmente falta uma camada de { $color }: veja { where-to-look }.
mislabelled_layer =
    { $color } tem { $layers ->
        [one] { $layers } camada
       *[other] { $layers } camadas
    } e { $other_color } tem { $other_layers }. Provavelmente uma camada de { $color } deveria ser de { $other_color }: veja { where-to-look }.
where-to-look =
    { $cups_count ->
        [one] o copo { $cups }
       *[other] os copos { $cups }
    }
uneven_colors = Cada cor deve encher copos inteiros. Conte as camadas de { $colors }.
other_capacity = As cores encheriam copos de { $capacity }. Confira quantas camadas cabem em um copo.
unknown_layer = Uma camada é ?, mas aqui todas as cores precisam ser conhecidas.
unknown_on_top = O copo { $cup } tem ? em cima, mas o topo de um copo aberto fica à vista. Diga a cor, tranque o copo ou leia os copos ao contrário.
uneven_total =
    O tabuleiro tem { $layers ->
        [one] { $layers } camada
       *[other] { $layers } camadas
    }, contando cada ?, e isso não enche copos inteiros de { $capacity }. Procure uma camada faltando ou sobrando.
too_few_unknown =
    As cores à vista precisam de { $needed ->
        [one] { $needed } copo
       *[other] { $needed } copos
    }, mas todas as camadas só enchem { $filled }. Confira as cores.
cannot_be_hidden = A camada { $layer } do copo { $cup } não pode ficar oculta: só as que estão abaixo da de cima podem.
no_such_layer = O copo { $cup } não tem lugar para uma camada { $layer }.
no_such_color = Nenhuma camada é “{ $color }”.
unclear_lock = Um cadeado deve ter exatamente uma condição que o abra.

## Screenshots

bad_picture = Isto não é uma imagem PNG, JPEG ou WebP inteira. Salve a captura de novo.
picture_too_large = A imagem é grande demais. Recorte ou reduza.
no_board = Nenhum tabuleiro foi encontrado nesta imagem. Preencha os copos à mão.

## Mistakes in jugs and hypercups

no_jugs = Não há jarras.
no_goal = Não há nada para medir.
too_many_jugs = Pode haver no máximo { $most } jarras.
too_many_avoided = Pode haver no máximo { $most } posições proibidas.
not_one_for_each_jug =
    O quebra-cabeça dá { $amounts ->
        [one] { $amounts } quantidade
       *[other] { $amounts } quantidades
    } para { $jugs ->
        [one] { $jugs } jarra
       *[other] { $jugs } jarras
    }.
jug_overfull = A jarra { $jug } comporta no máximo { $capacity_quantity }, então não pode ter { $amount }.
no_flips = Uma jogada deve girar pelo menos um copo.
no_such_side = Um copo de { $sides } lados não tem lado { $side }: o último é o { $last }.
