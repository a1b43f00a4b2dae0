### Model-translated from ../en/stall.ftl, which has the notes.

campaign-classic = Clássico
campaign-carnival = Parque
order-classic = Pedido { $number }
order-carnival = Parque { $number }
shift-morning = Turno da manhã
shift-lunch = Turno do almoço
shift-evening = Turno da tarde
shift-night = Turno da noite
order-daily = Especial do dia
order-custom = Pedido próprio
order-custom-subtitle = De um link
order-made = Pedido especial
order-made-subtitle = Feito sob medida
order-sorted-already = Este pedido já está separado.
order-unsolvable = Ninguém consegue terminar este pedido.
order-unsolvable-with-cups = Ninguém consegue terminar este pedido, nem com os copos extras que o link permite.
take-an-order = Pegar um pedido
next-order = Próximo pedido

wish-juices =
    { $count ->
        [1] { $count } suco
       *[other] { $count } sucos
    }
wish-mystery = Sucos misteriosos
wish-special = Um pedido especial
greeting-wish = { $wish }, por favor!
greeting-first = { $wish }, por favor, um sabor por copo.
greeting-resumed = { $wish }, por favor. Seus copos estão como você deixou.
greeting-hello = Oi, eu sou Pip!
greeting-last-try = “Desfazer” traz de volta sua última tentativa.
greeting-served =
    { $stars ->
        [1] Você já serviu este pedido, com { $stars } estrela.
       *[other] Você já serviu este pedido, com { $stars } estrelas.
    }
greeting-par =
    { $count ->
        [1] Dá para fazer em { $count } jogada.
       *[other] Dá para fazer em { $count } jogadas.
    }
greeting-par-with-cups =
    { $count ->
        [1]
            { $cups ->
                [1] Dá para fazer em { $count } jogada, com { $cups } copo extra.
               *[other] Dá para fazer em { $count } jogada, com { $cups } copos extras.
            }
       *[other]
            { $cups ->
                [1] Dá para fazer em { $count } jogadas, com { $cups } copo extra.
               *[other] Dá para fazer em { $count } jogadas, com { $cups } copos extras.
            }
    }
no-par = Não consegui calcular a tempo o mínimo de jogadas, então não há estrelas.
greeting-how-to-play = Toque em um copo para pegá-lo e em outro para despejar.
greeting-rules = Atenção às regras.
lesson-new = Novidade!
lesson-hidden = Uma camada com ? mostra o sabor quando fica no topo.
lesson-spare = O copo baixo é reserva: use-o, mas deixe-o vazio.
lesson-locked = O cadeado abre quando você enche um copo com o sabor que ele mostra.
lesson-one-color = O copo com etiqueta só aceita aquele sabor.
lesson-receive-only = O que vai para o copo “só entra” nunca mais sai.

stall-goal = Encha cada copo com um só sabor, e eu sirvo.
game-unsaved = Este navegador não vai salvar seu jogo; deixe a página aberta.
juices-served =
    { $colors ->
        [1] Saindo um suco de { $colors }!
       *[other] Saindo sucos de { $colors }!
    }
juices-to-go =
    { $count ->
        [1] Falta { $count } suco.
       *[other] Faltam { $count } sucos.
    }
none-to-go = Não falta nenhum.
must-end-empty =
    { $cups ->
        [1] O copo { $cups } deve terminar vazio.
       *[other] Os copos { $cups } devem terminar vazios.
    }
cup-lifted = Você pegou o copo { $cup }, com { $color } no topo.
cup-put-down = Você soltou o copo { $cup }.
restarted = Copos novos. Do começo!
restarted-with-undo = Copos novos. “Desfazer” traz seu jogo de volta.
tool-extra-cup = Copo extra
extra-cup-price = Custa uma estrela se você usar
extra-cup-added =
    { $stars ->
        [0] Aqui está o copo { $cup }. Ele não custa estrelas se você despejar nele.
        [1] Aqui está o copo { $cup }. Ele custa uma estrela se você despejar nele.
        [2] Aqui está o copo { $cup }. Ele custa duas estrelas se você despejar nele.
       *[3] Aqui está o copo { $cup }. Ele custa três estrelas se você despejar nele.
    }
extra-cups-added = Aqui estão os copos { $cups }. Cada um custa uma estrela se você usar.
extra-cup-small =
    { $goal ->
        [named] Um copo pequeno nunca conta como completo.
       *[other] Um copo pequeno deve terminar vazio.
    }

hint-pour =
    { $stars ->
        [1] Despeje { $color } do copo { $from } no copo { $to }, o que custa uma estrela.
        [2] Despeje { $color } do copo { $from } no copo { $to }, o que custa duas estrelas.
        [3] Despeje { $color } do copo { $from } no copo { $to }, o que custa três estrelas.
       *[0] Despeje { $color } do copo { $from } no copo { $to }.
    }
hint-guess =
    { $stars ->
        [1] Não vejo um caminho certo. Meu palpite: despeje { $color } do copo { $from } no copo { $to }, o que custa uma estrela.
        [2] Não vejo um caminho certo. Meu palpite: despeje { $color } do copo { $from } no copo { $to }, o que custa duas estrelas.
        [3] Não vejo um caminho certo. Meu palpite: despeje { $color } do copo { $from } no copo { $to }, o que custa três estrelas.
       *[0] Não vejo um caminho certo. Meu palpite: despeje { $color } do copo { $from } no copo { $to }.
    }
hint-sure = Você pode vencer, seja o que for que esteja oculto.
stuck-no-moves = Sem saída! Não resta nenhuma jogada.
stuck-loops = Sem saída! Essas jogadas só andam em círculos.
stuck-lost = Daqui não dá para terminar este pedido.
stuck-advice = Desfaça ou reinicie.
stuck-cup-price = Um copo custa uma estrela.

result-praise =
    { $stars ->
        [3] Perfeito!
        [2] Bem servido!
       *[1] Pedido servido!
    }
result-thanks = Valeu!
result-pours =
    { $count ->
        [1] Você conseguiu em { $count } jogada.
       *[other] Você conseguiu em { $count } jogadas.
    }
result-stars =
    { $stars ->
        [1]
            { $count ->
                [1] { $stars } estrela por { $count } jogada.
               *[other] { $stars } estrela por { $count } jogadas.
            }
       *[other]
            { $count ->
                [1] { $stars } estrelas por { $count } jogada.
               *[other] { $stars } estrelas por { $count } jogadas.
            }
    }
result-extra-cup = O copo extra custa uma estrela.
result-extra-cups = Cada copo extra custa uma estrela.
result-knowing-all = Conhecendo todas as camadas, dá para fazer em { $count }.
result-for-three = Para três estrelas, { $count } ou menos.
result-sticker = Uma figurinha nova para o seu álbum!
result-unsaved = Este navegador não vai salvar suas estrelas.
stamp-served = Servido

review-short = Rever
review-open = Rever jogadas
review-title = Suas jogadas
review-pours = Jogadas
review-summary =
    { $count ->
        [1]
            { $best ->
                [1] { $best } de { $count } jogada não podia ser melhor.
               *[other] { $best } de { $count } jogada não podiam ser melhores.
            }
       *[other]
            { $best ->
                [1] { $best } de { $count } jogadas não podia ser melhor.
               *[other] { $best } de { $count } jogadas não podiam ser melhores.
            }
    }
review-luck =
    { $count ->
        [1] Mais { $count } foi só azar.
       *[other] Mais { $count } foram só azar.
    }
review-out-of-time = Meu tempo para avaliar essas jogadas acabou.
review-number = Jogada { $number }.
review-pour = Jogada { $number }: do copo { $from } para o copo { $to }.
review-end = E o pedido está servido.
review-unlucky = Azar: só deu errado por causa de camadas que você não tinha visto.
review-better = Melhor: do copo { $from } para o copo { $to }.
review-fatal = Esta levou a um beco sem saída.
review-best = Uma jogada ótima.
review-ungraded = Esta não tem avaliação.
review-cost =
    { $count ->
        [1] Custou { $count } jogada a mais.
       *[other] Custou { $count } jogadas a mais.
    }

menu-title = Pedidos
menu-about-carnival = Camadas misteriosas, cadeados e copos com truque. Um em cada cinco pedidos é difícil.
menu-peak =
    { $peak ->
        [harder] muito difícil
       *[hard] difícil
    }
menu-not-served = ainda não servido
menu-begun = começado
menu-series = Estes são os pedidos de “{ $code }”, que têm suas próprias estrelas.
menu-total =
    { $stars ->
        [1] O turno da noite nunca acaba. Você tem { $stars } estrela.
       *[other] O turno da noite nunca acaba. Você tem { $stars } estrelas.
    }
menu-earlier = Antes
menu-later = Depois
menu-number = Número do pedido
menu-go = Ir

sticker-book = Álbum
sticker-classic-morning = Madrugador
sticker-classic-lunch = Tchibum!
sticker-classic-evening = Pôr do sol
sticker-classic-night = Coruja
sticker-carnival-morning = Decolagem
sticker-carnival-lunch = Carrossel
sticker-carnival-evening = Roda-gigante
sticker-carnival-night = Picadeiro
sticker-label =
    { $state ->
        [gold] Figurinha “{ $name }”, dourada
        [earned] Figurinha “{ $name }”, conquistada
       *[missing] Figurinha “{ $name }”, ainda não conquistada
    }
sticker-orders = Pedidos { $first } a { $last }
sticker-to-go =
    { $count ->
        [1] Falta { $count }
       *[other] Faltam { $count }
    }
sticker-gold = Todas as estrelas!
sticker-earned = Todos servidos
sticker-note = Termine um turno para ganhar a figurinha. Com todas as estrelas, ela fica dourada.

stars-keep = Guardar estrelas
stars-none = Você ainda não tem estrelas aqui.
stars-link =
    { $stars ->
        [1] Abra este link em qualquer aparelho para ter { $stars } estrela lá também.
       *[other] Abra este link em qualquer aparelho para ter { $stars } estrelas lá também.
    }
stars-share-text = Minhas estrelas do Pourhouse
stars-safari = Guarde uma cópia: o Safari esquece um site após uma semana sem visitas.
stars-save-file = Salvar em um arquivo
stars-open-file = Abrir um arquivo de estrelas
stars-title = Suas estrelas
stars-subtitle = De um link ou arquivo
stars-damaged = Esse link ou arquivo está cortado ou não tem estrelas. Copie de novo, inteiro.
stars-known =
    { $stars ->
        [1]
            { $orders ->
                [1] { $stars } estrela de { $orders } pedido. Você já tem todas.
               *[other] { $stars } estrela de { $orders } pedidos. Você já tem todas.
            }
       *[other]
            { $orders ->
                [1] { $stars } estrelas de { $orders } pedido. Você já tem todas.
               *[other] { $stars } estrelas de { $orders } pedidos. Você já tem todas.
            }
    }
stars-found =
    { $stars ->
        [1]
            { $orders ->
                [1] { $stars } estrela de { $orders } pedido! Você fica com o melhor resultado de cada um.
               *[other] { $stars } estrela de { $orders } pedidos! Você fica com o melhor resultado de cada um.
            }
       *[other]
            { $orders ->
                [1] { $stars } estrelas de { $orders } pedido! Você fica com o melhor resultado de cada um.
               *[other] { $stars } estrelas de { $orders } pedidos! Você fica com o melhor resultado de cada um.
            }
    }
stars-add = Somar às minhas
stars-decline = Agora não
stars-added =
    { $stars ->
        [1] Agora você tem { $stars } estrela.
       *[other] Agora você tem { $stars } estrelas.
    }
stars-unsaved = Este navegador não vai salvá-las; guarde o link.
