### Model-translated from ../en/solve-my-board.ftl, which has the notes.

solve-title = Resolver meu tabuleiro
solve-subtitle = De outro jogo
solve-caught-up = Acompanhei sua outra aba.

editor-screenshot = Captura
editor-text = Texto
editor-set-up = Ajustes
editor-erase = Apagar
editor-add-cup = + Copo
editor-solve = Resolver
editor-board = Copos. As camadas contam a partir do fundo.
editor-place = Copo { $cup }, camada { $layer }: { $contents }
place-empty = vazia
place-hidden = oculta
place-hidden-in-game = oculta no jogo
place-in-doubt = em dúvida
place-above-rim = acima da borda
editor-set-up-cup = Ajustar o copo { $cup }
editor-painted = Copo { $cup }, camada { $layer }: { $contents }.
editor-next-place = Agora, copo { $cup }, camada { $layer }.
editor-erased = A camada { $layer } do copo { $cup } foi apagada.
editor-blank = Mande uma captura da sua fase. Ou toque nas cores para encher cada copo a partir do fundo.
editor-blank-text = Digite ou cole os copos, e eu vou desenhando.
editor-check =
    { $count ->
        [1] { $count } copo. Toque em uma camada para mudá-la.
       *[other] { $count } copos. Toque em uma camada para mudá-la.
    }
editor-check-text =
    { $count ->
        [1] { $count } copo. Estão do lado certo? Se não, toque em “Inverter”.
       *[other] { $count } copos. Estão do lado certo? Se não, toque em “Inverter”.
    }
editor-later-board = O tabuleiro está assim agora. Mude o que for diferente ou mande outra captura.
editor-before-solving = Antes de resolver:
editor-empty = Os copos estão vazios. Mande uma captura ou encha-os primeiro.
fault-overfull =
    { $count ->
        [1] O copo { $cup } tem uma camada a mais: a capacidade é { $capacity }. Se couber mais, toque no número dele.
       *[other] O copo { $cup } tem { $count } camadas a mais: a capacidade é { $capacity }. Se couber mais, toque no número dele.
    }
fault-hidden-top = O copo { $cup } tem ? no topo. Pinte a camada de cima ou toque no número para pôr um cadeado.
fault-colors = Nem todas as cores enchem seus copos: { $faults }.
fault-colors-hidden =
    { $count ->
        [1] Com { $count } camada oculta, nem todas as cores conseguem encher seus copos: { $faults }.
       *[other] Com { $count } camadas ocultas, nem todas as cores conseguem encher seus copos: { $faults }.
    }
fault-lacks =
    { $count ->
        [1] falta { $count } de { $color }
       *[other] faltam { $count } de { $color }
    }
fault-too-many =
    { $count ->
        [1] sobra { $count } de { $color }
       *[other] sobram { $count } de { $color }
    }
fault-more = outras { $count } não batem

colors-label = Cores
color-hidden = Camada oculta
color-another = Outra cor
layer-count =
    { $count ->
        [1] { $count } camada
       *[other] { $count } camadas
    }
color-lacks =
    { $count ->
        [1] falta { $count }
       *[other] faltam { $count }
    }
color-too-many =
    { $count ->
        [1] sobra { $count }
       *[other] sobram { $count }
    }

picture-choose = Escolher uma captura
picture-drop = ou solte ou cole uma aqui
picture-title = Sua captura
picture-enlarge = Ampliar sua captura
picture-open = Imagem
picture-reading = Olhando sua imagem…
picture-no-board = Não consegui ver os copos nessa imagem. Você pode pintá-los ao lado dela.
picture-paint = Pintar
picture-painting = Toque nas cores para encher cada copo a partir do fundo, como na sua imagem.
picture-unreadable = Este navegador não abre isso como imagem. Tente PNG ou JPEG.
picture-too-large = Essa imagem é grande demais para este navegador. Recorte-a.
doubt-count = { $count } lugares para conferir.
doubt-cup = O copo { $cup } está certo, sem faltar nenhum ao lado? O número dele abre os ajustes.
doubt-layer = Copo { $cup }, camada { $layer }: { $contents }? Se não, toque na cor certa.
doubt-settled = Sim, está certo
level-new =
    { $count ->
        [1] Esta é uma fase nova. “Desfazer” traz a anterior, com { $count } camada descoberta.
       *[other] Esta é uma fase nova. “Desfazer” traz a anterior, com { $count } camadas descobertas.
    }
level-known =
    { $count ->
        [0] Conheço esta fase.
        [1] Conheço esta fase e me lembro de { $count } camada oculta.
       *[other] Conheço esta fase e me lembro de { $count } camadas ocultas.
    }
level-another = É outra fase
level-same = É a mesma

text-label = Um copo por linha (- é vazio, ? é oculto)
text-flip = Inverter
text-top-first = Cada copo é lido a partir do topo.
text-bottom-first = Cada copo é lido a partir do fundo.
text-unknown-order = Por este link não sei em que sentido estão os copos. Confira o tabuleiro.
text-unknown-rules = Por este link não sei se é água ou bolas. Escolha em “Ajustes”.
text-against-order = Os espaços vazios deste link contradizem o “order”. Confira o tabuleiro.

settings-done = Pronto
setup-pouring = O jogo tem
setup-water = Água
setup-balls = Bolas
field-capacity = Camadas por copo
setup-heights-differ = Variam
setup-goal = Termina quando
setup-goal-full = Todo copo está completo ou vazio
setup-goal-unmixed = Nenhum copo está misturado
setup-goal-named = Certas cores ou copos estão completos
setup-goal-color = Cor da meta { $number }
setup-no-color = Nenhuma
setup-goal-note = Escolha uma cor duas vezes se ela precisar de dois copos. Para um copo-alvo, toque no número dele.
setup-reveals-runs = Camadas ocultas da mesma cor aparecem juntas
setup-pours-hidden = Camadas ocultas são despejadas junto com sua cor
setup-seals = Um copo completo é lacrado, mesmo que sua cor encha outros
setup-note = Para cadeados e outros copos especiais, toque no número de um copo.
setup-clear = Limpar tabuleiro
setup-share-text = Como você resolveria isto?

cup-capacity = Camadas que cabem
cup-ways = Despejo
cup-way-both = Entra e sai
cup-way-in = Só entra
cup-way-out = Só sai
cup-way-shut = Nenhum
cup-takes-only = Só aceita
cup-no-limit = Sem limite
cup-spare = Deve terminar vazio
cup-takes-any = Aceita qualquer cor sobre outra
cup-target = Alvo: é preciso completá-lo
cup-hidden-layers = Camadas que o jogo oculta no início
cup-add-before = Inserir antes
cup-add-after = Inserir depois
cup-remove = Remover
lock-field = O cadeado abre se
lock-by-none = Sem cadeado
lock-by-color = Uma cor for completada
lock-by-completed = Vários copos forem completados
lock-by-cups = Certo copo for completado
lock-by-key = Uma chave for descoberta
lock-by-moves = Várias jogadas forem feitas
lock-field-moves = Jogadas que faltam
lock-field-color = Essa cor
lock-field-color-cups = Copos dessa cor
lock-field-count = Quantos
lock-field-cup = Esse copo
lock-field-other-cup = Ou este
lock-no-cup = Nenhum
lock-field-key-cup = Copo da chave
lock-field-key-layer = Camada, a partir do fundo

step-board = Editar
step-back = Voltar
step-other = Outra
step-next = Seguir
step-cancel = Cancelar
step-check = Conferir o tabuleiro
step-thinking = Deixe-me ver…
step-out-of-time = Meu tempo acabou. Pode ter solução ou não.
step-pour =
    { $piece ->
        [ball] Passo { $number }: mova { $load } do copo { $from } para o copo { $to }.
       *[layer] Passo { $number }: despeje { $load } do copo { $from } para o copo { $to }.
    }
step-pour-of =
    { $piece ->
        [ball] Passo { $number } de { $total }: mova { $load } do copo { $from } para o copo { $to }.
       *[layer] Passo { $number } de { $total }: despeje { $load } do copo { $from } para o copo { $to }.
    }
step-chance = { $percent } de chance
step-sure = Vitória certa
sure-to-win = Com estes passos você vence, seja o que for que esteja oculto.
step-restarted = Do início. “Voltar” desfaz isso.
step-add-cups =
    { $cups ->
        [1] Adicione o copo { $cups } no seu jogo.
       *[other] Adicione os copos { $cups } no seu jogo.
    }
step-shuffle =
    { $cups ->
        [1] Embaralhe o copo { $cups } até ficar assim. Se sair diferente, toque em “Editar”.
       *[other] Embaralhe os copos { $cups } até ficar assim. Se sair diferente, toque em “Editar”.
    }
plan-all-known =
    { $count ->
        [1] Agora conheço todas as camadas: falta { $count } jogada.
       *[other] Agora conheço todas as camadas: faltam { $count } jogadas.
    }
plan-from-here =
    { $count ->
        [1] Daqui falta { $count } jogada.
       *[other] Daqui faltam { $count } jogadas.
    }
plan-shortest =
    { $count ->
        [1] Leva { $count } jogada, não menos.
       *[other] Leva { $count } jogadas, não menos.
    }
plan-found =
    { $count ->
        [1] Consegui em { $count } jogada; talvez dê com menos.
       *[other] Consegui em { $count } jogadas; talvez dê com menos.
    }
finish-already = Este tabuleiro já está resolvido.
finish-uncounted =
    { $goal ->
        [named] Meta cumprida!
       *[other] Resolvido!
    }
finish-counted =
    { $goal ->
        [named]
            { $count ->
                [1] Meta cumprida, em { $count } jogada!
               *[other] Meta cumprida, em { $count } jogadas!
            }
       *[other]
            { $count ->
                [1] Resolvido, em { $count } jogada!
               *[other] Resolvido, em { $count } jogadas!
            }
    }
finish-another = Outro tabuleiro
step-which-pour = Toque no copo de onde você despejou e depois no que recebeu.
step-which-receiver = Do copo { $cup }. Agora toque no copo que recebeu.
step-before-edit = Este é o tabuleiro antes da sua mudança. “Seguir” mostra a mudança.
step-go-on = Seguir daqui

question-color = O que apareceu no copo { $cup }? Toque na cor, ou em + para uma nova.
question-count =
    { $piece ->
        [ball] Bolas que apareceram
       *[layer] Camadas que apareceram
    }
question-moved = Alguns jogos despejam as camadas ocultas junto. Quantas camadas se moveram ao todo?
correct-fewer = Moveu menos
correct-more = Moveu mais
correct-color = Não era { $color }

lost-try = Esta tentativa está perdida.
lost-remembered =
    { $count ->
        [1] Eu me lembro de { $count } camada oculta.
       *[other] Eu me lembro de { $count } camadas ocultas.
    }
lost-nothing-to-uncover = Daqui não dá para revelar nenhum ?.
lost-board = Este tabuleiro não tem solução.
lost-no-moves = Não resta nenhuma jogada.
lost-is-it-right = Ele está certo?
lost-is-it-upright = Ele está do lado certo?
lost-ways-out = Você pode continuar com { $ways }.
way-restart = um reinício
way-extra-cup = um copo extra
way-shuffle = uma embaralhada
offer-restart = Reiniciar a fase
offer-first-board = Voltar ao primeiro
offer-shuffle = Embaralhar o copo { $cup }
offer-flip = Inverter
offer-check = Conferir
lost-ask-for-start = Reinicie a fase no seu jogo. Depois mande uma captura ou pinte-a.
