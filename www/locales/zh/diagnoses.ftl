debug-right-all = n 从 { $from } 到 { $upTo } 全部正确。
debug-right-and = n 从 { $from } 到 { $upTo } 全部正确，取 { $last } 时也正确。
debug-right-one = n = { $n } 时正确。
debug-right-tests = 全部 { $passed } 个测试输入都正确。
debug-judged-as = 按 { $title } 判定。
debug-first-only = 按“任意一个解”判定。如果程序应该列出所有解，请选择那道题目。
debug-right-gives =
    { $sizes ->
        [1] 程序
       *[other] 当 n = { $n } 时，程序
    }{ $found ->
        [0] 判断出无解。
        [1] 找到了一个解。
       *[other]
            { $kind ->
                [rightCount] 统计出 { $found } 个解。
               *[other] 找到了全部 { $found } 个解。
            }
    }
debug-ours = 它放置了 <b>{ $placements }</b> 次皇后，内置算法则为：{ $ours }。
debug-ours-one = { $algorithm } { $count } 次

debug-stopped = 已在 n = { $n } 时停止。
debug-kept = 此前的运行过程已记录。
debug-right-so-far = 当 n = { $sizes } 时结果正确。
debug-gave-up = 未发现错误，但 n = { $n } 时没有运行完。
debug-log-cut = 未发现错误，但日志提前结束了。
debug-log-cut-detail = 当 n = { $n } 时，日志中找到了 { $found } 个解。
debug-unjudged = 未判定。
debug-unsupported =
    { $line ->
        [0] 程序需要
       *[other] 第 { $line } 行需要
    } { $feature }，但这里不支持。这是本网站的限制，不是你的代码有错。请在你的电脑上运行程序，再把输出粘贴到“检查我的代码”中。
debug-unclear =
    当 n = { $n } 时，{ $ruling ->
        [needsTotal] 解太多，无法比较。请用更小的棋盘运行。
        [contradiction] 它给出了正确答案，但还给出了另一个不一致的结果。请让两者一致，或删除其中一个。
        [onlySteps] 输出显示搜索正确，但没有最终答案。请输出或返回结果。
        [rightButCrashed] 它给出了正确答案，但也输出了一个错误。
       *[other] 无法把答案和其他输出区分开。请选择题目，或只输出答案。
    }
debug-no-function = { $title } 会调用名为 { $name } 的函数，但程序中没有。请选择其他入口或其他题目。
debug-doubt-noEntry = 没有找到能对给定 n 求解 N 皇后的函数。请选择入口，或加上一次输出答案的调用。
debug-doubt-needsInput = 程序读取的似乎不只是 n。请选择题目，或填写它的输入。
debug-doubt-noAnswer = 当 n = { $n } 时，它既没有返回也没有输出答案。请返回或输出结果，或选择其他入口。
debug-doubt-unreadable = 当 n = { $n } 时，没有在结果中识别出棋盘或解数。请选择题目，或把每个棋盘写成由 Q 和点组成的行。
debug-doubt-noSize = 无法确定棋盘的大小。请选择题目，或从输入中读取 n。
debug-doubt-someSolutions = 当 n = { $n } 时，它给出了一部分解，没有错误的棋盘。请选择题目，以确定是否需要所有解。
debug-doubt-smallBoard = 它只在很小的棋盘（n = { $n }）上出错。如果程序需要支持这个大小，请选择题目。
debug-doubt-random = 当 n = { $n } 时，这个随机搜索没有给出解，正确的程序也可能如此。请再运行一次。
debug-doubt-maybeLeetCode = 解都正确，但 LeetCode 不会接受这个函数。请选择它对应的题目。
debug-search-right = 搜索是正确的。
debug-log-no-result = 移动日志不包含程序的结果。请在日志后加上结果，以便判定。
debug-limit =
    { $limit ->
       *[steps] 程序达到 { $amount } 步的上限，已被终止。
        [depth] 程序达到 { $amount } 层的调用深度上限，已被终止。
        [output] 程序达到 { $amount } MB 的输出上限，已被终止。
        [memory] 程序达到 { $amount } MB 的内存上限，已被终止。
        [time] 程序达到 { $amount } 秒的时间上限，已被终止。
    }
debug-stale = <b>程序或题目已更改，请重新运行。</b>

debug-tally-wrong = 当 n = { $n } 时，结果错误。
debug-tally-count = 当 n = { $n } 时，统计出 { $found } 个解，应为 { $total } 个。
debug-tally-found = 当 n = { $n } 时，找到了 { $total } 个解中的 { $found } 个。
debug-tally-surplus = 当 n = { $n } 时，给出了 { $surplus } 个不该有的棋盘。

debug-syntax =
    { $line ->
        [0] 程序有语法错误。
       *[other] 代码第 { $line } 行有语法错误。
    }
debug-compile-error =
    { $line ->
        [0] 程序无法编译。
       *[other] 代码第 { $line } 行无法编译。
    }
debug-undefined = 当 n = { $n } 时结果错误，原因是第 { $line } 行出错。
debug-warning = <b>第 { $line } 行警告：</b>{ $text }。这是未定义行为，在其他电脑或评测系统上可能出错。
debug-speed = <b>速度：</b>当 n = { $n } 时，回溯每检查一个方格，它要执行 { $theirs } 行代码。我们的三个标记数组执行 { $ours } 行。
debug-speed-constant = 这个数不随 n 增长。不过，查找或复制列表的那行代码仍会变慢；如果超时，先检查这类代码。位掩码是最快的判断方法。
debug-speed-grows = 这个数随 n 增长：n = { $n } 时为 { $lines }。估计 n = { $largerN } 时至少为 { $estimate }，是我们的 { $times } 倍。
debug-speed-advice = 如果超时，请在深入下一层之前就拒绝受攻击的方格，并用列和两条对角线的标记数组一步完成判断。
debug-error =
    { $line ->
        [0] 当 n = { $n } 时，程序出错停止。
       *[other] 当 n = { $n } 时，程序在代码第 { $line } 行出错停止。
    }
debug-error-detail = { $text }

debug-endless =
    { $limit ->
        [depth] 当 n = { $n } 时，递归无法终止。
        [output] 当 n = { $n } 时，输出过多。
        [memory] 当 n = { $n } 时，内存耗尽。
       *[other] 当 n = { $n } 时，程序无法结束。
    }
debug-endless-detail =
    { $limit ->
        [depth] 代码第 { $line } 行反复调用 { $function }，始终没有终止。
        [output]
            { $lines ->
                [1] 程序仍在代码第 { $line } 行不断输出。
               *[other] 程序仍在代码第 { $line } 至 { $lastLine } 行不断输出。
            }
       *[other]
            { $lines ->
                [1] 程序卡在代码第 { $line } 行。
               *[other] 程序无法跳出代码第 { $line } 至 { $lastLine } 行。
            }
    }

debug-shared-rows = { $variable } 的各行是同一个列表。
debug-shared-rows-detail = 代码第 { $madeOn } 行重复引用了同一个列表而没有复制，所以代码第 { $line } 行一次放下了 { $queens } 个皇后。

debug-not-copied = 保存的是棋盘本身，而不是副本。
debug-not-copied-detail = 代码第 { $line } 行把棋盘加入 { $variable } 时它还是正确的，但随后代码第 { $changedOn } 行把已保存的棋盘也改了。
debug-not-reset = { $variable } 在两次调用之间没有重置。
debug-not-reset-unnamed = 有数据在两次调用之间没有重置。
debug-not-reset-detail = 只调用一次时，函数对 n = { $n } 是正确的，但在 n = { $earlier } 的调用之后就错了。LeetCode 在同一个进程中运行所有测试，所以请在函数内部创建或清空结果。
debug-never-called = { $variable } 从未被调用。
debug-never-called-detail = 第 { $line } 行定义了 { $variable }，但没有代码启动搜索。
debug-shared-variable = 所有调用共用循环变量 { $variable }。
debug-shared-variable-detail = 调用者还在第 { $line } 行的循环中时，被调用的函数改变了 { $variable }。请在函数内部声明它。
debug-same-row = 递归调用没有推进 { $variable }。
debug-same-row-detail = 第 { $line } 行原样传递 { $variable }，所以搜索永远到不了下一行。
debug-off-board = 有皇后被放到了棋盘之外。
debug-off-board-detail = 第 { $line } 行的循环多执行了一次：放置第 { $queens } 个皇后时 { $variable } = { $value }，超出了 { $n }×{ $n } 的棋盘。

debug-not-undone = { $variable } 修改后没有恢复。
debug-change-added = 代码第 { $line } 行把 { $item } 加入了 { $variable }
debug-change-removed = 代码第 { $line } 行从 { $variable } 中移除了 { $item }
debug-change-set = 代码第 { $line } 行把 { $place } 设为 { $item }
debug-for-queen = 处理{ $square }的皇后时，{ $change }。
debug-for-none = { $change }。
debug-stays =
    { $refusedOn ->
        [0] 调用结束时，这一修改仍未撤销。
       *[other] 这一修改没有撤销，后来代码第 { $refusedOn } 行拒绝了一个安全的方格。
    }
debug-left = 有一个皇后始终没有撤回。
debug-left-detail = 执行到代码第 { $line } 行时，搜索已转向别处，但{ $square }的皇后还在。

debug-attacked = 皇后被放在了受攻击的方格上。
debug-attacked-detail = 代码第 { $line } 行保留{ $queen }的皇后继续搜索，但它与{ $attacker }的皇后在{ $way ->
        [row] 同一行
        [column] 同一列
       *[diagonal] 同一对角线上
    }。

debug-incomplete = 棋盘还没放满就被保存了。
debug-incomplete-detail =
    { $line ->
        [0] 结果中有一个棋盘
       *[other] 代码第 { $line } 行保存的棋盘
    }只有 { $queens } 个皇后，应有 { $n } 个。

debug-skipped = 跳过了一个安全的方格。
debug-skipped-detail =
    { $how ->
        [refused] 代码第 { $line } 行拒绝了{ $square }，但该格不受任何皇后攻击。
        [notReached] 执行到代码第 { $line } 行时循环已结束，却从未尝试{ $square }。
        [notFollowed] 代码第 { $line } 行在{ $square }放置了皇后，该格是安全的，但没有由此继续递归。
       *[notTaken] 代码第 { $line } 行之后，搜索略过了{ $square }，但该格不受任何皇后攻击。
    }

debug-format =
    { $problem ->
        [boardsWanted] 解数正确，但题目要求的是棋盘。
        [countWanted] 棋盘正确，但题目要求的是解的个数。
        [output] 搜索正确，但输出与评测系统的预期不符。
       *[other] 棋盘正确，但格式不对。
    }
debug-format-detail =
    { $problem ->
       *[rows] 第一个棋盘是 { $example }，而 LeetCode 要求每行是由“Q”和“.”组成的 { $n } 个字符的字符串。
        [onlyPrinted] 答案只是被输出了，而 LeetCode 的函数必须返回它。
        [boardsWanted] 它返回的是 { $example }，而不是棋盘列表。
        [countWanted] 它返回的是 { $example } 这样的棋盘，而不是一个数。
    }

debug-other = 这不属于常见的错误。
debug-other-detail =
    { $problem ->
        [noResult] 程序既没有返回也没有输出任何棋盘。
        [notReturned] 程序把棋盘收集在 { $variable } 中，但没有返回。
        [unreadable] 结果无法识别为棋盘：{ $text }。
        [wrongBoard] 结果中有一个棋盘不是解。
        [repeated] 同一个解给出了不止一次。
        [lost] 程序找到了一个解，却没有放入结果。
        [missing] 结果中遗漏了一个解。
       *[wrongCount] 程序的结果是 { $text }。
    }
