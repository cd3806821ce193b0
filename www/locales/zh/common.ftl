page-title = N 皇后
modes-label = 模式
mode-spoken = { $mode }模式
mode-solutions = 浏览解
mode-search = 回溯
mode-local = 局部搜索
mode-debug = 程序
mode-play = 摆棋
mode-check = 输出
mode-checking = 检查我的代码
read-as = 识别为
more-options = 更多选项
invitation-learn = 学习解法
invitation-learn-about = 十分钟写出求解程序
invitation-check-about = 运行你的程序，找出错误
invitation-play = 自己试一试
invitation-play-about = 从四个皇后开始
next = 下一个
open-files = 打开文件
size-unit =
    { $n ->
       *[other] 个皇后
    }
size-label = 棋盘大小
size-smaller = 减小棋盘
size-larger = 增大棋盘
size-elsewhere = 用{ $mode }求 n = { $n } 的一个解
dialog-export = 导出
dialog-share = 分享
dialog-keys = 按键
dialog-more = 更多
dialog-lessons = 课程
dialog-language = 语言
full-screen = 全屏
full-screen-leave = 退出全屏
cards-label = 面板

two-squares = { $first }；{ $second }
board-description =
    { $count ->
        [0] { $n } 乘 { $n } 的棋盘，没有皇后
       *[other] { $n } 乘 { $n } 的棋盘，皇后位于{ $squares }
    }
grid-label = 方格
cell =
    { $piece ->
        [queen] { $square }：皇后
        [pinned] { $square }：固定的皇后
        [blocked] { $square }：已禁用
        [crossed] { $square }：已打叉
       *[empty] { $square }：空
    }
cell-with-heat = { cell }，有 { $count } 个解用到此格
cell-marked = { $cell }，已标出
task =
    { $n ->
        [1] 在只有一格的棋盘上放置一个皇后，它不会受到任何攻击。
       *[other] 在 { $n }×{ $n } 的棋盘上放置 { $n } 个皇后，使任意两个都不在同一行、同一列或同一对角线上。
    }
none-pins-attack = 固定在{ $one }和{ $other }的皇后互相攻击。
none-pin-blocked = 固定在{ $square }的皇后位于禁用格上。
none-line-closed = { $line }的每个方格不是被禁用，就是受到固定皇后的攻击。
none-with-pins = 皇后固定在{ $places }时，其余各行无论怎样放置，总有皇后受到攻击。
on-square = { $square }
none-by-size =
    { $n ->
        [2] 一个皇后无论放在哪里，都会攻击其余三格。
        [3] 中间一行的皇后放在中心，会攻击所有方格；放在边上，只留下两格，而这两格在同一列。
       *[other] 本题各行无论怎样放置，总有皇后受到攻击。
    }
tool-label = 点击时
tool-lines = 显示攻击范围
tool-pinned = 固定皇后
tool-blocked = 禁用方格
heat-working = 正在统计各方格的解数
heat-legend = { $min }{ $scale }{ $max } 个解用到该格
heat-none = 没有解用到任何方格。

wide-description =
    { $count ->
        [0] { $n } 乘 { $n } 的棋盘，没有皇后受到攻击
       *[other] { $n } 乘 { $n } 的棋盘，有皇后受到攻击，例如{ $places }的皇后
    }
wide-description-close =
    { $count ->
        [0] { $n } 乘 { $n } 棋盘的局部，视野内没有皇后
       *[other] { $n } 乘 { $n } 棋盘的局部，视野内靠前的皇后位于{ $places }
    }
wide-sight = 第 { $top }–{ $bottom } 行，第 { $left }–{ $right } 列
wide-zoom-in = 放大
wide-zoom-out = 缩小
wide-follow = 跟随皇后
wide-keys-zoom = 放大、缩小、显示整个棋盘
wide-keys-pan = 平移视野

lesson = 课程
lesson-place = { $step }/{ $count }
lesson-back = 上一页
lesson-next = 下一页
lesson-more = 更多课程
lesson-leave = 退出课程
lesson-return = 重新显示本页的棋盘

language-about = 译文由语言模型生成。
language-fetching = 正在加载语言
language-missing = 无法加载该语言。请检查网络连接，或把 { $file } 复制到 { $address }。

play = 播放
pause = 暂停
speed = { NUMERAL($speed, notation: "compact") }×

cancel = 取消
dismiss = 关闭
downloading = 正在加载
download-offline = 无法下载 { $address }。请检查网络连接。
download-refused = 无法下载 { $address }。服务器返回了错误 { $status }。
download-missing = 找不到文件 { $address }。打开本页后，网站可能已经更新。
download-unusable = 浏览器无法运行下载的文件：{ $cause }
download-reload-hint = 请重新加载页面以获取新版本。你的棋盘和代码都会保留。
download-retry = 重试
download-reload = 重新加载
copy = 复制
copy-done = 已复制
copy-text-refused = 已选中，请手动复制
copy-picture-refused = 无法复制，请下载
searching = 正在搜索
time-left =
    { $unit ->
       *[second] 还需约 { NUMERAL($count, style: "unit", unit: "second", unitDisplay: "long") }
        [minute] 还需约 { NUMERAL($count, style: "unit", unit: "minute", unitDisplay: "long") }
        [hour] 还需约 { NUMERAL($count, style: "unit", unit: "hour", unitDisplay: "long") }
        [day] 还需约 { NUMERAL($count, style: "unit", unit: "day", unitDisplay: "long") }
        [year] 还需约 { NUMERAL($count, style: "unit", unit: "year", unitDisplay: "long") }
    }
time-left-endless = 可能永远不会结束
format-leetcode = LeetCode
format-grid = 网格
format-columns = 列号
format-squares = 坐标
format-fen = FEN

key-space = 空格
key-tab = Tab
key-control = Ctrl
key-shift = Shift
key-escape = Esc
key-enter = Enter
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
keys-step = 后退、前进
keys-clicker = 同上，用于翻页笔
keys-lesson = 课程的上一页、下一页
keys-ends = 跳到开头、末尾
keys-play = 播放、暂停
keys-help = 显示本列表

no-wasm = 此棋盘需要支持 SIMD 的 WebAssembly。可能是浏览器版本过旧，或页面的 Content-Security-Policy 不允许“wasm-unsafe-eval”。
must-be = { $name } 必须是{ $allowed }，不能是“{ $value }”。
must-not-be-empty = { $name } 必须是{ $allowed }，不能为空。
using-instead = { $problem }已改用 { $fallback }。
ignored = { $problem }已忽略。
board-key-unknown = data-board：“{ $key }”在 { $mode } 模式中不适用，已忽略。
allowed-between = 从 { $min } 到 { $max } 的整数
allowed-solution = 整数（1 表示第一个，−1 表示最后一个）
allowed-step = 非负整数
allowed-range = 从小到大的两个步数（如 20-60）
allowed-one-of = 可选值之一（{ $choices }）
squares-unreadable = { $name }：“{ $word }”不是方格；请写成“行,列”（如 4,1）或国际象棋坐标（如 b4）。{ squares-left-out }
squares-offBoard = { $name }：“{ $word }”超出了 { $n }×{ $n } 的棋盘。{ squares-left-out }
squares-too-long = { $name } 超过 { $limit } 个字符的上限，已忽略。
squares-left-out =
    { $more ->
        [0] 已忽略此项。
       *[other] 已忽略此项及另外 { $more } 项。
    }

## Panels and dialogs

dialog-close = 关闭
panel-modes = 模式标签
panel-size = 大小
panel-export = 导出
panel-about = 任务
panel-tools = 工具
panel-gallery = 图库
panel-images = 对称
panel-text = 文本
panel-code = 代码
panel-calls = 调用
panel-variables = 变量
panel-tree = 树
panel-compare = 对比
panel-chart = 图表
panel-population = 种群
panel-trials = 试验
panel-challenge = 挑战
panel-keys = 按键

## Mode-specific messages that other code also uses

allowed-fraction = 从 { $min } 到 { $max } 的数
allowed-columns = 每行一个、共 { $n } 个列号（0 到 { $last }）
allowed-parents = 两个或更多形如 { $example } 的棋盘，数字为 1 到 { $n }
allowed-short-start = 不超过 { $max } 行的棋盘布局
play-left-out = 已忽略玩家的 { $count } 个皇后：棋盘已放不下，或所在方格已被固定或禁用。
debug-cannot-run = run() 要求元素已在文档中，且设置了 mode="debug"。
format-png = PNG
format-svg = SVG
format-latex = LaTeX
export-print-sheet = 打印一页棋盘
panel-output = 输出
play-keys-choose = 选择方格
play-undo = 撤销
