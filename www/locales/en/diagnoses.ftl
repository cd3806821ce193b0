## The verdict on a student's program. $variable, $item and other pieces of the program come set as code.

## A right one

debug-right-all = Right for every n from { $from } to { $upTo }.
debug-right-and = Right for every n from { $from } to { $upTo }, and for { $last }.
debug-right-one = Right for n = { $n }.
debug-right-gives =
    { $sizes ->
        [1] It
       *[other] For n = { $n } it
    } { $found ->
        [0] finds that there is no solution.
        [one] finds a solution.
       *[other]
            { $kind ->
                [rightCount] counts { $found } solutions.
               *[other] finds all { $found } solutions.
            }
    }
debug-ours = It makes <b>{ $placements }</b> placements, where our searches make { $ours }.
debug-ours-one = { $count } ({ $algorithm })

## One that could not be judged

debug-stopped = Stopped at n = { $n }.
debug-kept = What it had done so far is recorded.
debug-right-so-far = It is right for n = { $sizes }.
debug-gave-up = No fault is found, but n = { $n } did not finish.
debug-log-cut = No fault is found, but the log ends early.
debug-log-cut-detail =
    { $found ->
        [one] It reaches { $found } solution for n = { $n }.
       *[other] It reaches { $found } solutions for n = { $n }.
    }
debug-unjudged = The result cannot be judged.
debug-too-large = For n = { $n } there are too many solutions to compare.
debug-no-size = It prints a number, but nothing tells for which n.
debug-limit =
    { $limit ->
       *[steps] It was ended at the limit of { $amount } steps.
        [depth] It was ended at the limit of { $amount } open calls.
        [output] It was ended at the limit of { $amount } MB of output.
        [memory] It was ended at the limit of { $amount } MB of memory.
        [time] It was ended at the limit of { $amount } seconds.
    }
debug-stale = <b>The program has changed since. Run it again.</b>

## What a wrong one gives

debug-tally-wrong = For n = { $n } its result is wrong.
debug-tally-count = For n = { $n } it counts { $found } and not { $total }.
debug-tally-found = For n = { $n } it finds { $found } of { $total ->
        [one] { $total } solution.
       *[other] { $total } solutions.
    }
debug-tally-surplus = For n = { $n } it gives { $surplus ->
        [one] a board
       *[other] { $surplus } boards
    } that it should not.

## Each kind of fault: its cause in a few words, and then in detail

debug-syntax =
    { $line ->
        [0] The program cannot be read.
       *[other] Line { $line } cannot be read.
    }
debug-error =
    { $line ->
        [0] For n = { $n } it stops with an error.
       *[other] For n = { $n }, line { $line } stops with an error.
    }
debug-error-detail = { $text }

debug-endless =
    { $limit ->
        [depth] For n = { $n } the recursion does not end.
        [output] For n = { $n } it prints far too much.
        [memory] For n = { $n } it runs out of memory.
       *[other] For n = { $n } it does not finish.
    }
debug-endless-detail =
    { $limit ->
        [depth] Line { $line } calls { $function } again and again, and nothing stops it.
        [output]
            { $lines ->
                [1] It was still printing at line { $line }.
               *[other] It was still printing in lines { $line } to { $lastLine }.
            }
       *[other]
            { $lines ->
                [1] It does not get past line { $line }.
               *[other] It does not get out of lines { $line } to { $lastLine }.
            }
    }

debug-shared-rows = The rows of { $variable } are all one list.
debug-shared-rows-detail = Line { $madeOn } repeats one row and does not copy it, so line { $line } puts down { $queens } queens at once.

debug-not-copied = A board is stored, and not a copy of it.
debug-not-copied-detail = It is right when line { $line } adds it to { $variable }, but line { $changedOn } then changes it there too.

debug-not-undone = { $variable } is changed and never changed back.
debug-change-added = Line { $line } adds { $item } to { $variable }
debug-change-removed = Line { $line } takes { $item } out of { $variable }
debug-change-set = Line { $line } sets { $place } to { $item }
debug-for-queen = { $change } for the queen on { $square }.
debug-for-none = { $change }.
debug-stays =
    { $refusedOn ->
        [0] When the call ends, that has not been undone.
       *[other] That is not undone, and line { $refusedOn } later refuses a safe square.
    }
debug-left = A queen is never taken back.
debug-left-detail = At line { $line } the search has moved on, but the queen on { $square } is still there.

debug-attacked = A queen is placed under attack.
debug-attacked-detail = Line { $line } goes on with a queen on { $queen }, who shares { $way ->
        [row] a row
        [column] a column
       *[diagonal] a diagonal
    } with the one on { $attacker }.

debug-incomplete = A board is stored before it is full.
debug-incomplete-detail =
    { $line ->
        [0] The result has a board
       *[other] Line { $line } stores a board
    } with { $queens } of its { $n } queens.

debug-skipped = A safe square is passed over.
debug-skipped-detail =
    { $how ->
        [refused] Line { $line } refuses { $square }, though no queen attacks it.
        [notReached] By line { $line } the loop is over, and it has never come to { $square }.
        [notFollowed] Line { $line } puts a queen on { $square }, where she is safe, but no call goes on from there.
       *[notTaken] After line { $line } the search goes on without { $square }, though no queen attacks it.
    }

debug-format = The boards are right, but their form is not.
debug-format-detail = The first is { $example } where LeetCode wants a string of { $n } characters for each row, with “Q” and “.”.
debug-format-printed = They are printed, and LeetCode’s function must return them.

debug-other = No usual cause fits.
debug-other-detail =
    { $problem ->
        [noResult] It neither returns nor prints any board.
        [notReturned] It collects boards in { $variable }, but does not return them.
        [unreadable] Its result cannot be read as boards: { $text }.
        [wrongBoard] A board in its result is no solution.
        [repeated] It gives one solution more than once.
        [lost] It comes to a solution that is not in its result.
        [missing] A solution is missing from its result.
       *[wrongCount] Its result is { $text }.
    }
