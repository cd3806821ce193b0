search-start = <b>棋盘为空。</b>搜索从{ $row }开始，{ search-across }。
search-givens =
    { $pins ->
        [0] 禁用格
       *[other]
            { $blocks ->
                [0] 固定皇后
               *[other] 固定皇后和禁用格
            }
    }
search-start-given = <b>在给定{ search-givens }的条件下，</b>搜索从{ $row }开始，{ search-across }。
search-start-full = <b>每{ search-row }都有固定皇后，</b>无须再放置。
search-start-propagated = 第一步之前，<b>约束传播已排除 { $count } 个方格。</b>
search-starts-in = 搜索从{ $row }开始。
search-cannot-start = <b>搜索无法开始。</b>{ $reason }
exclusion-queen = <b>{ search-opening }受到攻击，</b>来自{ $attacker }的皇后。
exclusion-pin = <b>{ search-opening }受到攻击，</b>来自固定在{ $attacker }的皇后。
exclusion-blocked = <b>{ search-opening }已禁用，</b>不能放置皇后。
exclusion-row = <b>{ search-opening }已被排除：</b>皇后放在这里，会攻击{ $row }当时剩下的所有方格。
search-solution = <b>找到第 { $count } 个解：</b>每{ search-row }都有一个皇后，且互不攻击。
search-strikes = 它排除了 { $count } 个方格。
search-strikes-more = 它排除了 { $count } 个方格，约束传播又排除 { $more } 个。
search-runs-empty = { $row }已无格可选。
search-return = <b>{ $row }的调用返回 true，</b>其皇后留在{ $square }。
search-return-first = <b>搜索结束：</b>最初的调用（{ $row }）返回 true，所有皇后留在原位。
search-over = <b>搜索结束：</b>最后一个皇后已撤回，共找到 { $count } 个解。
search-ends = 搜索到此结束，共找到 { $count } 个解。
search-remove-after-solution = <b>撤回{ $square }的皇后</b>，继续寻找其他解。
search-remove = <b>撤回{ $square }的皇后</b>，因为它使{ $row }没有安全的方格。
search-remove-empty = <b>撤回{ $square }的皇后</b>，因为{ $row }已无格可选。
search-remove-given = <b>撤回{ $square }的皇后：</b>它与{ search-givens }一起，使{ $row }无格可选。
search-remove-exhausted = <b>撤回{ $square }的皇后</b>，因为{ $row }的所有选择都已试过。

search-without-clues = 未使用固定和禁用条件
search-endless = 步数太多，无法拖动
search-from-zero = 代码从 0 开始编号
two-notes = { $first } · { $second }

search-next-backtrack = 下一次回溯
search-next-solution = 下一个解
search-skip-subtree = 跳过子树
search-seeking-step = 正在运行到第 { $step } 步
search-seeking-nextBacktrack = 正在运行到下一次回溯
search-seeking-nextSolution = 正在运行到下一个解
search-seeking-node = 正在运行到搜索树的该位置

search-tools = 工具

variables = 变量
variables-stats = 放置 { $placed } · 拒绝 { $rejected } · 撤回 { $removed } · 解 { $solutions }
variables-pointed = 正指向{ $square }
variables-board-counts = 按棋盘从 1 开始的编号：{ $reason }
variables-no-choice = 无


compare = 对比
compare-title = 各算法在 { $n }×{ $n } 棋盘上的表现
compare-title-given = 各算法在当前固定和禁用条件下的表现
compare-measures = 条形图的指标
compare-nextSolution = 到第一个解
compare-end = 到结束
compare-tried = 尝试次数
compare-placed = 放置次数
compare-checks = 检查数
compare-tried-definition = <b>尝试次数</b>是拒绝与放置的次数之和。两栏相等，说明只尝试了可用的方格。
compare-placed-definition = <b>放置次数</b>包括后来被撤回的皇后。
compare-checks-definition = <b>检查数</b>是基本运算的次数：{ $kinds }。各种运算的耗时并不相同。
compare-cost = 这些算法都需要指数时间，而非 O(n²)：每个皇后须占用新的一{ search-column }，因此搜索树的叶节点数以 n! 为上界。标记数组占用 O(n) 空间。
compare-no-solution = 此棋盘无解。
compare-too-long = 超过 { $n }×{ $n } 时，完整搜索耗时过长，无法在此运行。
compare-run = 全部运行
compare-running = 运行中
