morning-greeting =
    { $number ->
        [0] Die Tore sind offen, die Zauberstäbe vorgewärmt.
        [1] Wer hat schon wieder die Suppe mit dem Schwert umgerührt?
        [2] Im hohen Gras raschelt es. Wird schon nichts sein.
        [3] Die Arena ist frisch gefegt. Guck nur nicht in die Ecken.
        [4] Der Hauspokal ist frisch poliert. Bitte nicht wieder Kakao daraus trinken.
        [5] Die Eulen sind zurück. Post haben sie keine, aber jede Menge Tratsch.
       *[6] Die Generäle haben die ganze Nacht Pläne geschmiedet. Wäre doch schade, wenn die jemand durchkreuzt.
    }
visitor-entrance =
    { $number ->
        [0] { $name } spaziert herein, als würde ihm der Laden gehören.
        [1] Hinter der letzten Nachricht versteckt sich was. Es ist { $name }!
        [2] { $name } hat ein Pausenbrot gewittert und ist ganz zufällig hier.
        [3] { $name } liest schon länger mit und möchte jetzt auch seinen Senf dazugeben.
        [4] { $name } hat sich nicht verlaufen. Das ist eine Abkürzung. Seit drei Tagen.
        [5] { $name } macht mitten im Kanal ein Nickerchen. Bitte leise tippen.
        [6] Es klopft. Bevor jemand „Herein!“ sagt, sitzt { $name } schon auf dem Sofa.
       *[7] { $name } hat gehört, hier gäbe es die besten Trainer. Es schaut sich noch suchend um.
    }
