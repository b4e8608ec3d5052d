terminal-tips =
    Para apertar um botão, digite o número ou o nome dele. Ou digite um comando, como `/duel`.
    Você também pode digitar "as NOME" para trocar de jogador, "salvar" para guardar uma imagem ou "encerrar" para fechar o jogo.
terminal-picture = Esta mensagem tem uma imagem. Digite "salvar" para guardá-la.
terminal-file = Esta mensagem tem um arquivo, { $name }. Digite "salvar" para guardá-lo.
terminal-saved = Salvo como { $path }.
terminal-nothing-to-save = Ainda não há imagem nem arquivo para salvar.
terminal-cannot-write = Não consigo gravar { $path }: { $cause }
terminal-cannot-read = Não consigo ler { $path }: { $cause }
terminal-now-playing = Agora você está jogando como { $name }.
terminal-bad-name = O nome depois de `as` { $flaw }.
terminal-unknown = Não existe botão nem comando chamado “{ $words }”. Tente `/help`.
terminal-unknown-near =
    Não existe botão nem comando chamado “{ $words }”. Você quis dizer:
    { $commands }
terminal-bad-options = Não entendi “{ $words }”. Use { $usage } e escreva cada opção assim: `nome:valor`.
terminal-option-twice = Você usou { $option } duas vezes.
terminal-open-quote = Faltou fechar as aspas.
terminal-in-minutes =
    { $minutes ->
        [1] em { $minutes } minuto
       *[other] em { $minutes } minutos
    }
terminal-in-hours = em { $hours } horas
terminal-in-days = em { $days } dias
terminal-scale = Digite qualquer opção de “{ $first }” a “{ $last }”.
terminal-file-exists = { $path } já existe, então não mexi nesse arquivo. Escolha outro nome.
terminal-yes = sim verdadeiro ativado ligado
terminal-no = não nao falso desativado desligado
terminal-quit = encerrar
terminal-save = salvar
