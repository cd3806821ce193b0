use super::Keyword::*;
use super::Table;

pub const TABLE: Table = &[
    (
        NoSolution,
        "no solu*|no valid|no possible|no feasible|no answer*|no way*|no arrangement*|\
         no placement*|no configuration*|no result*|zero solutions|not exist*|doesn't exist*|\
         don't exist*|not possible|not solvable|not be solved|not be placed|cannot be solved|\
         cannot be placed|can't be solved|can't be placed|not find|couldn't find|cannot find a|\
         solution not found|not any solution*|not have a solution|not have any solution*|\
         isn't any solution*|aren't any solution*|impossible|unsolvable|unsat*|infeasible",
    ),
    (Solution, "solution|way|arrangement|configuration|case"),
    (
        Solutions,
        "solutions|solution(s)|solns|sols|ways|arrangements|configurations|boards|answers|\
         possibilities|combinations|results",
    ),
    (Total, "total|count|cnt|number|num|found|sum"),
    (
        Measure,
        "time*|runtime|elapsed|took|ms|s|sec|secs|second*|milli*|micro*|nano*|minute*|node*|steps|\
         calls|tried|tries|attempt*|iterations|generations|backtracks|conflict*|attacks|visited|\
         explored|checked|checks|moves|placed|states|permutations|comparisons|restarts|fitness|cost|\
         memory|mb|kb|bytes|code|seed|unique|fundamental|first|so far|partial solutions|testcases|test cases|threads",
    ),
    (Size, "n|size|dimension"),
    (Queens, "queen|queens"),
    (
        Expected,
        "expected|expected output|expected answer|expected result|correct output|correct answer:|\
         should be|known solutions|known total|known answer",
    ),
    (
        Output,
        "output|actual|got|received|answer|ans|result|res|returned|final|mine",
    ),
    (
        Start,
        "initial*|start:|start board|start state|start position|starting board|starting state|\
         starting position|starting configuration|before|empty board|random board|random state",
    ),
    (
        Progress,
        "debug|dbg|trace|try|trying|testing|checking|placing|place|putting|remov*|undo*|\
         backtrack|backtracking|exploring|visiting|entering|leaving|step|iter|iteration|\
         generation|attempt|current*|candidate|partial|depth|level|reject*|dead end",
    ),
    (
        Crash,
        "traceback|exception|error:|error[|runtime error|compile error|segmentation fault|segfault|\
         core dumped|stack overflow|panic*|terminate called|aborted|killed|limit exceeded|\
         keyboardinterrupt|assertion failed|fatal error|stack smashing|abort trap|bus error|sigsegv|\
         sigabrt|invalid pointer|double free|test failed|tests failed",
    ),
    (
        ExitCode,
        "exit code|exit status|exited with code|exited with status|with return value|process returned",
    ),
];
