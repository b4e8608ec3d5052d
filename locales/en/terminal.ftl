terminal-tips =
    To press a button, type its number or its label. Or type a command, like /duel.
    You can also type "as NAME" to switch players, "save" to keep a picture, or "quit" to leave.
terminal-picture = This message has a picture. Type "save" to keep it.
terminal-file = This message has a file, { $name }. Type "save" to keep it.
terminal-saved = Saved as { $path }.
terminal-nothing-to-save = There's no picture or file to save yet.
terminal-cannot-write = I can't write { $path }: { $cause }
terminal-cannot-read = I can't read { $path }: { $cause }
terminal-now-playing = You're now playing as { $name }.
terminal-bad-name = The name after `as` { $flaw }.
terminal-unknown = There's no button or command called “{ $words }”. Try `/help`.
terminal-unknown-near =
    There's no button or command called “{ $words }”. Did you mean:
    { $commands }
terminal-bad-options = I don't understand “{ $words }”. Use { $usage }, and write each option like `name:value`.
terminal-option-twice = You used { $option } twice.
terminal-open-quote = A closing quotation mark is missing.
terminal-in-minutes =
    { $minutes ->
        [one] in { $minutes } minute
       *[other] in { $minutes } minutes
    }
terminal-in-hours = in { $hours } hours
terminal-in-days = in { $days } days
terminal-scale = Type anything from “{ $first }” to “{ $last }”.
terminal-file-exists = { $path } exists already, so I left it alone. Choose another name.
terminal-yes = yes
terminal-no = no
terminal-quit = quit
terminal-save = save
