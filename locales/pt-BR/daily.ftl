daily-title = 🎁 Moedas do dia
daily-collected = 🪙 Você pega { coins }. Sua bolsa tem { $purse }.
daily-had = Você já pegou as moedas de hoje. Sua bolsa tem { $purse }.
daily-streak = 🔥 Dia { $day } da sua sequência. As próximas { coins } chegam { $when }.
daily-waiting = 🎁 Suas moedas do dia estão esperando.
daily-streak-note =
    { $days ->
        [1] sequência de { $days } dia
       *[other] sequência de { $days } dias
    }

title-regular = Figurinha Carimbada
title-devoted = Fiel
title-fixture = Parte da Mobília
deed-daily = dias coletados
