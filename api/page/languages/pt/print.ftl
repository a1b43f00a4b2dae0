### Model-translated from ../en/print.ftl, which has the notes.

print-title = Folha de atividades
print-form = Imprimir uma folha
print-back = Voltar ao desafio
print-pupils = Alunos
print-each = Desafios por aluno
print-a-page = 1 pág.
print-code = Código da folha
print-new-code = Novo código
print-own = Só o meu desafio
print-key = Gabarito
print-past = Já impressas
print-no-code = Digite um código ou toque em “Novo código”.
print-out-of-range = Informe de 1 a 100 alunos, e de 1 a 20 desafios por aluno ou nenhum número.
print-too-many = Uma folha aceita até { $most } desafios no total. Escolha menos.
print-retired-code = Esse código é de uma versão anterior desta página, cujas folhas e gabarito não consigo refazer. Para novas folhas, escolha outro código.
print-own-alone = Apenas o seu desafio.
print-share =
    { $count ->
        [1]
            { $pupils ->
                [1] { $count } desafio para um aluno.
               *[other] { $count } desafio para cada um dos { $pupils } alunos, todos diferentes.
            }
       *[other]
            { $pupils ->
                [1] { $count } desafios para um aluno.
               *[other] { $count } desafios para cada um dos { $pupils } alunos, todos diferentes.
            }
    }
print-length =
    { $count ->
        [1] Cada um leva { $count } jogada.
       *[other] Cada um leva { $count } jogadas.
    }
print-lengths = Cada um leva de { $least } a { $most } jogadas.
print-any-length = Eles têm qualquer tamanho, distribuídos por igual.
print-runs-over = Os desafios de um aluno ocupam mais de uma página.
print-key-later = Para ter o gabarito depois, guarde o endereço desta página ou procure em “Já impressas”.
print-key-last = O gabarito vem no final.
print-retry = Toque em “Imprimir” para tentar de novo.
print-retry-fewer = Toque em “Imprimir” para tentar de novo, ou escolha menos desafios.
print-making = Preparando a folha…
print-no-puzzle = Abra um desafio e toque em “Imprimir” nele.
printed-kind =
    { $kind ->
        [jugs] jarras
        [hypercups] hipercopos
       *[water-sort] separar cores
    }
printed-own = { $date }: { $kind }, seu desafio
printed-class =
    { $pupils ->
        [1] { $date }: { $kind }, código { $code }, { $pupils } aluno
       *[other] { $date }: { $kind }, código { $code }, { $pupils } alunos
    }
