## Running a program.

debug-ready = Press Run to watch your code on the board.
debug-invitation =
    { $language ->
        [log] Paste the log of your program’s moves, and press Run.
       *[other] Paste your solution, and press Run.
    }
debug-invitation-any = Paste your program, its output or a log of its moves.
debug-try = Or try an example with a bug.
debug-program = Program
debug-editor =
    { $language ->
        [log] Your log
       *[other] Your program
    }
debug-placeholder =
    { $language ->
        [log] place 0 0 of 4 …  or one board after another
        [javascript] var solveNQueens = function (n) …  just as you would submit it
        [typescript] function solveNQueens(n: number) …  just as you would submit it
        [c] int main() …  just as you would submit it
       *[other] class Solution …  just as you would submit it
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
        [skeleton] Starter code
        [right] Correct solution
        [first] Find the bug, 1
        [second] Find the bug, 2
       *[third] Find the bug, 3
    }
debug-run = Run
debug-stop = Stop
debug-undo = Undo
debug-retry = Try again
debug-verdict = Verdict
debug-go-to-fault = Go to the bug
debug-go-to-effect = Show that step
debug-board = The board is read from { $variable }
debug-board-label = Variable that holds the board
debug-no-board = No variable looks like a board, so no queens are drawn.
debug-logging = Other languages
debug-logging-languages = Language of the print lines
debug-logging-hint = Add the first line where your code places a queen, and the second where it removes one. Run your program, and paste its output under Log.
debug-keys-run = Run
debug-keys-leave = Leave the editor
debug-missed = There is no step { $step }: this run ends at step { $last }.
move-previous = Previous move
move-next = Next move
move-speed = Speed, in moves per second

## Loading and running

debug-loading = Loading the editor
debug-fetching = Downloading { $name } (first run only)
debug-runtime =
    { $runtime ->
       *[python] Python
        [java] Java
        [c] the C and C++ compiler
    }
debug-compiling = Compiling
debug-to-grades = Back to the class’s files
debug-starting = Starting
debug-running =
    { $n ->
        [0] Running
       *[other] Running for n = { $n }
    }

## Why nothing was run

debug-abandoned = The run was canceled before it produced a result.
debug-empty = There is nothing to run yet. Paste a program, or choose an example.
debug-too-long = The text is longer than the limit of { $limit } characters.
debug-not-text = That file is empty, or is not text.
debug-one-file = The editor opens one file at a time.
debug-other-language = This language does not run here. Add the two print lines under “Other languages” to your program, and paste its log.
debug-needsDownload = C and C++ need a compiler, which is a { $megabytes } MB download. Your browser keeps it for next time.
debug-outOfMemory = This device ran out of memory. Your program is still here. Close other tabs and run it again, or use a computer.
debug-needsServer = Loading { $name } needs a web server, and this page was opened from a file. JavaScript and logs work here.
debug-runtimeMissing = Could not download { $name }. Check your connection, or copy the folder { $folder } to { $address }.
debug-runtimeBlocked = The browser blocked the files at { $address }, because their server sends no Access-Control-Allow-Origin (CORS) header.
debug-runtimeDamaged = Could not start { $name }, because one of its files is damaged or from another version ({ $cause }). Copy the folder { $folder } again.
debug-bad-size = The input to a function is n, a whole number from 1 to { $n }. Change the input, or clear it.
debug-noMoves = This log has no moves. It needs lines such as “place 0 2 of 4” and “remove 0 2 of 4”, or one board after another.
debug-tooLarge = Line { $line } of the log needs a board size outside the range 1×1 to { $n }×{ $n }.
debug-offBoard = Line { $line } of the log has a square outside the { $n }×{ $n } board.
debug-workerFailed = The program could not be started: { $cause }
debug-sandboxRefused = The browser refused to load { $address } in a frame. Serve that file without the { $header } header.
debug-sandboxMissing = The sandbox did not start. Copy nqueens-sandbox.html to { $address }, and allow it as a frame in the page’s Content-Security-Policy.
debug-addOnMissing = The editor could not be loaded. Check your connection, or copy nqueens-debug.js to { $address }.

## The current step

debug-waiting = Your program’s queens will move on this board.
debug-not-run = There is no recording for n = { $n }. Press Run to make one.
debug-own-size = This program or log uses a fixed board size of { $own }, not { $n }.
debug-step-start = The run for n = { $n } starts here.
debug-step-end =
    { $gives ->
        [value] The run ends, and returns { $result }.
       *[nothing] The run ends.
    }
debug-step-cut = The recording reached its limit here. The rest was not recorded.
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
debug-step-attacked = <b>A queen goes on { $square },</b> but the queen on { $attacker } attacks it.
debug-step-removed = The queen on { $square } is removed.
debug-step-changed = Several queens move in one step.
debug-step-solved = <b>A solution</b> is on the board.

## The step where a bug appears

debug-at-error = <b>The error happens here.</b>
debug-at-endless = <b>From here on, the program never finishes.</b>
debug-at-shared-rows = <b>One assignment placed all these queens.</b>
debug-at-not-copied = <b>The saved board just changed.</b> It used to include the faded queen.
debug-at-not-reset = <b>The second call starts here,</b> with data left over from the first call.
debug-at-never-called = <b>The run ends here,</b> and the search has not started.
debug-at-shared-variable = <b>This call ends,</b> and has changed its caller’s loop variable.
debug-at-same-row = <b>This call is for the same row</b> as its caller.
debug-at-off-board = <b>This call continues with a queen that is off the board.</b>
debug-at-not-undone = <b>This call ends with { $variable } changed,</b> so its caller sees the change.
debug-at-left = <b>A second queen on the same line:</b> the first was never removed.
debug-at-incomplete = <b>This board is saved</b> before it is full.
debug-at-format = <b>The search is correct,</b> but the result is not in the required format.
debug-at-skipped =
    { $how ->
        [refused] <b>Your code rejects { $square },</b>
        [notFollowed] <b>Your code does not continue from { $square },</b>
       *[other] <b>Your code never uses { $square },</b>
    } but no queen attacks it, and it leads to a solution.
debug-at-other =
    { $problem ->
        [wrongBoard] <b>This board is in the result,</b> but it is not a solution.
        [repeated] <b>This board is in the result twice.</b>
        [lost] <b>This solution is on the board,</b> but not in the result.
        [missing] <b>This solution is missing</b> from the result.
       *[other] <b>The run ends here,</b> without the correct result.
    }
