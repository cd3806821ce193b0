## The Your code mode. $language is python, javascript or log.

debug-ready = Press Run, and watch it on the board.
debug-invitation =
    { $language ->
        [log] Paste the log of your program’s moves, and press Run.
       *[other] Paste your solution, and press Run.
    }
debug-try = Or try one with a bug.
debug-program = Program
debug-editor =
    { $language ->
        [log] Your log
       *[other] Your program
    }
debug-placeholder =
    { $language ->
        [python] class Solution: …  just as you would submit it
        [javascript] var solveNQueens = function (n) …  just as you would submit it
        [typescript] function solveNQueens(n: number) …  just as you would submit it
       *[log] place 0 0 of 4 …  or one board after another
    }
debug-automatic = Automatic
debug-assumed = Automatic: { $title }
debug-entry = Entry point
debug-whole-script = The whole script
debug-optional = optional
debug-call-stack = the call stack
debug-examples = Examples
debug-example =
    { $name ->
        [skeleton] An empty skeleton
        [right] A right one
        [first] Find the bug, 1
        [second] Find the bug, 2
       *[third] Find the bug, 3
    }
debug-run = Run
debug-stop = Stop
debug-undo = Undo
debug-retry = Try again
debug-verdict = Verdict
debug-go-to-fault = Go to the fault
debug-go-to-effect = Show that step
debug-board = The board is read from { $variable }
debug-board-label = Variable that holds the board
debug-no-board = No variable looks like a board, so no queens are drawn.
debug-logging = Other languages
debug-logging-languages = Language of the print lines
debug-logging-hint = Put the first line where a queen is placed, and the second where she is taken back. Run your program, and paste what it prints under Log.
debug-keys-run = Run
debug-keys-leave = Out of the editor
debug-missed = There is no step { $step }: this run ends at step { $last }.
move-previous = Previous move
move-next = Next move
move-speed = Speed, in moves a second

## While it loads and runs

debug-loading = Fetching the editor
debug-fetching = Fetching Python, for the first run only
debug-starting = Starting
debug-running =
    { $n ->
        [0] Running
       *[other] Running for n = { $n }
    }

## Why nothing was run

debug-abandoned = The run was given up before it had a result.
debug-empty = There is nothing to run yet. Paste a program, or choose an example.
debug-too-long = That is longer than the limit of { $limit } characters.
debug-not-text = That file is empty, or is not text.
debug-compiled = Only Python, JavaScript and TypeScript run here. For this program, add the two print lines under “Other languages”, and paste its log.
debug-bad-size = A function’s input is its n, a whole number from 1 to { $n }. Change the input, or clear it.
debug-noMoves = This log has no moves. It needs lines such as “place 0 2 of 4” and “remove 0 2 of 4”, or one board after another.
debug-tooLarge = Line { $line } of the log needs a board that is not from 1×1 to { $n }×{ $n }.
debug-offBoard = Line { $line } of the log is off its { $n }×{ $n } board.
debug-pythonNeedsServer = Python needs a web server, and this page was opened from a file. JavaScript and logs work here.
debug-pythonMissing = Python could not be fetched. Check the connection, or copy the folder nqueens-python to { $address }.
debug-pythonBlocked = The browser refused Python’s files at { $address }, because their server sends no Access-Control-Allow-Origin (CORS) header.
debug-pythonDamaged = Python could not start, because one of its files is damaged or from another version ({ $cause }). Copy the folder nqueens-python again.
debug-workerFailed = The program could not be started: { $cause }
debug-sandboxRefused = The browser refused to load { $address } in a frame. Serve that file without the { $header } header.
debug-sandboxMissing = The sandbox did not start. Copy nqueens-sandbox.html to { $address }, and let the page’s policy frame it.
debug-addOnMissing = The editor could not be fetched. Check the connection, or copy nqueens-debug.js to { $address }.

## The step on show

debug-waiting = Your program’s queens will move on this board.
debug-not-run = There is no recording for n = { $n }. Press Run to make one.
debug-own-size = This one has its own size, which is { $own } and not { $n }.
debug-step-start = The run for n = { $n } starts here.
debug-step-end =
    { $gives ->
        [value] The run ends, and returns { $result }.
       *[nothing] The run ends.
    }
debug-step-cut = The recording is full here. The run went on without it.
debug-step-call = A new call begins: { $call }.
debug-step-return =
    { $gives ->
        [value] { $call } returns { $result }.
       *[nothing] { $call } returns.
    }
debug-step-line = Line { $line } runs.
debug-step-prints = Line { $line } prints.
debug-step-sets = After line { $line }, { $variable } is { $value }.
debug-step-placed = <b>A queen goes on { $square }.</b>
debug-step-completed = <b>A solution,</b> with the last queen on { $square }.
debug-step-attacked = <b>A queen goes on { $square },</b> where the one on { $attacker } attacks her.
debug-step-removed = The queen on { $square } is taken back.
debug-step-changed = Several queens move at once.
debug-step-solved = <b>A solution</b> is on the board.

## The step of a fault

debug-at-error = <b>The error stops the program here.</b>
debug-at-endless = <b>From here on it does not come to an end.</b>
debug-at-shared-rows = <b>One assignment has made all these queens.</b>
debug-at-not-copied = <b>The stored board has just changed.</b> The faint queen was in it.
debug-at-not-reset = <b>The second call starts here,</b> with what the first one left behind.
debug-at-never-called = <b>The run ends here,</b> and the search has not started.
debug-at-shared-variable = <b>This call ends,</b> and has changed its caller’s loop variable.
debug-at-same-row = <b>This call is for the same row</b> as its caller.
debug-at-off-board = <b>This call goes on from a queen that is off the board.</b>
debug-at-not-undone = <b>This call ends with { $variable } changed,</b> and its caller goes on with that.
debug-at-left = <b>A second queen in one line:</b> the first was never taken back.
debug-at-incomplete = <b>This board is stored,</b> though it is not full.
debug-at-format = <b>The search is right,</b> but the result is not in the required format.
debug-at-skipped =
    { $how ->
        [refused] <b>Your code refuses { $square },</b>
        [notFollowed] <b>Your code goes no further from { $square },</b>
       *[other] <b>Your code never takes { $square },</b>
    } but no queen attacks it, and it leads to a solution.
debug-at-other =
    { $problem ->
        [wrongBoard] <b>This board is in the result,</b> and is no solution.
        [repeated] <b>This board is in the result twice.</b>
        [lost] <b>This solution is on the board,</b> but not in the result.
        [missing] <b>This solution is missing</b> from the result.
       *[other] <b>The run ends here,</b> without the right result.
    }
