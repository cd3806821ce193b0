## The verdict on a student's program. $variable, $item and other pieces of the program are formatted as code.

## A correct program

debug-right-all = Correct for every n from { $from } to { $upTo }.
debug-right-and = Correct for every n from { $from } to { $upTo }, and for { $last }.
debug-right-one = Correct for n = { $n }.
debug-right-tests = Correct for all { $passed } test inputs.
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
debug-ours = It makes <b>{ $placements }</b> placements. The built-in algorithms make { $ours }.
debug-ours-one = { $count } ({ $algorithm })

## A program that could not be judged

debug-stopped = Stopped at n = { $n }.
debug-kept = The steps up to that point were recorded.
debug-right-so-far = It is correct for n = { $sizes }.
debug-gave-up = No bug was found, but n = { $n } did not finish.
debug-log-cut = No bug was found, but the log ends early.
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
    } { $feature }, which is not available here. This is a limitation of this site, not a bug in your code. Run the program on your computer, and paste its output into Check my code.
debug-unclear =
    For n = { $n } { $ruling ->
        [needsTotal] there are too many solutions to compare. Run it with a smaller size.
        [contradiction] it gives a correct answer, but also another result that disagrees. Make the two agree, or remove one.
        [onlySteps] its output shows a correct search, but no final answer. Print or return the result.
        [rightButCrashed] it gives a correct answer, but also prints an error.
       *[other] its answer could not be separated from its other output. Choose the problem, or print only the answer.
    }
debug-no-function = { $title } calls a function named { $name }, but your program does not define it. Choose another entry point, or another problem.
debug-doubt-noEntry = No function that solves N-Queens for a given n was found. Choose the entry point, or add a call that prints the answer.
debug-doubt-needsInput = The program seems to read input other than n. Choose the problem, or enter its input.
debug-doubt-noAnswer = For n = { $n } it neither returns nor prints an answer. Return or print the result, or choose another entry point.
debug-doubt-unreadable = For n = { $n } no board or count was recognized in its result. Choose the problem, or give each board as rows of Q and dots.
debug-doubt-noSize = The board size could not be detected. Choose the problem, or read n from the input.
debug-doubt-someSolutions = For n = { $n } it gives some of the solutions, and no wrong boards. Choose the problem to say whether all of them are required.
debug-doubt-smallBoard = It fails only on a very small board, at n = { $n }. Choose the problem if it must handle this size.
debug-doubt-random = For n = { $n } this random search gave no solution, which can happen even with correct code. Run it again.
debug-doubt-maybeLeetCode = The solutions are correct, but LeetCode would reject this function. Choose the problem that you are solving.
debug-search-right = The search is correct.
debug-log-no-result = A log of moves does not show the program’s result. Add the result after the moves to get a verdict.
debug-limit =
    { $limit ->
       *[steps] It was stopped at the limit of { $amount } steps.
        [depth] It was stopped at the limit of { $amount } nested calls.
        [output] It was stopped at the limit of { $amount } MB of output.
        [memory] It was stopped at the limit of { $amount } MB of memory.
        [time] It was stopped at the limit of { $amount } seconds.
    }
debug-stale = <b>The program or its problem has changed. Run it again.</b>

## The result of an incorrect program

debug-tally-wrong = For n = { $n } its result is wrong.
debug-tally-count = For n = { $n } it counts { $found } instead of { $total }.
debug-tally-found = For n = { $n } it finds { $found } of { $total ->
        [one] { $total } solution.
       *[other] { $total } solutions.
    }
debug-tally-surplus = For n = { $n } it gives { $surplus ->
        [one] a board
       *[other] { $surplus } boards
    } that should not be in the result.

## Each kind of bug: a short summary, then the details

debug-syntax =
    { $line ->
        [0] The program has a syntax error.
       *[other] Line { $line } has a syntax error.
    }
debug-compile-error =
    { $line ->
        [0] The program does not compile.
       *[other] Line { $line } does not compile.
    }
debug-undefined = For n = { $n } the result is wrong, because of an error on line { $line }.
debug-warning = <b>Warning for line { $line }:</b> { $text }. This is undefined behavior, so it may fail on another computer or a judge.
debug-speed = <b>Speed:</b> to test one square for n = { $n }, your program runs about { $theirs } lines. Our search with three flag arrays runs { $ours }.
debug-speed-constant = That number does not grow with n. But a line that searches or copies a list does get slower, so if it times out, look for those first. Bitmasks are the fastest test.
debug-speed-grows = Yours does more work as the board grows: for n = { $n } it was { $lines } lines. For n = { $largerN } we estimate at least { $estimate }, which is { $times } times as many as ours.
debug-speed-advice = If it times out, reject each attacked square before going deeper, and test it in one step, with flag arrays for the columns and both diagonals.
debug-error =
    { $line ->
        [0] For n = { $n } it stops with an error.
       *[other] For n = { $n }, line { $line } stops with an error.
    }
debug-error-detail = { $text }

debug-endless =
    { $limit ->
        [depth] For n = { $n } the recursion does not end.
        [output] For n = { $n } it prints too much output.
        [memory] For n = { $n } it runs out of memory.
       *[other] For n = { $n } it does not finish.
    }
debug-endless-detail =
    { $limit ->
        [depth] Line { $line } calls { $function } repeatedly and never stops.
        [output]
            { $lines ->
                [1] It was still printing at line { $line }.
               *[other] It was still printing in lines { $line } to { $lastLine }.
            }
       *[other]
            { $lines ->
                [1] It is stuck on line { $line }.
               *[other] It is stuck in lines { $line } to { $lastLine }.
            }
    }

debug-shared-rows = The rows of { $variable } are all the same list.
debug-shared-rows-detail = Line { $madeOn } repeats one row without copying it, so line { $line } places { $queens } queens instead of one.

debug-not-copied = The board is saved without being copied.
debug-not-copied-detail = The board is correct when line { $line } adds it to { $variable }, but line { $changedOn } later changes the saved board too.
debug-not-reset = { $variable } is not reset between calls.
debug-not-reset-unnamed = Something is not reset between calls.
debug-not-reset-detail = The function is correct for n = { $n } when it is called once, but wrong after a call with n = { $earlier }. LeetCode runs all its tests in one process, so create or clear your results inside the function.
debug-never-called = { $variable } is never called.
debug-never-called-detail = Line { $line } defines { $variable }, but nothing starts the search.
debug-shared-variable = All the calls share the loop variable { $variable }.
debug-shared-variable-detail = A call changes { $variable } while its caller is still in the loop on line { $line }. Declare it inside the function.
debug-same-row = The recursive call does not advance { $variable }.
debug-same-row-detail = Line { $line } passes { $variable } on unchanged, so the search never moves to the next row.
debug-off-board = A queen is placed off the board.
debug-off-board-detail = The loop on line { $line } runs one time too many: queen { $queens } is placed with { $variable } = { $value }, which is outside the { $n }×{ $n } board.

debug-not-undone = { $variable } is changed and never changed back.
debug-change-added = Line { $line } adds { $item } to { $variable }
debug-change-removed = Line { $line } removes { $item } from { $variable }
debug-change-set = Line { $line } sets { $place } to { $item }
debug-for-queen = { $change } for the queen on { $square }.
debug-for-none = { $change }.
debug-stays =
    { $refusedOn ->
        [0] When the call ends, this change has not been undone.
       *[other] This change is not undone, so line { $refusedOn } later rejects a safe square.
    }
debug-left = A queen is never removed.
debug-left-detail = At line { $line } the search has moved on, but the queen on { $square } is still there.

debug-attacked = A queen is placed on an attacked square.
debug-attacked-detail = Line { $line } continues with a queen on { $queen }, which shares { $way ->
        [row] a row
        [column] a column
       *[diagonal] a diagonal
    } with the one on { $attacker }.

debug-incomplete = A board is saved before it is full.
debug-incomplete-detail =
    { $line ->
        [0] The result has a board
       *[other] Line { $line } saves a board
    } with { $queens } of its { $n } queens.

debug-skipped = A safe square is skipped.
debug-skipped-detail =
    { $how ->
        [refused] Line { $line } rejects { $square }, though no queen attacks it.
        [notReached] By line { $line } the loop has ended without reaching { $square }.
        [notFollowed] Line { $line } puts a queen on { $square }, which is safe, but the search does not continue from there.
       *[notTaken] After line { $line } the search skips { $square }, though no queen attacks it.
    }

debug-format =
    { $problem ->
        [boardsWanted] The count is correct, but the problem asks for the boards.
        [countWanted] The boards are correct, but the problem asks for the count.
        [output] The search is correct, but the output is not what the judge expects.
       *[other] The boards are correct, but their format is not.
    }
debug-format-detail =
    { $problem ->
       *[rows] The first board is { $example }, but LeetCode expects a string of { $n } characters for each row, made of “Q” and “.”.
        [onlyPrinted] The answer is printed, but LeetCode expects the function to return it.
        [boardsWanted] It returns { $example } instead of a list of boards.
        [countWanted] It returns boards such as { $example } instead of a number.
    }

debug-other = This doesn’t match a common bug.
debug-other-detail =
    { $problem ->
        [noResult] It neither returns nor prints any board.
        [notReturned] It collects boards in { $variable }, but does not return them.
        [unreadable] Its result cannot be read as boards: { $text }.
        [wrongBoard] A board in its result is not a solution.
        [repeated] It gives one solution more than once.
        [lost] It finds a solution that is not in its result.
        [missing] A solution is missing from its result.
       *[wrongCount] Its result is { $text }.
    }
