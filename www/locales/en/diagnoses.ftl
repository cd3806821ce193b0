## The verdict on a student's program. $variable, $item and other pieces of the program come set as code.

## A right one

debug-right-all = Right for every n from { $from } to { $upTo }.
debug-right-and = Right for every n from { $from } to { $upTo }, and for { $last }.
debug-right-one = Right for n = { $n }.
debug-right-tests = Right for all { $passed } test inputs.
debug-judged-as = It was judged as { $title }.
debug-first-only = It was judged as a search for any one solution. If it should list them all, choose that problem.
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
debug-unjudged = Not judged.
debug-unsupported =
    { $line ->
        [0] The program needs
       *[other] Line { $line } needs
    } { $feature }, which is not available here. That is our limitation, and not your mistake. Run the program on your computer, and paste its output into Check.
debug-unclear =
    For n = { $n } { $ruling ->
        [needsTotal] there are too many solutions to compare. Run it with a smaller size.
        [contradiction] it gives a right answer, but also another result that disagrees. Make the two agree, or remove one.
        [onlySteps] its output shows a right search, but no final answer. Print or return the result.
        [rightButCrashed] it gives a right answer, but also prints an error.
       *[other] part of its output could not be told apart from its answer. Choose the problem, or print only the answer.
    }
debug-no-function = { $title } calls a function named { $name }, and the program has none. Choose another entry point, or another problem.
debug-doubt-noEntry = No function that solves N-Queens for a given n was found. Choose the entry point, or add a call that prints the answer.
debug-doubt-needsInput = The program seems to read more than n, or something else. Choose the problem, or enter its input.
debug-doubt-noAnswer = For n = { $n } it neither returns nor prints an answer. Return or print the result, or choose another entry point.
debug-doubt-unreadable = For n = { $n } no board or count was recognized in its result. Choose the problem, or give each board as rows of Q and dots.
debug-doubt-noSize = The size of its board could not be found. Choose the problem, or read n from the input.
debug-doubt-someSolutions = For n = { $n } it gives some of the solutions, and no wrong board. Choose the problem to say whether all of them are wanted.
debug-doubt-smallBoard = It fails only on a very small board, at n = { $n }. Choose the problem if such boards count.
debug-doubt-random = For n = { $n } this random search gave no solution, which can happen to a right one. Run it again.
debug-doubt-maybeLeetCode = The solutions are right, but LeetCode would reject this function. Choose the problem that it is for.
debug-search-right = The search is right.
debug-log-no-result = A log of moves does not show the program’s result. Add that after the moves to have it judged.
debug-limit =
    { $limit ->
       *[steps] It was ended at the limit of { $amount } steps.
        [depth] It was ended at the limit of { $amount } open calls.
        [output] It was ended at the limit of { $amount } MB of output.
        [memory] It was ended at the limit of { $amount } MB of memory.
        [time] It was ended at the limit of { $amount } seconds.
    }
debug-stale = <b>The program or its problem has changed. Run it again.</b>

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
debug-not-reset = { $variable } is not reset between calls.
debug-not-reset-unnamed = Something is not reset between calls.
debug-not-reset-detail = The function is right for n = { $n } when it is called once, but wrong after a call with n = { $earlier }. LeetCode runs all its tests in one process, so create or clear your results inside the function.
debug-never-called = { $variable } is never called.
debug-never-called-detail = Line { $line } defines { $variable }, but nothing starts the search.
debug-shared-variable = All the calls share the loop variable { $variable }.
debug-shared-variable-detail = A call changes { $variable } while its caller is still in the loop on line { $line }. Declare it inside the function.
debug-same-row = The recursive call does not advance { $variable }.
debug-same-row-detail = Line { $line } passes { $variable } on unchanged, so the search never moves to the next row.
debug-off-board = A queen is placed off the board.
debug-off-board-detail = The loop on line { $line } has one turn too many: queen { $queens } is placed with { $variable } = { $value }, which is outside the { $n }×{ $n } board.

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

debug-format =
    { $problem ->
        [boardsWanted] The count is right, but the boards are wanted.
        [countWanted] The boards are right, but their number is wanted.
        [output] The search is right, but the output is not what the judge expects.
       *[other] The boards are right, but their format is not.
    }
debug-format-detail =
    { $problem ->
       *[rows] The first is { $example } where LeetCode wants a string of { $n } characters for each row, with “Q” and “.”.
        [onlyPrinted] The answer is printed, and LeetCode’s function must return it.
        [boardsWanted] It returns { $example } instead of a list of boards.
        [countWanted] It returns boards such as { $example } instead of a number.
    }

debug-other = This doesn’t match a common bug.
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
