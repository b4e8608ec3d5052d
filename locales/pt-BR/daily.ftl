daily-title = 🎁 Moedas do dia
daily-collected = 🪙 Você pegou { coins }! Agora você tem { $purse }.
daily-had = Você já pegou as moedas de hoje. Você tem { $purse }.
daily-streak = 🔥 Dia { $day } da sua sequência! Volte { $when } para pegar { coins }.
daily-waiting = 🎁 Suas moedas do dia estão esperando.
daily-streak-note =
    { $days ->
        [1] sequência de { $days } dia
       *[other] sequência de { $days } dias
    }

title-regular = Figurinha Carimbada
title-devoted = Fiel
title-fixture = Parte da Mobília
stat-daily = prêmios diários coletados
