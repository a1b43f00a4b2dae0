### Model-translated from ../en/water-sort.ftl, which has the notes.

cup-name = Copo { $cup }
cup-served = Copo { $cup }: { $color }, servido
cup-sealed = Copo { $cup }: { $color }, lacrado e servido
cup-contents = Copo { $cup }, de cima para baixo: { $layers }
cup-empty = Copo { $cup }: vazio
cup-hidden-piece =
    { $piece ->
        [ball] uma bola oculta
       *[layer] uma camada oculta
    }
cup-with-key = { $color } com uma chave
cup-room = espaço para { $count }
cup-complete = completo
cup-full = cheio

rule-target = com marca de alvo
rule-locked = com cadeado até que { $condition }
rule-never-gives = nada sai
rule-never-receives = nada entra
rule-only = só para { $color }
rule-takes-any = qualquer sabor pode ir sobre outro
rule-spare =
    { $goal ->
        [named] nunca conta como completo
       *[other] sem nada no final
    }

lock-moves =
    { $count ->
        [1] você faça mais { $count } jogada
       *[other] você faça mais { $count } jogadas
    }
lock-color =
    { $count ->
        [1] você complete um copo de { $color }
       *[other] você complete { $count } copos de { $color }
    }
lock-cups = você complete o copo { $cups }
lock-key = você libere a chave do copo { $cup }, na camada { $layer } a partir do fundo
lock-completed =
    { $count ->
        [1] você complete qualquer copo
       *[other] você complete { $count } copos
    }

goal-full = Deixe cada copo vazio ou completo: cheio de um só sabor.
goal-unmixed = Não deixe nenhum copo misturado. Não é preciso enchê-los.
goal-named = Complete { $wanted }.
goal-cups-of =
    { $count ->
        [1] um copo de { $color }
       *[other] { $count } copos de { $color }
    }
goal-targets =
    { $cups ->
        [1] o copo-alvo { $cups }
       *[other] os copos-alvo { $cups }
    }
goal-left = Falta completar: { $wanted }.
goal-met = Todos estão completos.

placard-goal = Meta:
placard-unmixed = Meta: sem mistura
whole-runs = Blocos inteiros
tag-target = alvo
tag-out-only = ↑ só sai
tag-in-only = ↓ só entra
tag-shut = ✕ fechado
tag-only = só
tag-any = tudo
tag-spare = reserva

rules-of-cups =
    { $cups ->
        [1] Copo { $cups }: { $rule }.
       *[other] Copos { $cups }: { $rule }.
    }
rules-named-goal = Um copo está completo quando está cheio de um só sabor. Os outros podem ficar misturados.
rules-unmixed-goal = Um sabor pode terminar em vários copos.
rules-balls = As bolas se movem uma de cada vez.
rules-whole-runs = As camadas de cima de um sabor se movem juntas ou não se movem.
rules-hidden = O que está marcado com ? fica no copo ao despejar. É revelado ao chegar ao topo.
rules-hidden-runs = O que está marcado com ? fica no copo ao despejar. É revelado ao chegar ao topo, junto com o que houver do mesmo sabor logo abaixo.
rules-keys = Uma chave é liberada quando sua camada fica no topo, em um copo aberto.
rules-sealed = Um copo completo é lacrado e não despeja mais.

pour-load =
    { $piece ->
        [ball]
            { $count ->
                [1] { $count } bola de { $color }
               *[other] { $count } bolas de { $color }
            }
       *[layer]
            { $count ->
                [1] { $count } camada de { $color }
               *[other] { $count } camadas de { $color }
            }
    }
pour-made =
    { $piece ->
        [ball] Você moveu { $load } do copo { $from } para o copo { $to }.
       *[layer] Você despejou { $load } do copo { $from } para o copo { $to }.
    }
pour-revealed = Você revelou { $load } no copo { $cup }.
pour-unlocked =
    { $cups ->
        [1] O copo { $cups } abriu!
       *[other] Os copos { $cups } abriram!
    }
chance-to-win = Cerca de { $percent } de chance de vencer.
add-cups =
    { $count ->
        [1] Mais um copo
       *[other] Mais { $count } copos
    }
start-over = Recomeçar

refused-same = O copo { $cup } não pode ser despejado nele mesmo.
refused-locked = O copo { $cup } fica com cadeado até que { $condition }.
refused-empty =
    { $piece ->
        [ball] O copo { $cup } está vazio. Pegue um que tenha uma bola.
       *[layer] O copo { $cup } está vazio. Pegue um que tenha suco.
    }
refused-served = O copo { $cup } já foi servido.
refused-never-gives = O copo { $cup } só recebe: nada sai dele.
refused-never-receives =
    { $goal ->
        [named] O copo { $cup } não recebe nada e nunca conta como completo.
       *[other] O copo { $cup } não recebe nada e deve terminar vazio.
    }
refused-only = O copo { $cup } só aceita { $only }, não { $color }.
refused-full = O copo { $cup } está cheio.
refused-mismatch = Nada de { $color } sobre { $top }! Despeje sobre o mesmo sabor ou em um copo vazio.
refused-run-too-long = As { $count } camadas de { $color } se movem juntas, e o copo { $cup } só tem espaço para { $room }.
