## The `nqueens` command

command-help =
    Usage: nqueens check [--n N] [--want all|one|count] [--csv | --json] [FILE…]
           nqueens check --problem ID [--input INPUT] [--csv | --json] [FILE…]
           nqueens test [OPTION…] -- COMMAND [ARGUMENT…]

    check judges each file as an answer to the N-Queens problem, in any common notation.
    For a folder, it checks the files in it. With no FILE, or with -, it reads standard input.

    test runs COMMAND once for each of the problem's inputs, and judges what it prints.
    The input, which is usually n, goes to standard input. --n or --input tests only one.

      --n N         the board size, up to { $max } (default: detected from each file)
      --want all    every solution once, in any order (the default)
      --want one    any one solution
      --want count  the number of solutions
      --problem ID  judge as an online judge does, for
                    { $ids }
      --input INPUT that problem's input: the text itself, or a file that contains it
      --timeout S   for test, the limit on each run in seconds (default: { $seconds })
      --csv         print CSV, for a spreadsheet
      --json        print JSON
      --help        print this help

    Exit status: 0 if all answers are correct, 1 if some are not, 2 for a usage error.
command-wrong-call =
    nqueens: { $problem }
    For the options, run: nqueens --help
command-unknown = The command must be check or test.
command-no-files = There are no files to check.
command-two-formats = Choose either --csv or --json.
command-bad-want = --want must be all, one or count, not “{ $value }”.
command-two-tasks = Choose either --want or --problem.
command-bad-problem = --problem must be { $ids }, not “{ $value }”.
command-bad-n = { $option } must be a whole number from 1 to { $max }, not “{ $value }”.

## nqueens test

command-no-command = Put the command to test after --, as in: nqueens test -- python3 queens.py
command-bad-timeout = --timeout must be a number of seconds above 0 and up to { $max }, not “{ $value }”.
command-cannot-start =
    Could not start “{ $program }”: { $code ->
        [ENOENT] there is no such program. No shell is used, so give each argument separately
        [EACCES] it is not an executable file
       *[other] { $code }
    }.
command-input = input { $number }
command-running = Running test { $number } of { $count }
command-too-slow = It was stopped at the time limit of { $seconds } s, and no later input was tested.
command-too-much-output = It was stopped at the output limit of { $megabytes } MB, and no later input was tested.
command-exited = It exited with status { $status }.
command-killed = It was ended by the signal { $signal }.
command-error-text = It reported: { $text }
command-no-output = It printed nothing to standard output.
