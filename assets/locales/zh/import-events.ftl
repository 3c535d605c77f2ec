## What an import could not translate of a project's events and scripts

skipped-command = 指令“{ $name }”已略过。
skipped-expression = 无法理解表达式“{ $text }”，依赖它的内容已略过。
skipped-script = 脚本中用到“{ $name }”的部分已略过。
skipped-change = 游戏中对“{ $name }”的修改已略过。
skipped-missing-id = 工程中没有“{ $name }”，用到它的内容已略过。
skipped-unparsed = 这段 JavaScript 无法读取，已略过。
skipped-too-intricate = 此处过长或嵌套过深，已略过。
skipped-own-trigger = 此图块的自定义触发器“{ $name }”已略过。
skipped-unset-flag = 变量“{ $name }”为 0 时会被当作未设置。
skipped-each-frame = 每帧执行的脚本已略过。
skipped-time-limit = 此选择在这里不限时间。
skipped-title-screen = 工程自带的标题界面事件已略过。
skipped-equip-condition = 此装备的穿戴条件已略过。
skipped-changed-function = 此函数与样板不同，这里采用样板的规则。
skipped-changed-engine = 此引擎文件已压缩或改动很多，这里采用样板的规则。
skipped-plugin = 此插件可能影响游戏，已略过。
skipped-added-code = 此文件中添加了可能影响游戏的代码，这些代码已略去。
skipped-off-map = 此处把勇士放到地图之外。这里改为放在最近的格子上。
skipped-overlap = 后面的指令依赖这条指令，却可能不等它结束。这里会先执行完这条指令。
skipped-supporters-points = 此怪物因支援而被打败时不给加点。

## Words that an import puts into a tower

imported-yes = 确定
imported-no = 取消
imported-leave = 离开
imported-not-open = 这家商店还没有开启。
imported-no-answer = （不作回答）
imported-difficulty = 请选择难度。
imported-restart = 返回标题界面
imported-mana = 魔力
imported-level = 等级
imported-max-hp = 生命上限
imported-buy = 花 { $price } 金币买入{ $item }
imported-sell = 以 { $price } 金币卖出{ $item }
imported-for-gold = { $ware }（{ $price } 金币）
imported-for-xp = { $ware }（{ $price } 经验）
imported-add-atk = 攻击 +{ $amount }
imported-add-def = 防御 +{ $amount }
imported-add-hp = 生命 +{ $amount }
