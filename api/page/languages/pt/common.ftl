### Model-translated from ../en/common.ftl, which has the notes.

language-name = Português
language-locale = pt-BR
language-switch = Idioma

join-sentences = { $first } { $second }
join-clauses = { $first }; { $second }
join-details = { $first }, { $second }
full-stop = { $heading }.

page-description = Separe sucos, meça com jarras e gire hipercopos.
tabs = Desafios
tab-stall = Barraca
tab-solve = Resolver
jugs-label = Jarras
hypercups-label = Hipercopos
api-docs = Docs da API
sound-switch = Som
music-switch = Música
show-requests = Ver as requisições em curl
key-choose = escolher
key-tap = tocar
key-put-down = soltar
key-undo = desfazer
key-hint = dica
key-fill = encher
key-empty = esvaziar
from-the-api = Tudo vem da API do Pourhouse.
read-the-docs = Documentação

tool-undo = Desfazer
tool-undo-key = Desfazer (U)
tool-restart = Reiniciar
tool-hint = Dica
tool-hint-key = Dica (H)
tool-rules = Regras
tool-print = Imprimir
tool-share = Compartilhar

dialog-close = Fechar
share-copy = Copiar
share-copied = Copiado
share-selected = Selecionado
share-send = Enviar
zoom-in = Ampliar
zoom-out = Ver tudo
steps-rewind = Voltar ao início
steps-previous = Passo anterior
steps-play = Reproduzir
steps-pause = Pausar

steps-first = Ver a primeira
steps-next = Ver a próxima
star-count =
    { $stars ->
        [1] { $stars } estrela
       *[other] { $stars } estrelas
    }
stars-earned =
    { $stars ->
        [1] { $stars } estrela.
       *[other] { $stars } estrelas.
    }
move-count =
    { $count ->
        [1] { $count } jogada
       *[other] { $count } jogadas
    }
move-count-of =
    { $limit ->
        [1] { $count } de { $limit } jogada
       *[other] { $count } de { $limit } jogadas
    }
stars-for-up-to =
    { $stars ->
        [1]
            { $limit ->
                [1] { $stars } estrela com até { $limit } jogada
               *[other] { $stars } estrela com até { $limit } jogadas
            }
       *[other]
            { $limit ->
                [1] { $stars } estrelas com até { $limit } jogada
               *[other] { $stars } estrelas com até { $limit } jogadas
            }
    }
took-back =
    { $count ->
        [1] Desfiz { $count } jogada.
       *[other] Desfiz { $count } jogadas.
    }
offer-undo =
    { $count ->
        [1] Desfazer { $count } jogada
       *[other] Desfazer { $count } jogadas
    }
can-finish-in =
    { $count ->
        [1] Dá para terminar em { $count } jogada.
       *[other] Dá para terminar em { $count } jogadas.
    }
undid-restart = Aqui está sua última tentativa de novo.
undid-extra-cup = Guardei o copo extra.
play-again = Jogar de novo
welcome-back = Que bom que você voltou!
none-fewer = Ninguém consegue com menos.
fewer-possible = Dá para fazer em { $count }.
other-tab-finished = Você terminou este em outra aba.
other-tab-played = Você continuou em outra aba, e eu acompanhei.
other-tab-ended = Essa partida não continua mais na outra aba, então aqui está o início dela.

one-moment = Um momento…
try-again = Tentar de novo
trying-again = Tentando de novo…
failure-unreachable = Não consegui acessar o serviço. Verifique sua conexão.
failure-too-many = Foram muitas requisições. Espere um momento.
failure-out-of-time = Meu tempo para pensar acabou.
failure-busy = O serviço está muito ocupado agora.
failure-status = O serviço não conseguiu responder (erro { $status }).
failure-not-yet = O desafio desse dia ainda não saiu.
hint-out-of-time = Meu tempo acabou. Pergunte de novo.
check-field = Confira “{ $field }”.
