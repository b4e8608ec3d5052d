terminal-tips =
    Type a number or a label to press a button, or a command such as /duel.
    Also: as NAME changes the player, save keeps a picture, and quit leaves.
terminal-picture = There is a picture: type save to keep it.
terminal-file = There is a file, { $name }: type save to keep it.
terminal-saved = Saved as { $path }.
terminal-nothing-to-save = There is no picture or file to save yet.
terminal-cannot-write = I cannot write { $path }: { $cause }
terminal-cannot-read = I cannot read { $path }: { $cause }
terminal-now-playing = You are now { $name }.
terminal-bad-name = The name after `as` { $flaw }.
terminal-unknown = There is no button or command “{ $words }”. Try `/help`.
terminal-unknown-near =
    There is no button or command “{ $words }”. Did you mean:
    { $commands }
terminal-bad-options = I do not understand “{ $words }”. Write it as { $usage }, each option like `name:value`.
terminal-option-twice = { $option } is given twice.
terminal-open-quote = A quote is never closed.
terminal-in-minutes =
    { $minutes ->
        [one] in { $minutes } minute
       *[other] in { $minutes } minutes
    }
terminal-in-hours = in { $hours } hours
terminal-in-days = in { $days } days
terminal-scale = Type anything from “{ $first }” to “{ $last }”.
