leader-name =
    { $leader ->
        [cinder] Cinza
        [tallow] Velho Pavio
        [marlowe] Marlowe
        [pip] Almirante Pip
        [bryony] Briônia
        [kaji] Abade Kaji
        [shizuku] Shizuku
        [matsu] Jardineiro Matsu
        [caldera] Caldera
        [reef] Capitão Recife
        [mango] Manga
        [stoker] Foguista
        [thaw] Degelo
        [spruce] Viúva Pinheiro
        [blaze] Vini Labareda
        [hydrant] Chefe Hidrante
        [ivy] Dra. Hera
        [flambe] Chef Flambé
        [fontaine] Madame Fontaine
        [fleur] Fleur
        [kindle] Tia Faísca
        [kai] Kai
        [palm] Tio Coqueiro
        [smelt] Técnico Fornalha
        [drizzle] Miss Garoa
        [hedge] Lorde Sebe
        [brasa] Professora Brasa
        [marea] Reitora Marea
        [oliva] Doutora Oliva
       *[moss] Frei Musgo
    }
leader-badge =
    Insígnia { $leader ->
        [cinder] do Forno
        [tallow] da Vela
        [marlowe] da Maré
        [pip] da Poça
        [bryony] do Espinho
        [kaji] da Lanterna
        [shizuku] do Orvalho
        [matsu] do Bonsai
        [caldera] do Magma
        [reef] do Coral
        [mango] do Cipó
        [stoker] da Lareira
        [thaw] do Iglu
        [spruce] da Resina
        [blaze] de Neon
        [hydrant] do Porto
        [ivy] do Terraço
        [flambe] do Suflê
        [fontaine] da Fonte
        [fleur] do Perfume
        [kindle] da Tocha
        [kai] da Marola
        [palm] do Coco
        [smelt] da Fundição
        [drizzle] da Sombrinha
        [hedge] do Jardim
        [brasa] da Brasa
        [marea] da Corrente
        [oliva] da Colheita
       *[moss] do Bosque
    }
leader-greeting =
    { $leader ->
        [cinder] Deixei o chão quentinho para você.
        [tallow] Sessenta anos, e ninguém me apagou.
        [marlowe] Cuidado com o degrau. É o último seco.
        [pip] Tenho nove anos e nunca perdi.
        [bryony] Não pise nas mudas, por favor.
        [kaji] Uma lamparina, uma noite. Vejamos qual acaba antes.
        [shizuku] O chá está servido. Estará frio quando terminarmos.
        [matsu] Duzentos anos, e bate no meu joelho. Comece.
        [caldera] PODE ENTRAR! Ignore o tremor, quase sempre é normal!
        [reef] Ó de bordo! Espero que tenha trazido guelras!
        [mango] Aqui em cima! Não, MAIS ALTO! Pega um cipó!
        [stoker] Fecha a porta. Frio.
        [thaw] Gelo fino. Devagar.
        [spruce] Inverno longo. Luta curta.
        [blaze] Anda logo, que parei em fila dupla.
        [hydrant] Ei! Estou jogando água aqui!
        [ivy] Eu cobro por turno.
        [flambe] Você chegou tarde, e sem tempero.
        [fontaine] Vai lutar com esses sapatos? Que coragem.
        [fleur] Sinto notas de lama, e de esperança.
        [kindle] Primeiro come, depois luta. Não? Então ao contrário.
        [kai] Sem pressa. A próxima onda é nossa.
        [palm] Tudo bem se eu ficar na rede?
        [smelt] Casa cheia hoje, e ninguém veio por você.
        [drizzle] Que tempo agradável. Sinto muitíssimo por isto.
        [hedge] Ah, visita. Pela porta dos fundos, por favor.
        [brasa] Guardem os livros. Prova surpresa.
        [marea] Questão um: você sabe nadar? Justifique.
        [oliva] Não se mexa. Você é meu grupo de controle.
       *[moss] Sem pressa. Só me sentei na primavera passada.
    }
leader-concession =
    { $leader ->
        [cinder] Pois é. Acabou minha lenha.
        [tallow] Rá! Então faça um pedido.
        [marlowe] Então a maré também baixa.
        [pip] Essa não valeu. Toma sua insígnia.
        [bryony] Nossa, como você cresceu.
        [kaji] A lamparina se curva à alvorada.
        [shizuku] Ainda quente. Que inesperado.
        [matsu] Um galho que não planejei. Vou deixá-lo.
        [caldera] CABUM! Adorei! De novo!
        [reef] Afundei, com mil trovões! Três vivas!
        [mango] Uhu! Me derrubou da árvore!
        [stoker] Hum. Bom. Leva.
        [thaw] Rachou. Parabéns.
        [spruce] Primavera, então.
        [blaze] Tá bom, tá bom! Fala com a minha assessoria.
        [hydrant] Nada mau, para turista.
        [ivy] Estamos dispostos a fazer um acordo.
        [flambe] Magnifique. Estou fervendo de raiva.
        [fontaine] Derrota não me cai bem. Leve daqui.
        [fleur] Ah. Um final longo e marcante.
        [kindle] Que orgulho! Agora vem comer.
        [kai] Caldo total. Lindo.
        [palm] Opa. Quase acordei.
        [smelt] Levamos um baile. Justo.
        [drizzle] Oh, formidável. Que chato.
        [hedge] Céus. No meu próprio gramado.
        [brasa] Nota dez. Tive de corrigir duas vezes.
        [marea] Aprovação com louvor.
        [oliva] Fascinante! Minha tese inteira está errada!
       *[moss] Hum. Talvez eu tenha de levantar.
    }
leader-gloat =
    { $leader ->
        [cinder] Ainda está cru. Volte quando estiver no ponto.
        [tallow] Continuo aceso, criança.
        [marlowe] As toalhas ficam perto da porta.
        [pip] Ainda nove anos. Ainda invicto.
        [bryony] Você vai dar um ótimo adubo.
        [kaji] Uma mariposa admirando a chama.
        [shizuku] Beba. Está frio na medida.
        [matsu] Uma podinha faz bem.
        [caldera] Calor? Este é o lado FRESCO!
        [reef] Já para a prancha! Cuidado com os tubarões!
        [mango] Madeiraaa! Tomara que caia no macio!
        [stoker] Não. De novo.
        [thaw] Avisei. Fino.
        [spruce] Neve nas botas. Vá para casa.
        [blaze] O show é assim. Próximo!
        [hydrant] Circulando, não tem nada para ver.
        [ivy] Caso encerrado. O boleto vai pelo correio.
        [flambe] Cru por dentro. Volta para a cozinha.
        [fontaine] Tão coleção passada, meu bem.
        [fleur] Evapora tão depressa, a esperança.
        [kindle] Viu? Só pele e osso. Repete o prato.
        [kai] Tranquilo. O mar abre amanhã.
        [palm] Olha a cabeça. Ih, já foi.
        [smelt] Direto para o chuveiro, craque.
        [drizzle] Nada de reclamar. Volte para a fila.
        [hedge] Que azar. Cuidado com os pavões.
        [brasa] Fale comigo depois da aula.
        [marea] A recuperação é na terça.
        [oliva] Como previsto. Veja a figura três.
       *[moss] Paciência. E talvez um curativo.
    }
