sudoku: 数独
space: ""
direction: ltr
entry: "{subject}："
quote.open: "“"
quote.close: "”"
quote.inner.open: "‘"
quote.inner.close: "’"
copy: 第 {number} 份
count.one: 共 1 题
count.many: 共 {count} 题
range.one: 第 {first} 题
range.many: 第 {first} 至 {last} 题

level.beginner: 入门
level.easy: 简单
level.medium: 中等
level.hard: 困难
level.expert: 专家
level.master: 大师
level.extreme: 极限
level.range: "{from}至{to}"
about.beginner: 大部分格子已经给出，只需逐宫观察。
about.easy: 只需逐宫、逐行、逐列观察。
about.medium: 单靠观察不够，标记几个候选数会有帮助。
about.hard: 需要标记候选数，并善于发现数对和图形。
about.expert: 关键在于一个横跨盘面的结构。
about.master: 需要从一格到另一格的连续推理。
about.extreme: 需要长链等最难的推理，请留出一个晚上。
about.other.beginner: 大部分格子已给出，每一步都很简单。
about.other.easy: 只需一步接一步的简单推理。
about.other.medium: 最简单的方法不够用，记几个候选数会有帮助。
about.other.hard: 需要记候选数，并同时考虑几个格子。
about.other.expert: 至少有一步不易发现。
about.needs: 将会用到的技巧有：{list}。

example: 例题
example.solution: 答案
example.once: 圈出的格子里没有重复。
example.sum: 圈出的虚线框之和：{sum}。
example.shared: 圈出的宫同时属于两个盘面。
example.marks: 本例中：{list}。
example.parity: 圆内是{a}，方块内是{b}。
example.barred: 在{digit}周围，圈出的格子都不是{list}。
example.between: 圈出的格子位于1和{size}之间：{sum}。
example.seen: 圈出的楼是从左侧能看到的。

variant.classic: 标准
variant.letters: 字母
variant.shapes: 图形
variant.pictures: 图画
variant.symbols: 符号
variant.x: 对角线
variant.hyper: 窗口
variant.jigsaw: 锯齿
variant.killer: 杀手
variant.samurai: 武士
variant.odd-even: 奇偶
variant.anti-knight: 无马
variant.anti-king: 无缘
variant.non-consecutive: 不连续
variant.consecutive: 连续
variant.kropki: 黑白点
variant.xv: XV
variant.greater-than: 数比
variant.thermo: 温度计
variant.arrow: 箭头
variant.sandwich: 三明治
variant.whisper: 耳语线
variant.renban: 连数线
variant.twin: 双胞胎
variant.butterfly: 蝴蝶
variant.flower: 花形
variant.calcudoku: 算术
variant.futoshiki: 不等号
variant.skyscrapers: 摩天楼

answers: 答案
answer.on: 答案见第 {page} 页
answer.short: 答案 {page} 页
answer.from: 第 {page} 页

date.weekdays: 星期日 星期一 星期二 星期三 星期四 星期五 星期六
date.months: 1 2 3 4 5 6 7 8 9 10 11 12
date.first: "1"
date.long: "{year}年{month}月{day}日 {weekday}"
date.medium: "{year}年{month}月{day}日"
date.short: "{month}月{day}日（{weekday}）"

rules: 玩法
rules.fill: 填满盘面，使每行、每列和每个{block}都含有{symbols}，且不重复。
rules.fill.lines: 填满盘面，使每行、每列都包含{symbols}，且不重复。
rules.box: " {width}×{height} 的宫"
rules.region: 粗线区域
rules.x: 两条灰色对角线上也不能重复。
rules.hyper: 四个灰色窗口内也不能重复。
rules.samurai: 五个盘面共用角上的宫，每个盘面都要符合规则。
rules.killer: 虚线框内的数字之和等于角上的小数字，框内数字不能重复。
rules.odd-even: 灰色圆内填奇数，灰色方块内填偶数。
rules.anti-knight: 相隔国际象棋一个马步的两格，内容不能相同。
rules.anti-king: 对角相邻的两格，内容不能相同。
rules.non-consecutive: 有公共边的两格，数字之差不能为1。
rules.consecutive: 白点两侧的数字相差1。所有白点均已标出：没有白点的邻格不会相差1。
rules.kropki: 白点两侧的数字相差1，黑点两侧的数字是两倍关系；1和2之间可以是任一种。所有圆点均已标出：没有圆点的邻格两种关系都不成立。
rules.xv: X两侧的数字之和为10，V两侧之和为5。所有标记均已标出：其他邻格之和既不是10也不是5。
rules.greater-than: 两格之间的不等号，尖端指向较小的数字。
rules.thermo: 温度计上的数字从圆球到末端逐渐增大。
rules.arrow: 箭头上的数字之和等于圆圈内的数字。只要不违反其他规则，数字可以重复。
rules.sandwich: 盘面外的数是该行或该列中1与{size}之间的数字之和。
rules.whisper: 珠链线上相邻的数字至少相差{gap}。
rules.renban: 空心线上是一组连续的数字，顺序不限，不能重复。
rules.twin: 两个盘面共用角上的一个宫，每个盘面都要符合规则。
rules.butterfly: 四个9×9盘面相互重叠，每角一个，每个盘面都要符合规则。外侧的括线标出各盘面的位置。
rules.flower: 五个9×9盘面相互重叠，中央和上下左右各一个，每个盘面都要符合规则。外侧的括线标出各盘面的位置。
rules.calcudoku: 粗线框内的数字按所示运算得出角上的小数字；−和÷从较大的数算起。框内数字可以重复，但同行同列不能重复。
rules.futoshiki: 两格之间的不等号，尖端指向较小的数字。
rules.skyscrapers: 每个数字代表楼的高度。盘面外的数表示从该处能看到几栋楼：高楼会挡住后面较矮的楼。
rules.framed: 带框的数表示楼数，其余的数表示和。
rules.word: 带框的格子连起来是一个词。
rules.unique: 每道题都只有一个答案，无需猜测。
rules.one: 每道题都只有一个答案。
rules.as.regions: 区域不规则时，请把下文的“宫”理解为“粗线区域”。
rules.as.lines: 在没有宫的盘面中，只有关于行和列的说明适用。
rules.as.shaded: 对行成立的，对题目中的灰色对角线和窗口同样成立。
rules.as.symbols: 讲解使用数字，对字母和图形同样适用。
rules.as.pictures: 讲解使用数字，对图画和其他符号同样适用。
rules.levels: 难度
rules.techniques: 解题方法
rules.marks: 用铅笔在格内记下它还可能填的数字。图中的小字就是这些候选数，被排除的画有斜线。
symbols.digits: 数字 1 至 {size}
symbols.letters: 字母 A 至 {last}
symbols.word: 字符 {list}
symbols.words: 盘面下方的 {size} 个字符
symbols.shapes: 全部 {size} 种图形
symbols.pictures: 全部 {size} 种图画
symbols.listed: 全部 {size} 种符号

topic.last-cell: 最后一格
lesson.last-cell: 一行、一列或一宫只剩一个空格时，填入所缺的那个数字。
lesson.last-cell.lines: 一行或一列只剩一个空格时，填入所缺的那个数字。
topic.hidden-single: 宫内排除
lesson.hidden-single: 选定一个数字，沿行和列排除。阴影宫内只剩一格可以填 {digit}。
topic.region-single: 区域排除
topic.line-single: 行列排除
lesson.line-single: 看一行或一列所缺的数字能填在哪里。阴影线上只有一格可以填 {digit}。
topic.naked-single: 唯一余数
lesson.naked-single: 从一格看它所在的行、列和宫。这一格能看到除 {digit} 以外的所有数字。
lesson.naked-single.lines: 从一格看它所在的行和列。这一格能看到除 {digit} 以外的所有数字。
topic.pointing: 宫区块
lesson.pointing: 阴影宫内 {digit} 的位置都在一条线上，所以这条线的其余格不能填它。
topic.claiming: 行列区块
lesson.claiming: 阴影线上 {digit} 的位置都在一个宫内，所以这个宫的其余格不能填它。
topic.hidden-pair: 隐性数对
lesson.hidden-pair: 阴影宫内 {a} 和 {b} 只能填在同样两格，这两格便不能再填别的数字。
lesson.hidden-pair.lines: 阴影行列内 {a} 和 {b} 只能填在同样两格，这两格便不能再填别的数字。
topic.naked-pair: 显性数对
lesson.naked-pair: 阴影线上有两格只能填 {a} 和 {b}，所以线上的其他格不能填这两个数字。
topic.x-wing: 二链列
lesson.x-wing: 两条阴影线上 {digit} 的两个位置彼此对齐，与它们相交的两条线上别处便不能填它。
topic.xy-wing: XY 翼
lesson.xy-wing: 一个阴影格能看到另外两格。无论它填什么，那两格必有一格是 {digit}，同时看到它们的格就不是。
lesson.xy-wing.lines: 候选数为A、B的格子能看到候选数为A、C和B、C的两格。这两格必有一个是C，所以能同时看到它们的格子不是C。
topic.unique-rectangle: 唯一矩形
lesson.unique-rectangle: 两个宫内的四个角若都只填 {a} 和 {b}，就会有两个答案，所以不同的那个角两者都不填。
topic.x-chain: 同数链
lesson.x-chain: 假设画斜线的 {digit} 成立，沿线推下去。候选数一假一真交替，最后把它排除。
lesson.x-chain.lines: 假设某格是某个数字，沿行列追踪这个数字。如果最后排除了它自己，假设就是错的。
topic.cage-combination: 和值组合
lesson.cage-combination: 能凑出一个和的数字组合不多。两格之和为 4 必是 1 和 3，三格之和为 7 必是 1、2 和 4。
topic.innie-outie: 45 法则
lesson.innie-outie: 每行、每列、每宫的总和都相同，9×9 中是 45。减去完全落在其中的虚线框，就得到剩余各格之和。
shown.innie-outie: 图中阴影宫的总和是 {total}，所以剩下 {digit}。
topic.cage-lock: 框内区块
lesson.cage-lock: 若一个虚线框的每种组合都含某个数字，能看到它在框内全部位置的格就不能填它。
shown.cage-lock: 阴影虚线框必含 {digit}。
topic.hidden-triple: 隐性三数组
lesson.hidden-triple: 三个数字在一行、一列或一宫内只能填在三格，它们就占满这三格。
lesson.hidden-triple.lines: 三个数字在一行或一列内只能填在三格，它们就占满这三格。
topic.naked-triple: 显性三数组
lesson.naked-triple: 一行、一列或一宫内有三格合起来只能填三个数字，其他格就不能填这些数字。
lesson.naked-triple.lines: 一行或一列内有三格合起来只能填三个数字，其他格就不能填这些数字。
topic.swordfish: 三链列
lesson.swordfish: 横竖各三条线的二链列。
topic.xyz-wing: XYZ 翼
lesson.xyz-wing: 中间格也可能填共同数字的 XY 翼。同时看到三格的格不能填这个数字。
topic.quad: 四数组
lesson.quad: 四个数字占四格的显性或隐性数组。
topic.jellyfish: 四链列
lesson.jellyfish: 横竖各四条线的二链列。
topic.bug: 全双值格
lesson.bug: 每个空格都只有两个候选数的盘面不会只有一个答案。若只有一格有三个，就填在它那一行出现三次的数字。
topic.aligned-pair: 对齐排除
lesson.aligned-pair: 列出两三格的所有填法，去掉会使邻格无数可填的那些。剩余填法中没有的候选数即可排除。
topic.forcing-chain: 强制链
lesson.forcing-chain: 假设一个候选数成立，顺着任意数字推下去。若最后把它自己排除，它就不成立。
topic.cycle: 环
lesson.cycle: 首尾相接的链。环上相邻的两个候选数必有一个成立，同时看到它们的格不能填该数字。
topic.nishio: 单数试探
lesson.nishio: 试填某个数字的一个位置，只追踪这个数字。若某行、某列或某宫再无位置可填，试填就是错的。
lesson.nishio.lines: 试填某个数字的一个位置，只追踪这个数字。若某行或某列再无位置可填，试填就是错的。
topic.multiple-chains: 多重链
lesson.multiple-chains: 追踪一格的每个候选数，或一个数字的每个位置。它们共同得出的结论必定成立。
topic.dynamic-chains: 动态链
lesson.dynamic-chains: 同时利用沿途已排除的候选数的链。
topic.trial: 试错
topic.parity: 奇数或偶数
lesson.parity: 圆内只能填奇数，方块内只能填偶数。寻找其他数字时可以跳过它们。
topic.parity-count: 数奇偶
lesson.parity-count: 如果一行或一列所缺的奇数都被圆占用，其余格子就是偶数。方块同理。
topic.knight-move: 马步排除
lesson.knight-move: 一个数字还会排除与它相隔一个马步的所有格子。
topic.king-move: 王步排除
lesson.king-move: 一个数字还会排除与它对角相邻的格子。
topic.neighbour-rule: 无标记的邻格
lesson.neighbour-rule: 没有标记也是线索。在已知数字旁，排除会违反规则或需要标记的数字。
topic.dot-partner: 圆点配对
lesson.dot-partner: 隔着白点，4的旁边是3或5。隔着黑点，2的旁边是1或4；黑点旁不会有5、7、9。
topic.xv-partner: X与V配对
lesson.xv-partner: V连接1和4，或2和3。X旁不会有5。知道一个数字，就知道另一个。
topic.sign-limit: 顺着不等号
lesson.sign-limit: 较小的一侧不会是最大的数字，较大的一侧不会是1。每多连一个不等号，就再少一个候选数。
topic.thermo-range: 温度计范围
lesson.thermo-range: 从圆球数起的第三格至少是3。从末端和每个已知数字出发，也可以这样数。
topic.arrow-sum: 箭头求和
lesson.arrow-sum: 先求箭头的最小和，圆圈不会比它小。圆圈小，整条箭头上的数字也小。
topic.whisper-gap: 耳语线差值
lesson.whisper-gap: 线上大小数字交替出现。在9×9中线上不会有5，4的旁边必须是9。
topic.renban-range: 连数线范围
lesson.renban-range: 三格的线上，数字最多相差2；四格最多相差3，依此类推。
topic.cage-arithmetic: 框内运算
lesson.cage-arithmetic: 列出能得到框内数字的组合。两格3+是1和2，两格5×是1和5。
topic.sandwich-crusts: 三明治两端
lesson.sandwich-crusts: 先确定1和最大的数字。和为0时它们相邻，和越大相距越远。
topic.sandwich-filling: 三明治夹心
lesson.sandwich-filling: 两端确定后，列出能填满中间并得到该和的组合。
topic.skyline-edge: 边缘视线
lesson.skyline-edge: 1表示最高的楼在最前面。数越大，高楼离它越远。
topic.skyline-count: 数楼房
lesson.skyline-count: 先数已经能看到的楼，其余的要由最高楼之前的空格补足。
topic.mark-single: 标记上的唯一数
lesson.mark-single: 如果标记连同所在行列只留下一个数字，就填入它。
topic.mark-pointing: 指向邻格
lesson.mark-pointing: 如果一个候选数会排除某行或某列中某数字的所有位置，它就不成立。
topic.mark-lock: 标记内锁定
lesson.mark-lock: 如果一个标记的每种填法都需要某个数字，能看到它在其中所有位置的格子就不能填它。

hints: 提示
hints.about: 每道题在变难的地方有三条提示，请一次只看一条。单号排在双号之前，以免无意中看到下一题的提示。各宫从左上角起按阅读顺序编号。
hints.about.lines: 每道题在变难的地方有三条提示，请一次只看一条。单号排在双号之前，以免无意中看到下一题的提示。
hints.where: 提示一：看哪里
hints.how: 提示二：找什么
hints.digit: 提示三：一个格
hints.cell: "{row}行{column}列"
hints.around: "{cell}附近"
house.row: 第 {number} 行
house.column: 第 {number} 列
house.box: 第 {number} 宫

contents: 目录
belongs: 本书属于
notes: 笔记
tracker: 进度记录
tracker.number: 题号
tracker.level: 难度
tracker.date: 日期
tracker.time: 用时
copyright.notice: 版权所有 © {year} {author}
copyright.rights: 保留所有权利。
chart.effort: 耗力
chart.number: 题号
series.volume: 第{number}册
cover.large-print: 大字版
cover.inside: 本书内容
cover.blurb: 每道题都只有一个答案，并按实际需要的技巧分级。每一部分由浅入深，下一题总在力所能及之处。

kids.places: 阳光草地、小鸭池塘、神奇森林、秘密山洞、雪山之巅、飞向星空
kids.stage: 第 {number} 关
kids.use: 用它们填满空格：
kids.write: 画出缺少的图案，也可以只写它的数字。
kids.row: 行
kids.row.text: 横着的一排叫行，每样都要有一个。少了哪一个？
kids.column: 列
kids.column.text: 竖着的一排叫列，也是每样都要有一个。少了哪一个？
kids.box: 宫
kids.box.text: 粗线围起来的叫宫，每样都要有一个。少了哪一个？
kids.solve: 一起来做一题！
kids.first: 先找最简单的
kids.first.text: 找一找只有一个空格的行、列或宫，把它填上。
kids.next: 横着看，竖着看
kids.next.text: 一行有两个空格？再看看这一列。这里只能填一个。
kids.last: 继续加油！
kids.last.text: 完全不用猜。格子都填满了，就给星星涂上颜色吧。
kids.sizes: 格子变了，规则不变
kids.size: "{size} 个格子"
kids.size.text: 这里每行、每列、每宫都有 {size} 个格子。这个宫里少了哪一个？
kids.blurb: 你能找出少了什么吗？横着看，竖着看，填满空格，每做完一题就能得到一颗星！
kids.blurb.parents: 致家长：格子够大，方便小手书写；每道题只有一个答案，孩子可以自己推理出来。
belongs.draw: 在这里画出你自己！
stars: 我的星星榜
stars.about: 每做完一题，就给一颗星星涂上颜色。
certificate: 奖状
certificate.award: 数独之星
certificate.to: 颁发给
certificate.for: 完成了《{title}》中的 {puzzles}
certificate.signed: 签名

panel.solution: "{date}答案"
panel.number: "第{number}期"
panel.solution.number: "{issue}答案"
prize: "请按从左到右、从上到下的顺序提交圆圈中的数字。"
panel.later: "答案将于{date}刊登。"
panel.next: 答案见下期。
brief.fill: 每行、每列和每个{block}都须含有{symbols}。

sheet.name: 姓名
sheet.date: 日期
sheet.code: 第 {number} 号
sheet.row: 名单第 {number} 行
sheet.key: 参考答案
sheet.cut: 把下面的图形剪下来，放到正确的位置上。
child.fill: 把空格填满。每一行、每一列和每个{block}里都要有{symbols}，不能重复。
child.mixed: 把空格填满。每一行、每一列和每个粗线围成的宫里，每种都要有一个，不能重复。
child.use: 使用{symbols}。

play.choose: 选题
play.number: 第 {number} 题
play.go: 转到题号
play.new: 下一道未解题
play.own: 输入题目
play.own.name: 自己的题目
play.own.help: 在盘面中输入，或在下方粘贴 81 格，空格用点、横线或 0 表示。
play.own.length: 现在有 {count} 格，一道题应有 81 格。
play.own.none: 这道题没有答案。
play.own.many: 这道题不止一个答案。
play.own.slow: 未能及时解出，请检查数字。
play.unknown: 链接所指的题目不在本页，已打开另一题。
play.play: 开始
play.solve: 求解
play.close: 关闭
play.pencil: 铅笔
play.erase: 擦除
play.undo: 撤销
play.redo: 重做
play.hint: 提示
play.check: 检查
play.reset: 重新开始
play.answer: 显示答案
play.clashes: 显示冲突
play.save: 保存到文件
play.load: 读取文件
play.time: 用时
play.solved: 完成，用时 {time}。真棒！
play.done: 已完成
play.shown: 这是答案。按撤销可以返回。
play.cleared: 盘面已清空。按撤销可以返回。
play.right: 目前填的都正确。
play.wrong: 有 {count} 格填错了。
play.mistake: 有一格填错了，请看{cell}。
play.loaded: 进度已读取。采用文件中的 {taken} 局；另有 {kept} 局本机进度不落后，保持不变。
play.damaged: 文件已损坏，或者不是进度文件。没有做任何改动。
play.stored.damaged: 这道题的进度已损坏，因此从头开始。原有进度仍然保留。
play.no.storage: 此浏览器不保存进度，离开前请保存到文件。
play.cell: 第 {row} 行第 {column} 列
play.given: 已知
play.empty: 空
play.marks: 候选数 {list}
play.clash: 有冲突
play.cage: "{count} 格的虚线框，和为 {sum}"
play.fact.odd: 圆内填奇数
play.fact.even: 方块内填偶数
play.fact.white: 这个白点两侧的数字相差1
play.fact.black: 这个黑点两侧的数字是两倍关系
play.fact.x: 这个X两侧的数字之和为10
play.fact.v: 这个V两侧的数字之和为5
play.fact.less: 这个不等号的尖端指向较小的数字
play.fact.thermo: 这支温度计从圆球起逐渐增大
play.fact.arrow: 这个箭头上的数字之和等于圆圈内的数字
play.fact.whisper: 这条珠链线上相邻的数字至少相差{gap}
play.fact.renban: 这条空心线上是一组连续的数字
play.fact.sandwich: 这一排中1和{size}之间的数字之和为{value}
play.fact.skyline: 这一排能看到{value}栋楼
play.fact.add: 这个框的和为{value}
play.fact.subtract: 这个框的差为{value}
play.fact.multiply: 这个框的积为{value}
play.fact.divide: 这个框的商为{value}
play.fact.knight: 相隔一个马步的两格不能相同
play.fact.king: 对角相邻的两格不能相同
play.fact.not-consecutive: 没有圆点的相邻两格不会相差1
play.fact.no-dot: 没有圆点的相邻两格既不相差1，也不是两倍关系
play.fact.no-xv: 没有X或V的相邻两格之和既不是10也不是5
play.also.parity-count: "{fact}，这里这些格子用完了{digits}"
play.also.mark-pointing: "{fact}，而{digits}必须填在标出的某一格"
play.also.mark-lock: "{fact}，其中必须有{digits}"
play.so: "{fact}，因此{removals}"
play.from.to: 从{first}到{last}
play.region: 第 {number} 区
play.shaded: 灰色格
play.word: 隐藏词语的一格
play.shapes: 圆形 方形 三角形 星形 心形 十字形 菱形 月牙形 箭头
play.pictures.animals: 猫, 鱼, 蝴蝶, 马, 乌龟, 鸭子, 大象, 蜗牛, 猫头鹰
play.pictures.food: 梨, 香蕉, 胡萝卜, 蛋糕, 樱桃, 冰淇淋, 比萨, 草莓, 葡萄
play.pictures.household: 钥匙, 椅子, 茶壶, 剪刀, 闹钟, 床, 灯泡, 浴缸, 书
play.pictures.outdoors: 树, 小鸟, 花, 瓢虫, 树叶, 毛毛虫, 蘑菇, 刺猬, 蜜蜂
play.pictures.seaside: 螃蟹, 鱼, 船锚, 椰子树, 轮船, 企鹅, 章鱼, 海螺, 海豚
play.pictures.toybox: 玩具熊, 足球, 风筝, 机器人, 小号, 气球, 蜡笔, 拼图, 骰子
play.pictures.vehicles: 汽车, 飞机, 帆船, 自行车, 火车, 直升机, 火箭, 拖拉机, 滑板车
play.pictures.weather: 太阳, 雨伞, 月亮, 雪花, 雨, 星星, 彩虹, 闪电, 雪人
play.keys: 方向键移动，直接输入即可填格，删除键清除，空格键切换铅笔。
play.all: 全部题目
play.new.state: 未开始
play.begun: 进行中
play.answered: 已看答案
play.no.number: 没有这个题号。
play.none.left: 这个难度没有其他未解的题目了。
play.own.list: 自己的题目
play.own.paste: 题目的文本
play.own.line: 第 {line} 行有 {count} 格，每行应有 9 格。
play.own.character: 第 {line} 行的“{character}”既不是数字，也不是空格。
play.own.clash: "{first}的 {digit} 与{second}的冲突。"
play.ambiguous: 这个链接对应多道题，请按题号选择。
play.zoom.in: 放大
play.zoom.out: 缩小
play.finished: 这道题已经完成。想再做一次，请按重新开始。
play.filled: 候选数只能记在空格里，请先擦除已填的数字。
play.full: 盘面已填满，但有错误。按检查可以看到错在哪里。
play.mistakes: 有 {count} 格填错了，请先看{cell}。
play.rules.out: 排除 {list}
play.in.cells: "{cells}的 {digit}"
play.sum: 和为 {sum}
play.struck: 已排除 {list}
play.nothing: 还没有可以保存的进度。
play.comma: "、"
play.semicolon: "；"
