## The sentence under the board

play-how = Choose a square to place a queen. Drag a queen to move it. Choose it again to remove it.
play-how-pinned = Choose a square to pin or unpin a queen.
play-how-blocked = Choose a square to block or unblock it.
play-how-pencil = Choose a square to cross it out, or to erase its cross. Press the pencil again to place queens.
play-start-pinned = The framed queens are pinned and cannot be moved. Place the others.
play-start-blocked = Squares with a pale cross are blocked. Place the queens on the other squares.
play-hint-start = It can be solved. Press Hint again for a row.
play-refused-pinned = That queen is pinned and cannot be moved.
play-refused-blocked = You cannot place a queen on a blocked square.
play-refused-taken = That square already has a queen.
play-refused-full = All the queens are on the board. Remove or drag one.
play-dead-end = No queen is attacked, but the board cannot be finished from here. Press Hint to see why.
play-hopeless = This puzzle has no solution. { $reason }
play-well-done = Every row has a queen, and none attacks another.
play-won = <b>Well done!</b> { play-well-done }
play-not-solved = All the queens are on the board, but this is not a solution.
# $line is a row or a column. Forced queens are drawn faded.
play-why-closed =
    { $forced ->
        [0] { CAPITALISED($line) } has no safe square.
        [1] The faded queen is forced, and leaves no safe square in { $line }.
       *[other] The faded queens are forced, and leave no safe square in { $line }.
    }
# $count is at least 2.
play-why-choice = Each of the { $count } safe squares in { $row } leads to a dead end.
play-lift-marked = Remove the { $count } marked queens. If you keep any of them, the board cannot be finished.
# $places is a list of on-square.
play-lift =
    { $count ->
        [one] Remove the queen { $places }. Then the board can be finished.
       *[other] Remove the queens { $places }. Then the board can be finished.
    }
play-hint =
    { $hint ->
        [1] It can be finished without moving any queen. Press Hint again for a row.
        [2] Look at { $row }. Press Hint again for the square.
       *[3] Put a queen on { $square }.
    }
play-spoken = { $status }. { $sentence }
play-spoken-at = { $square }. { $status }. { $sentence }

## The status

play-counting = Counting…
play-unknown = Not computed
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
play-too-many-queens = { $count } queens; you need only { $n }
play-finishing = Looking for a way to finish
play-advising = Finding a hint
play-numbering = Finding its number

## Buttons and keys

play-redo = Redo
play-lift-all = Clear
play-ask-hint = Hint
play-finish = Finish it for me
play-finish-short = Finish
play-pencil = Pencil crosses
play-find-number = Find its number
play-help = Help
play-more = Hints and challenges
play-hints = Hints
play-hints-on = Always
play-hints-asked = When asked
play-hints-off = Off
play-hints-off-about = For homework. If you share it locked, nobody can turn hints on.
play-shade = Shade attacked squares
play-heat = Solutions on each square
play-heat-too-many = Counts are shown when at most { $rows } rows are empty.
play-keys-place = Place or remove a queen
play-keys-cross = Cross the square out
play-keys-undo = Undo and redo

## Levels: a series of board sizes and challenges

ladder = Levels
ladder-progress = { $won } of { $count } completed
ladder-rung =
    { $clues ->
        [pinned] { $n }×{ $n } with pinned queens
        [blocked] { $n }×{ $n } with blocked squares
       *[none] { $n }×{ $n }
    }
ladder-won = { $rung }, completed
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
challenge-level = Difficulty
challenge-easy = Easy
challenge-medium = Medium
challenge-hard = Hard
challenge-new = New challenge
challenge-number = Challenge number
challenge-making = Creating a challenge
challenge-about = Each challenge has exactly one solution. The same number always gives the same challenge.
challenge-too-small = A challenge needs a board of at least { $n }×{ $n }.
challenge-set-up = Create your own
challenge-set-up-about = Then share it. Players cannot move pinned queens.
challenge-clear = Clear the board
