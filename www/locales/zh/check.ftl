check-question = 你的程序答对了吗？
check-box = 你的答案
check-box-tab = 答案
check-placeholder =
    粘贴一个棋盘，或程序的全部输出。也可以拖入文件，例如全班的作业。

    { "[" }".Q..","...Q", …]
    { "[" }1, 3, 0, 2]
    b4 d3 a2 c1
check-open-folder = 打开文件夹
check-example = 试试示例
check-clear = 清除
check-undo = 撤销
check-resume = 检查
check-reading = 正在读取文本
check-excerpt = 共 { $count } 个字符，只显示一部分，但会全部检查。再次粘贴即可替换。
check-not-kept = 超过 { $count } 个字符的文本在刷新页面后不会保留。
check-show-line = 查看第 { $line } 行
check-show-board = 查看第 { $line } 行第 { $number } 个棋盘
check-transposed = 行列互换
check-other-base = 切换起始编号
check-other-marks = 互换皇后和禁用格
check-other-notation = 换一种表示法

check-want-open = 一个棋盘或全部
check-task-n = n = { $box }
check-task-size = 要求的棋盘大小
check-any-size = 不限
check-clues = 使用 { $n }×{ $n } 棋盘的固定和禁用条件（{ $count }）

check-files-tab = 文件
check-files = { $count } 个文件
check-grading = 正在检查文件
check-resume-grading = 全部检查
check-download-csv = 下载 CSV
check-close-files = 关闭
check-column-name = 文件
check-column-mark = 判定
check-column-reason = 原因
check-line = 第 { $line } 行：
check-sizes-differ = 这些答案的棋盘大小不一，已按各自的大小判定。设置 n 可指定统一的大小。
check-no-files = 该文件夹中没有文件。
check-too-many-files = 超过了每次 { $files } 个文件或 { $megabytes } MB 的上限。
check-choose-file = 选择一个文件，查看其中的棋盘。

check-done =
    { $want ->
       *[all] n = { $n } 的答案正确
        [count] n = { $n } 的解数正确
    }
check-not-done =
    { $want ->
       *[all] n = { $n } 的答案不正确
        [count] n = { $n } 的解数不正确
    }
check-judged-as =
    { $outcome ->
       *[correct] { $title }：正确
        [incorrect] { $title }：不正确
    }
check-unsure = 未判定
check-undecided = 未判定：n = { $n } 的结果尚未算出
check-character-lists = 棋盘全部正确，但 LeetCode 51 要求每行是一个字符串
check-sizes = 选择棋盘大小
check-solving = 正在求解
check-awaits-large = 没有可绘制的 { $n }×{ $n } 棋盘。
check-verdict = 判定
check-puzzle = 一道有 { $count } 个禁用格的题目
check-partial = 棋盘尚未放满，目前没有攻击
check-valid = 正确：皇后互不攻击
check-valid-as = 正确：第 { $number } 个解，共 { $total } 个
check-invalid = 不是解
check-uncounted = { $count } 个棋盘正确，解的总数未统计
check-correct = 是 LeetCode 51 在 n = { $n } 时的正确答案
check-incorrect = 不是 LeetCode 51 在 n = { $n } 时的正确答案
check-groups = 显示哪些棋盘
check-group =
    { $group ->
       *[right] <b>{ $count }</b> 正确
        [wrong] <b>{ $count }</b> 错误
        [repeated] <b>{ $count }</b> 重复
        [missing] <b>{ $count }</b> 遗漏
    }
check-count = 统计解数
check-counting = 正在统计解数
check-open-in = 转到{ $mode }
check-open-editor = 在编辑器中打开

check-invitation = 粘贴答案，看看哪些正确、错误、重复或遗漏。
check-no-boards =
    { $count ->
        [0] 没有棋盘。
       *[other] { check-puzzle }。
    }
check-solution = 一个解
check-solution-as = 第 { $number } 个解（共 { $total } 个）
check-right = 皇后互不攻击：这是{ $solution }。
check-repeated = 这是{ $solution }，已在文本第 { $line } 行出现过。
check-missing = 你的答案遗漏了{ $solution }。
check-spoken = { $first }。{ $second }

check-caption =
    { $group ->
       *[right] 正确棋盘 { $box } / { $total }
        [wrong] 错误棋盘 { $box } / { $total }
        [partial] 未放满的棋盘 { $box } / { $total }
        [repeated] 重复棋盘 { $box } / { $total }
        [missing] 遗漏棋盘 { $box } / { $total }
    }
check-missed =
    没有第 { $number } 个棋盘：{ $group ->
       *[right] 正确
        [wrong] 错误
        [repeated] 重复
        [missing] 遗漏
    }的棋盘共 { $total } 个。
check-first = 第一个棋盘
check-previous = 上一个棋盘
check-next = 下一个棋盘
check-last = 最后一个棋盘
check-speed = 速度（每秒棋盘数）
check-slider = 在所有棋盘中的位置
check-number = 棋盘序号
check-finding = 正在查找遗漏的棋盘
check-keys-tab = 从棋盘进入方格，用方向键选择
check-source =
    { $kind ->
        [log] 这是操作日志，不是答案。
       *[other] 这是程序，不是程序的输出。
    }
