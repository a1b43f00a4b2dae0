### Model-translated from ../en/drawings.ftl, whose comments explain the messages.

## Any puzzle

drawing-title = { $kind }: { $task }
step-start = Início
step-numbered = { $number }. { $caption }
step-sentence = { $caption }.
add-the-extra-cup = Acrescente o copo extra
add-extra-cups =
    { $count ->
        [one] Acrescente { $count } copo extra
       *[other] Acrescente { $count } copos extras
    }
step-shuffle = Embaralhar
step-uncover = Revele as camadas ocultas
step-undo = Ao desfazer, as camadas continuam à vista
after-moves =
    { $moves ->
        [one] Após { $moves } jogada.
       *[other] Após { $moves } jogadas.
    }
finished-in =
    { $moves ->
        [0] Já está resolvido.
        [one] Resolvido em { $moves } jogada.
       *[other] Resolvido em { $moves } jogadas.
    }

## Water sort

water-sort-title = Separar cores
sort-flavours = Separe { $flavours }{ pace }.
separate-flavours = Separe { $flavours }{ pace }. Os copos não precisam ficar cheios.
complete-cups = Complete { $cups }{ pace }.
pace =
    { $rules ->
        [ball] , uma bola de cada vez
       *[water] { "" }
    }
the-flavours = os sabores
counted-flavours =
    { $count ->
        [one] { $count } sabor
       *[other] { $count } sabores
    }
cups-of-flavour =
    { $count ->
        [one] um copo de { $color }
       *[other] { $count } copos de { $color }
    }
target-cups =
    { $count ->
        [one] o copo { $cups }
       *[other] os copos { $cups }
    }
pour-cup = Despeje o copo { $from } no copo { $to }
move-ball = Passe uma bola do copo { $from } para o copo { $to }
layers-from-the-bottom = As camadas são listadas de baixo para cima.
cup-with-contents = Copo { $cup }, para { $layers }: { $contents }.
counted-layers =
    { $count ->
        [one] { $count } camada
       *[other] { $count } camadas
    }
contents-empty = vazio
contents-served = servido, { $color }
contents-complete = completo, { $color }
layer-hidden = oculta
layer-hidden-but-shown = { $color } (oculta)
note-hidden = Uma camada marcada com ? fica oculta até chegar ao topo.
note-whole-runs = Camadas iguais e juntas só são despejadas se todas couberem.
note-others-mixed = Os outros copos podem ficar misturados.
note-sealed = Um copo completo é lacrado e não despeja mais.
note-on-cups =
    { $count ->
        [one] Copo { $cups }: { $rule }.
       *[other] Copos { $cups }: { $rule }.
    }
rule-lock-color =
    { $count ->
        [one] com cadeado até completar um copo de { $color }
       *[other] com cadeado até completar { $count } copos de { $color }
    }
rule-lock-count =
    { $count ->
        [one] com cadeado até completar qualquer copo
       *[other] com cadeado até completar { $count } copos
    }
rule-lock-moves =
    { $moves ->
        [one] com cadeado por mais { $moves } jogada
       *[other] com cadeado por mais { $moves } jogadas
    }
rule-lock-key = com cadeado até descobrir a chave do copo { $cup }, camada { $layer }
rule-lock-cups = com cadeado até completar o copo { $cups }
rule-never-gives = nada sai
rule-never-receives = nada entra
rule-only = só para { $color }
rule-never-complete = nunca conta como copo completo
rule-ends-empty = sem nada no final
rule-takes-any = qualquer sabor pode ir sobre outro
tag-in-only = só entra
tag-out-only = só sai
tag-shut = fechado
tag-only = só
tag-spare = reserva
tag-any = tudo
tag-target = alvo
goal-unmixed = sem mistura

## Jugs

jugs-title = Jarras de água
measure = Meça { quantity }.
hold-in-all = Junte { quantity } ao todo.
end-with = Termine assim, em { units }: { $amounts }.
any-amount = qualquer
without-tap = Não há torneira.
without-drain = Não há ralo.
without-tap-or-drain = Não há torneira nem ralo.
avoid-positions = Nenhuma jogada pode deixar as jarras em { $positions }.
jug-is-empty = A { jug } está vazia.
jug-holds = A { jug } tem { $held }.

## Hypercups

hypercups-title = Hipercopos
bring-to-side = Leve { $cups } ao lado { $side }, girando { $flips } por vez.
bring-to-goals = Leve { $cups } ao alvo, girando { $flips } por vez.
counted-cups =
    { $count ->
        [one] { $count } copo
       *[other] { $count } copos
    }
counted-cups-of-sides = { counted-cups } de { $sides } lados
cup-label = copo { $cup }
goal-label = alvo { $side }
sides-label = { $sides } lados
cup-on-side = Copo { $first }: { $state }.
cups-on-side = Copos { $first } a { $last }: { $state }.
side-and-goal = lado { $side }, alvo { $goal }, { sides-label }
turn-cups =
    { $count ->
        [one] Gire o copo { $cups }
       *[other] Gire os copos { $cups }
    }

## State graphs

graph-title = { $kind }, grafo de estados: { $task }
graph-size =
    { $positions ->
        [one] { $positions } posição
       *[other] { $positions } posições
    } e { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }.
graph-no-goal = Nenhum objetivo pode ser alcançado.
graph-path =
    { $moves ->
        [0] O início já é um objetivo.
        [one] A linha grossa é um caminho mais curto, de { $moves } jogada.
       *[other] A linha grossa é um caminho mais curto, de { $moves } jogadas.
    }
graph-key = Cada caixa mostra { $state }. Um objetivo tem um visto. Uma linha sem seta vale nos dois sentidos. Os números na margem são jogadas desde o início.
graph-position = Cada posição mostra { $state }.
jugs-state = o conteúdo, em { units }, de jarras de tamanhos { $sizes }
hypercups-state = o lado que cada copo mostra
graph-start-label = início
graph-start = Início: { $position }.
graph-shortest-path = Caminho mais curto: { $positions }.
graph-path-link = { " para " }
graph-goals = Objetivos: { $positions }.
