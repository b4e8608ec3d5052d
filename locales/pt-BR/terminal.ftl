terminal-tips =
    Digite um número ou um texto para apertar um botão, ou um comando como `/duel`.
    Além disso: as NOME troca de jogador, save guarda uma imagem e quit sai.
terminal-picture = Há uma imagem: digite save para guardá-la.
terminal-file = Há um arquivo, { $name }: digite save para guardá-lo.
terminal-saved = Salvo como { $path }.
terminal-nothing-to-save = Ainda não há imagem nem arquivo para salvar.
terminal-cannot-write = Não consigo gravar { $path }: { $cause }
terminal-cannot-read = Não consigo ler { $path }: { $cause }
terminal-now-playing = Agora você é { $name }.
terminal-bad-name = O nome depois de `as` { $flaw }.
terminal-unknown = Não há botão nem comando “{ $words }”. Tente `/help`.
terminal-unknown-near =
    Não há botão nem comando “{ $words }”. Você quis dizer:
    { $commands }
terminal-bad-options = Não entendi “{ $words }”. Escreva como { $usage }, cada opção assim: `nome:valor`.
terminal-option-twice = { $option } aparece duas vezes.
terminal-open-quote = Há aspas que não fecham.
terminal-in-minutes =
    { $minutes ->
        [1] em { $minutes } minuto
       *[other] em { $minutes } minutos
    }
terminal-in-hours = em { $hours } horas
terminal-in-days = em { $days } dias
terminal-scale = Digite qualquer um de “{ $first }” a “{ $last }”.
