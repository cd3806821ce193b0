debug-ready = 按“运行”，在棋盘上观看运行过程。
debug-invitation =
    { $language ->
        [log] 粘贴程序的操作日志，然后按“运行”。
       *[other] 粘贴你的代码，然后按“运行”。
    }
debug-invitation-any = 粘贴你的程序、程序的输出或走子日志。
debug-try = 也可以试试有错误的示例。
debug-program = 程序
debug-editor =
    { $language ->
        [log] 你的日志
       *[other] 你的程序
    }
debug-placeholder =
    { $language ->
        [log] place 0 0 of 4 …  或逐个列出棋盘
        [javascript] var solveNQueens = function (n) …  与提交时的代码一样
        [typescript] function solveNQueens(n: number) …  与提交时的代码一样
        [c] int main() …  与提交时的代码一样
       *[other] class Solution …  与提交时的代码一样
    }
debug-automatic = 自动
debug-assumed = 自动：{ $title }
debug-entry = 入口
debug-whole-script = 整个脚本
debug-optional = 可选
debug-call-stack = 调用栈
debug-examples = 示例
debug-example =
    { $name ->
        [skeleton] 初始代码
        [right] 正确示例
        [first] 找错误 1
        [second] 找错误 2
       *[third] 找错误 3
    }
debug-run = 运行
debug-stop = 停止
debug-undo = 撤销
debug-retry = 重试
debug-verdict = 判定
debug-go-to-fault = 转到出错处
debug-go-to-effect = 查看那一步
debug-board = 棋盘读取自 { $variable }
debug-board-label = 保存棋盘的变量
debug-no-board = 没有找到像棋盘的变量，因此不绘制皇后。
debug-logging = 其他语言
debug-logging-languages = 输出语句的语言
debug-logging-hint = 把第一条语句加在放置皇后处，第二条加在撤回皇后处。运行程序，再把输出粘贴到“日志”中。
debug-keys-run = 运行
debug-keys-leave = 离开编辑器
debug-missed = 没有第 { $step } 步：本次运行在第 { $last } 步结束。
move-previous = 上一个操作
move-next = 下一个操作
move-speed = 速度（每秒操作数）

debug-loading = 正在加载编辑器
debug-fetching = 正在加载 { $name }（仅首次运行需要）
debug-runtime =
    { $runtime ->
       *[python] Python
        [java] Java
        [c] C 和 C++ 编译器
    }
debug-compiling = 正在编译
debug-to-grades = 返回全班文件
debug-starting = 正在启动
debug-running =
    { $n ->
        [0] 正在运行
       *[other] 正在运行 n = { $n }
    }

debug-abandoned = 运行在得出结果前已取消。
debug-empty = 还没有可运行的内容。请粘贴程序或选择示例。
debug-too-long = 内容超过了 { $limit } 个字符的上限。
debug-not-text = 该文件为空，或不是文本文件。
debug-one-file = 编辑器一次只能打开一个文件。
debug-other-language = 这种语言无法在这里运行。请在程序中加入“其他语言”中的两行输出语句，然后粘贴日志。
debug-needsDownload = C 和 C++ 需要编译器，下载大小为 { $megabytes } MB。浏览器会保存它，下次无需再下载。
debug-outOfMemory = 这台设备内存不足。你的程序仍在这里。请关闭其他标签页后重新运行，或改用电脑。
debug-needsServer = 加载 { $name } 需要 Web 服务器，而本页面是从文件打开的。JavaScript 和日志仍可使用。
debug-runtimeMissing = 无法加载 { $name }。请检查网络连接，或把 { $folder } 文件夹复制到 { $address }。
debug-runtimeBlocked = 浏览器拒绝了 { $address } 处的文件，因为服务器没有发送 Access-Control-Allow-Origin（CORS）响应头。
debug-runtimeDamaged = { $name } 无法启动，因为某个文件已损坏或属于其他版本（{ $cause }）。请重新复制 { $folder } 文件夹。
debug-bad-size = 函数的输入是 n，即 1 到 { $n } 的整数。请修改或清空输入。
debug-workerFailed = 程序无法启动：{ $cause }
debug-sandboxRefused = 浏览器拒绝在框架中加载 { $address }。提供该文件时请去掉 { $header } 响应头。
debug-noMoves = 日志中没有操作。日志应包含“place 0 2 of 4”和“remove 0 2 of 4”这样的行，或依次列出各个棋盘。
debug-tooLarge = 日志第 { $line } 行所需的棋盘不在 1×1 到 { $n }×{ $n } 的范围内。
debug-offBoard = 日志第 { $line } 行的位置超出了 { $n }×{ $n } 的棋盘。
debug-sandboxMissing = 沙箱未能启动。请把 nqueens-sandbox.html 复制到 { $address }，并在页面的 Content-Security-Policy 中允许嵌入它。
debug-addOnMissing = 无法加载编辑器。请检查网络连接，或把 nqueens-debug.js 复制到 { $address }。

debug-waiting = 你的程序放置的皇后将显示在这个棋盘上。
debug-not-run = 没有 n = { $n } 的记录。请按“运行”生成记录。
debug-own-size = 该程序或日志的棋盘大小固定为 { $own }，而不是 { $n }。
debug-step-start = n = { $n } 的运行从这里开始。
debug-step-end =
    { $gives ->
        [value] 运行结束，返回 { $result }。
       *[nothing] 运行结束。
    }
debug-step-cut = 记录到此已满，之后的运行未被记录。
debug-step-call = 开始新的调用：{ $call }。
debug-step-return =
    { $gives ->
        [value] { $call } 返回 { $result }。
       *[nothing] { $call } 返回。
    }
debug-step-line = 执行代码第 { $line } 行。
debug-step-prints = 代码第 { $line } 行产生输出。
debug-step-sets = 执行代码第 { $line } 行后，{ $variable } 为 { $value }。
debug-step-placed = <b>在{ $square }放置皇后。</b>
debug-step-completed = <b>得到一个解，</b>最后一个皇后在{ $square }。
debug-step-attacked = <b>在{ $square }放置皇后，</b>但它受到{ $attacker }的皇后攻击。
debug-step-removed = 撤回{ $square }的皇后。
debug-step-changed = 多个皇后同时移动。
debug-step-solved = 棋盘上是<b>一个解</b>。

debug-at-error = <b>错误发生在这里。</b>
debug-at-endless = <b>从这里起，程序无法结束。</b>
debug-at-shared-rows = <b>一次赋值就产生了所有这些皇后。</b>
debug-at-not-copied = <b>已保存的棋盘刚被改动。</b>浅色的皇后原本在其中。
debug-at-not-reset = <b>第二次调用从这里开始，</b>还带着第一次调用留下的数据。
debug-at-never-called = <b>运行到此结束，</b>而搜索还没有开始。
debug-at-shared-variable = <b>这次调用结束时，</b>已经改变了调用者的循环变量。
debug-at-same-row = <b>这次调用处理的行</b>与调用者相同。
debug-at-off-board = <b>有皇后位于棋盘之外，这次调用却仍在继续。</b>
debug-at-not-undone = <b>本次调用结束时 { $variable } 没有恢复，</b>调用者将沿用改动后的值。
debug-at-left = <b>同一条线上出现了第二个皇后：</b>第一个始终没有撤回。
debug-at-incomplete = <b>这个棋盘被保存了，</b>但它还没放满。
debug-at-format = <b>搜索是正确的，</b>但结果的格式不符合要求。
debug-at-skipped =
    { $how ->
        [refused] <b>你的代码拒绝了{ $square }，</b>
        [notFollowed] <b>你的代码没有从{ $square }继续搜索，</b>
       *[other] <b>你的代码从未选择{ $square }，</b>
    }但该格不受任何皇后攻击，而且能通向一个解。
debug-at-other =
    { $problem ->
        [wrongBoard] <b>这个棋盘在结果中，</b>但它不是解。
        [repeated] <b>这个棋盘在结果中出现了两次。</b>
        [lost] <b>这个解出现在棋盘上，</b>却不在结果中。
        [missing] 结果中<b>遗漏了这个解</b>。
       *[other] <b>运行到此结束，</b>没有得到正确结果。
    }
