debug-right-all = n 从 { $from } 到 { $upTo } 全部正确。
debug-right-and = n 从 { $from } 到 { $upTo } 全部正确，取 { $last } 时也正确。
debug-right-one = n = { $n } 时正确。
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
debug-unjudged = 无法判定结果。
debug-too-large = 当 n = { $n } 时解太多，无法比对。
debug-no-size = 程序输出了一个数，但无法得知它对应哪个 n。
debug-limit =
    { $limit ->
       *[steps] 程序达到 { $amount } 步的上限，已被终止。
        [depth] 程序达到 { $amount } 层的调用深度上限，已被终止。
        [output] 程序达到 { $amount } MB 的输出上限，已被终止。
        [memory] 程序达到 { $amount } MB 的内存上限，已被终止。
        [time] 程序达到 { $amount } 秒的时间上限，已被终止。
    }
debug-stale = <b>程序已修改，请重新运行。</b>

debug-tally-wrong = 当 n = { $n } 时，结果错误。
debug-tally-count = 当 n = { $n } 时，统计出 { $found } 个解，应为 { $total } 个。
debug-tally-found = 当 n = { $n } 时，找到了 { $total } 个解中的 { $found } 个。
debug-tally-surplus = 当 n = { $n } 时，给出了 { $surplus } 个不该有的棋盘。

debug-syntax =
    { $line ->
        [0] 程序无法解析。
       *[other] 代码第 { $line } 行无法解析。
    }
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

debug-format = 棋盘正确，但格式不对。
debug-format-detail = 第一个棋盘是 { $example }，而 LeetCode 要求每行是由“Q”和“.”组成、长度为 { $n } 的字符串。
debug-format-printed = 程序只是输出了棋盘，而 LeetCode 要求函数返回它们。

debug-other = 不属于常见的错误原因。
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
