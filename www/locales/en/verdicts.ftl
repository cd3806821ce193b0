## Squares, in the numbering of the board's labels or of a checked text


## What is wrong with one board

fault-empty-rows =
    { $labels ->
        [chess]
            { $count ->
                [one] There is no queen in rank { $rows }.
               *[other] There is no queen in ranks { $rows }.
            }
       *[other]
            { $count ->
                [one] There is no queen in row { $rows }.
               *[other] There is no queen in rows { $rows }.
            }
    }
fault-many-empty-rows = { $count } rows have no queen.
fault-on-blocked = The queen on { $square } is on a blocked square.
fault-missed-pin = The pinned queen on { $square } is missing.

## Why an answer is correct or incorrect

ruling-allSolutions =
    { $total ->
        [one] It has the only solution.
       *[other] It has all { $total } solutions, with no duplicates.
    }
ruling-oneSolution =
    { $right ->
        [one] It is a solution for n = { $n }.
       *[other] All its boards are solutions for n = { $n }.
    }
ruling-rightCount = The count is { $count }.
ruling-rightlyNone = It gives no solution, which is correct: there is none.
ruling-otherSize = It is for { $n }×{ $n }, but the task is for { $wanted }×{ $wanted }.
ruling-unexplained = Line { $line } looks like a board, but could not be read with the rest. Correct or remove it.
ruling-onlyPuzzle = It describes a puzzle, but gives no answer.
ruling-wrongBoards =
    { $count ->
        [one] { $count } of its { $boards } boards is wrong, on line { $line }.
       *[other] { $count } of its { $boards } boards are wrong, first on line { $line }.
    }
ruling-wronglyNone =
    { $total ->
        [unknown] It gives no solution, but there is one.
        [one] It gives no solution, but there is one.
       *[other] It gives no solution, but there are { $total }.
    }
ruling-missing =
    { $total ->
        [unknown] It has { $right } of the solutions. There are too many to list them all.
       *[other] It has { $right } of the { $total } solutions.
    }
ruling-repeated =
    { $repeated ->
        [one] One of its boards appears twice.
       *[other] { $repeated } of its boards repeat earlier ones.
    }
ruling-wrongCount = It gives { $count }, but the correct count is { $total }.
ruling-accepted = It matches the expected output.
ruling-crashed = The program stopped with an error on line { $line } of the text, and gave no answer.
ruling-wrongFormat = The boards are correct, but LeetCode expects each board as a list of strings such as “.Q..”.
ruling-wrongOutput = It does not match the expected output.
ruling-wrongSpacing = The numbers are correct, but the judge also compares spaces and blank lines.
ruling-line =
    { $kind ->
       *[different] Line { $line } should be “{ $expected }”, but is “{ $actual }”.
        [missing] Line { $line } should be “{ $expected }”, but is empty.
        [extra] Line { $line } should be empty, but is “{ $actual }”.
    }
ruling-program = This is source code. Run it, and check its output.
ruling-onlySteps = The search is correct and reaches every solution, but the text has no final answer. Add the program’s result.
ruling-doubtful = No valid board or count was recognized, so the text may use a notation that we can’t read. Choose the problem, or print each board as rows of Q and dots.
ruling-otherBoards = The answer is there, but line { $line } has another board that may be a starting board or debug output. Remove it if it is not part of the answer.
ruling-otherProblem = The text seems to answer another problem. Choose the problem to get a verdict.
ruling-sample = It lists { $right } of the solutions and gives the correct total, { $count }. Choose the problem to say whether all boards are required.
ruling-contradiction = The boards are correct, but the text also says that there are { $count } solutions. Correct or remove that line.
ruling-unclearSize = The answer is correct for n = { $n }, but the text mentions another size. Set n to get a verdict.
ruling-rightButCrashed = The answer is there, but line { $line } of the text shows an error. Fix the error, and check the output again.
ruling-extraOutput = The expected output is there, among other lines. A judge rejects them if your program printed them. Remove them, and check again.
ruling-needsInput = The expected output depends on the input. Enter the input that your program was given.
ruling-needsTotal = the solutions for n = { $n } take too long to count
ruling-needsSolvability = it takes too long to find out whether this puzzle has a solution

## Common bugs. Each message describes the symptom, then the cause.

bug-all-the-same = Every board is the same. Save a copy of the board, because the search keeps changing the original.
bug-rising-unchecked = Every attack runs along a / diagonal, where row + column is equal: your test misses these.
bug-falling-unchecked = Every attack runs along a \ diagonal, where row − column is equal: your test misses these.
bug-diagonals-unchecked = Rows and columns are correct, but your test misses attacks along both diagonals.
bug-columns-unchecked = Every attack runs along a column: your test misses these.
bug-stopped-at-first = This is the first solution. If your program should list them all, it stops too early: save each solution, then backtrack.
bug-mirrors-missing = The missing boards are mirror images of yours. If you search half of the first row, add each mirror image.
bug-only-fundamental = You have only one solution from each family. Rotations and mirror images count as different solutions.
bug-previous-row-unchecked = Every attack is between adjacent rows: your test skips the queen that was placed just before.
bug-only-previous-row-checked = Every attack runs along a diagonal, and none is between adjacent rows: your diagonal test looks at the previous row only.
bug-last-row-empty = The last row is empty on every board: it is printed before its queen is placed, or a loop stops one row early.

## Many files

grade-mark =
    { $mark ->
       *[correct] Correct
        [incorrect] Incorrect
        [unjudged] Not judged
    }
grade-summary = { $correct } of { $count } correct

## The problem that an answer is judged against

problem-label = Problem
problem-want =
    { $want ->
       *[all] All solutions
        [one] Any one solution
        [count] The number of solutions
    }
problem-input = Input
problem-expected = Expected output
problem-actual = Your output
problem-nothing = (nothing)
problem-suggested = This looks like { $title }.
problem-judge-as = Judge it as { $title }
download-and-run = Download and run

check-private = A student’s file stays on your computer, so the link does not include it.
