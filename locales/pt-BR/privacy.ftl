command-privacy = Baixe ou apague tudo o que está guardado sobre você
command-privacy-export = Baixe em um arquivo tudo o que está guardado sobre você
command-privacy-delete = Apague tudo o que está guardado sobre você

privacy-export-title = 📦 Seus dados
privacy-export = Isto é o que está guardado sobre você. Fica de fora o que o jogo ainda não revelou: sementes e divisões em aberto, o mapa na névoa e seus próximos oponentes.
privacy-export-footer = Cabem até 8 MiB. Se não bastar, suas lutas mais antigas ficam de fora.
privacy-ask-title = 🗑️ Apagar sua conta?
privacy-ask = Seus bruxos, Pokémon, guerreiros, moedas e marcas sumiriam, em todos os servidores. **Não dá para desfazer.** Os desafios abertos são cancelados, e os outros recebem as apostas de volta.
privacy-keep = Continuar jogando
privacy-erase = Apagar tudo
privacy-kept = Nada foi apagado.
privacy-ask-again = Perguntar de novo
privacy-too-late = Essa pergunta tem mais de cinco minutos, então nada foi apagado.
privacy-erased = Sua conta foi apagada. Até a meia-noite UTC fica um marcador em hash, para que os brindes e limites de hoje não recomecem. Volte quando quiser.
