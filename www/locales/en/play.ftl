## The sentence under the board

play-how = Choose a square to place a queen. Drag her to move her, or choose her again to lift her.
play-how-pinned = Choose a square to pin a queen there, or to unpin her.
play-how-blocked = Choose a square to block it, or to open it again.
play-how-pencil = Choose a square to cross it out, or to rub its cross out. Press the pencil again to place queens.
play-start-pinned = The framed queens are pinned, and stay where they are. Place the others.
play-start-blocked = The squares with a pale cross are blocked, and take no queen. Find the way around them.
play-hint-start = It can be solved. Ask again for a row.
play-refused-pinned = That queen is pinned, and stays where she is.
play-refused-blocked = That square is blocked, and takes no queen.
play-refused-taken = A queen stands there already.
play-refused-full = All the queens are on the board. Lift or drag one.
play-dead-end = No queen is attacked, but the board cannot be finished from here. Hint says why.
play-hopeless = This puzzle has no solution. { $reason }
play-well-done = Every row has a queen, and none attacks another.
play-won = <b>Well done!</b> { play-well-done }
play-not-solved = All the queens are on the board, but this is not a solution.
# $line is a row or a column. Forced queens are drawn faintly.
play-why-closed =
    { $forced ->
        [0] { CAPITALISED($line) } has no safe square.
        [1] The faint queen is forced, and leaves { $line } no safe square.
       *[other] The faint queens are forced, and leave { $line } no safe square.
    }
# $count is at least 2.
play-why-choice = Each of the { $count } safe squares in { $row } leads to a dead end.
play-lift-marked = Lift the { $count } marked queens. With any one of them, the rest could not be finished.
# $places is a list of on-square.
play-lift =
    { $count ->
        [one] Lift the queen { $places }. Then it can be finished.
       *[other] Lift the queens { $places }. Then it can be finished.
    }
play-hint =
    { $hint ->
        [1] It can be finished with every queen where she is. Ask again for a row.
        [2] Look at { $row }. Ask again for the square.
       *[3] Put a queen on { $square }.
    }
play-spoken = { $status }. { $sentence }
play-spoken-at = { $square }. { $status }. { $sentence }

## The status

play-counting = Counting…
play-unknown = Not worked out
play-possible = It can be finished
play-remaining =
    { $count ->
        [0] No solution remains
        [one] { $count } solution remains
       *[other] { $count } solutions remain
    }
play-solved = Solved
play-solved-as =
    { $total ->
        [1] Solved: the only solution
       *[other] Solved: solution { $number } of { $total }
    }
play-queens =
    { $n ->
        [one] { $count } of { $n } queen
       *[other] { $count } of { $n } queens
    }
play-too-many-queens = { $count } queens, where { $n } would do
play-finishing = Looking for a way to finish
play-advising = Working out a hint
play-numbering = Finding its number

## Buttons and keys

play-redo = Redo
play-lift-all = Lift all
play-ask-hint = Hint
play-finish = Finish it for me
play-finish-short = Finish
play-pencil = Pencil crosses
play-find-number = Find its number
play-help = Help
play-hints = Hints
play-hints-on = Always
play-hints-asked = When asked
play-hints-off = Off
play-hints-off-about = For homework. Share it locked, and nobody can switch the help on.
play-shade = Shade attacked squares
play-heat = Solutions on each square
play-heat-too-many = Numbers need at most { $rows } empty rows.
play-keys-place = Place or lift a queen
play-keys-cross = Cross the square out
play-keys-undo = Undo and redo

## The ladder of sizes and challenges

ladder = Ladder
ladder-progress = { $won } of { $count } won
ladder-rung =
    { $clues ->
        [pinned] { $n }×{ $n } with pinned queens
        [blocked] { $n }×{ $n } with blocked squares
       *[none] { $n }×{ $n }
    }
ladder-won = { $rung }, won
# On a button: keep it short.
ladder-try =
    { $clues ->
        [pinned] Try { $n }×{ $n } pinned
        [blocked] Try { $n }×{ $n } blocked
       *[none] Try { $n }×{ $n }
    }

## Challenges

challenge = Challenge
challenge-clues = Clues
challenge-pinned = Pinned queens
challenge-blocked = Blocked squares
challenge-level = Level
challenge-easy = Easy
challenge-medium = Medium
challenge-hard = Hard
challenge-new = New challenge
challenge-number = Challenge number
challenge-making = Making a challenge
challenge-about = Each has exactly one solution, and the same number always gives the same one.
challenge-too-small = A challenge needs a board of at least { $n }×{ $n }.
challenge-set-up = Set up by hand
challenge-set-up-about = Then share it. In play, pinned queens cannot be moved.
challenge-clear = Clear the board
