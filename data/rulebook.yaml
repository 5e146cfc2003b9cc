# The rules, for the game's rulebook and for docs/rules.md, which `python -m tools.rules` writes from this file.
#
# {name} is a fact of the game in hand, from starfarers/wording/rule_facts.py; {name:card/cards} adds the fitting noun.
# `when` lists the facts that a chapter or paragraph needs, or with "no" in front, those that rule it out.
# A chapter with a `scenario` is about that one. `picture` names a baked picture, and `legend` the lines under it.
# ◆ marks a ruling of ours.

- id: goal
  title: {en: The goal, zh: 游戏目标}
  paragraphs:
    - en: Two motherships, Moon and Sun, take turns. Moon begins. There are no draws.
      zh: “月亮”和“太阳”两艘母舰轮流进行回合，月亮先手。游戏没有平局。
    - when: [races]
      en: Whoever has {victory_points} victory points on their own turn wins at once, even in mid-flight.
      zh: 谁的胜利点数在自己的回合达到{victory_points}分，谁就立即获胜，即使仍在航行途中。
    - when: [holdings_score]
      en: You have 1 point for each colony, your home included, each level II module and each title.
      zh: 每个殖民地（包括母星）、每个II级模块、每个称号各值1分。
    - when: [holdings_score, scoring_missions]
      en: "These missions score as well: {scoring_missions}."
      zh: 完成以下任务也能得分：{scoring_missions}。
    - when: [scoring_pirates]
      en: "Beating these pirates scores as well: {scoring_pirates}."
      zh: 击败以下海盗也能得分：{scoring_pirates}。
    - when: [no holdings_score]
      en: The first chapter, {scenario}, says what scores. Nothing else does.
      zh: 如何得分见第一章《{scenario}》，其他一概不计分。
    - en: "A turn has three phases: both players produce, you fly through a sector, and then you trade and build."
      zh: 每回合分为三个阶段：先是生产阶段，双方都有产出；再是航行阶段，你穿越一个分区；最后是交易和建造阶段。

- id: start
  title: {en: Setting up, zh: 游戏准备}
  paragraphs:
    - when: [no head_start]
      en: You start with {moon_stock}, and with {moon_boosters:booster/boosters} and {moon_cannons:cannon/cannons} of level I.
      zh: 开局时，你有{moon_stock}，以及{moon_boosters}个I级推进器、{moon_cannons}门I级加农炮。
    - when: [head_start]
      en: >-
        Moon starts with {moon_stock}, and with {moon_boosters:booster/boosters} and {moon_cannons:cannon/cannons} of
        level I. Sun starts with {sun_stock}, and with {sun_boosters:booster/boosters} and {sun_cannons:cannon/cannons}.
      zh: 开局时，月亮有{moon_stock}，以及{moon_boosters}个I级推进器、{moon_cannons}门I级加农炮；太阳有{sun_stock}，以及{sun_boosters}个I级推进器、{sun_cannons}门I级加农炮。
    - en: >-
        Each hangar has {colony_ships:colony ship/colony ships} and {trade_ships:trade ship/trade ships}. Moon's home
        colony makes {moon_makes} on a {moon_face}, and Sun's makes {sun_makes} on a {sun_face}.
      zh: 双方的机库里各有{colony_ships}艘殖民飞船和{trade_ships}艘贸易飞船。月亮的母星殖民地在掷出{moon_face}时产出{moon_makes}，太阳的母星则在掷出{sun_face}时产出{sun_makes}。
    - when: [omissions]
      en: Not every module fits the ship, so each player first leaves out {omissions}. What you leave out, you can never build. ◆ Moon chooses first, in the open.
      zh: 模块比舱位多，所以每位玩家先要舍弃{omissions}个，舍弃的模块整局都不能建造。◆月亮先选，选择公开。
    - when: [free_module]
      en: Each player takes one level I module for free, and both may take the same. ◆ Moon takes one first, in the open.
      zh: 每位玩家免费选一个I级模块，双方可以选同一种。◆月亮先选，选择公开。
    - en: >-
        The cards of tier 0 are shuffled into four face-down sectors of {sector_size}. The other {reserve} make the
        reserve. Each of its tiers is shuffled by itself, and the lowest lies on top.
      zh: 第0层的牌洗匀后背面朝上，分成四个分区，每区{sector_size}张。其余{reserve}张组成后备牌堆：各层分别洗匀，层数小的在上。
    - when: [standard_cards, missions]
      en: ◆ We add a last tier of lost planets, so that the reserve can replace every card that can be taken.
      zh: ◆我们在后备牌堆的最底下加了一层荒芜行星，这样每张能被拿走的牌都有牌可补。

- id: cargo
  title: {en: Cargo and production, zh: 货舱与生产}
  paragraphs:
    - en: >-
        There are five resources: ore, fuel, food, carbon and goods. Each has a bay, which holds {bay_size} without
        Logistics. Science is not a resource; the lab holds {lab_size}. Astro is money: both players can see it, it has
        no limit, and there is no debt.
      zh: 资源有五种：矿石、能源、食物、碳和商品。每种各有一个货舱，没有后勤补给模块时容量为{bay_size}。科学点数不算资源，实验室可存{lab_size}点。星际币是货币，数额公开，没有上限，也不能赊欠。
    - en: >-
        You cannot buy what you have no room for, and whatever else finds no room is lost. A dial lies face down at 0.
        The first unit flips it to point up, and each further one turns it a quarter clockwise.
      zh: 装不下的东西不能买；以其他方式得到却装不下的，就会丢失。每种库存用一个转盘表示：数量为0时背面朝上；得到第一个时翻到正面，指针朝上；此后每多一个，就顺时针转四分之一圈。
    - en: >-
        A turn opens with the yellow die, whose faces are {yellow_die}. The roll serves both players. First, every
        Science or Production module that shows the number makes one unit.
      zh: 回合开始时掷黄骰，各面为{yellow_die}，骰点对双方都有效。首先，与骰点相符的科学模块和生产模块各产出1份。
    - en: >-
        Then one colony with that number makes 1 of its resource for the player on turn, and after that one for the
        other player. Whoever has several such colonies with room chooses among them.
      zh: 然后，点数相符的殖民地产出1个资源，每人限一处：当前玩家先，对手后。若有多处相符且货舱都有空位，就自选一处。
    - en: >-
        A reward may include a pick, shown as a ring with a question mark: one resource of your choice that you have
        room for, never science. With no room for any, the pick is lost.
      zh: 奖励中带问号的圆环表示1个自选资源：不能选科学点数，且对应的货舱须有空位。若全都装满，这份奖励就作废。

- id: flight
  title: {en: The flight, zh: 航行}
  paragraphs:
    - en: >-
        You must fly. Choose a sector and turn up its cards one by one into the flight row. Your speed, the yellow die
        plus your booster points, is the most that you may turn up. At each card you may act, and then fly on or stop.
        There is no going back.
      zh: 每回合必须航行。选一个分区，逐张翻开分区卡，排成航行队列。黄骰点数加推力（推进器提供的点数）就是航行速度，即最多能翻开的张数。每到一张牌都可以行动，然后继续航行或就此结束。飞过的牌不能回头再用。
    - en: >-
        Without Command, a flight has {actions:action/actions}. Making a deal, settling a colony and founding a post
        each take one, and leave the card turned 45°. The flight ends when the last is spent, when a pirate beats you,
        or when you choose.
      zh: 没有指挥舱模块时，每次航行有{actions}次行动。交易、殖民和建站各需一次行动，用过行动的牌会斜转45°。行动用完或被海盗击败时，航行结束；你也可以主动结束。
    - when: [lost_planets]
      en: At a lost planet there is nothing to do.
      zh: 在荒芜行星上无事可做。
    - en: >-
        A card that you take is replaced at once by the top card of the reserve, face up. The newcomer does not count
        against your speed and cannot be used in this flight; if it is a pirate, it does not attack. It lies turned
        after an action, and straight after a fight.
      zh: 你拿走一张牌，就立即从后备牌堆顶补入一张，正面朝上。补入的牌不计入可翻开的张数，本次航行中不能使用，即使是海盗也不会攻击。因行动补入的牌斜放，因战斗补入的牌正放。
    - en: Afterwards the sector is shuffled, but it keeps its {sector_size} cards, so it pays to remember what lies where.
      zh: 航行结束后重洗该分区，但仍是这{sector_size}张牌，所以记住哪里有什么很有用。

- id: markets
  title: {en: Markets, zh: 市场}
  paragraphs:
    - en: >-
        A market's card says what it trades, whether you may buy or sell, the price of each unit, and any limit. A visit
        allows one deal: buy or sell, never both, any amount that your money, stock, room and that limit allow.
      zh: 市场牌上标有交易什么、能买还是能卖、单价多少，有的还限制数量。每次到访只能做一笔交易，要么买，要么卖；只要星际币、库存、货舱容量和数量限制允许，多少都算一笔。
    - when: [prices_differ]
      en: Prices at the trade planets run from {lowest_price} to {highest_price} Astro, so buy low and sell high.
      zh: 贸易行星的单价从{lowest_price}到{highest_price}星际币不等，记得低买高卖。
    - when: [library_terms]
      en: "Galactic Library: {library_terms}"
      zh: 银河图书馆：{library_terms}
    - when: [outposts]
      en: Outposts have terms of their own, so read their cards closely.
      zh: 各个基地的条件不同，请看清牌面。

- id: sites
  title: {en: Colonies and posts, zh: 殖民地与贸易站}
  paragraphs:
    - en: At a card marked C, give up a colony ship to take it as a colony. It produces when its number is rolled.
      zh: 在标有“殖”的牌上，消耗一艘殖民飞船，即可将它收为殖民地。它会在掷出对应点数时产出资源。
    - en: At a card marked T, you may give up a trade ship in place of a deal, and take it as a trading post.
      zh: 在标有“贸”的牌上，你可以不做交易，改为消耗一艘贸易飞船，将它收为贸易站。
    - when: [holdings_score]
      en: A colony is worth 1 victory point, and a post brings the friendship that it shows.
      zh: 殖民地值1胜利点数，贸易站提供牌面所示的友好点数。
    - en: >-
        After your flight you may use {post_deals:post/different posts}, for one deal each, on the card's own terms. A
        post that you have only just founded counts.
      zh: 航行结束后，你可以使用至多{post_deals}座贸易站，每座按牌面条件交易一次。本回合刚建立的贸易站也能用。
    - en: >-
        Make these deals in one go, before or after building: once you build or upgrade after a post deal, your posts
        are closed for this turn. ◆ Forced purchases and offers do not close them.
      zh: 这些交易要连着做完，放在建造之前或之后都行；但在贸易站交易后一旦建造或升级，你的贸易站本回合就会关闭。◆强购和提议交换不会使贸易站关闭。

- id: missions
  title: {en: Missions, zh: 任务}
  when: [missions]
  paragraphs:
    - en: >-
        The Galactic Council has {missions:mission/missions}, stacked by tier like the reserve, with {open_missions} face
        up. Each names a planet. Reach it in flight and spend an action to complete the mission. If several name that
        planet, you may complete more than one, for an action each.
      zh: 银河议会共有{missions}个任务，像后备牌堆一样分层叠放，亮出其中{open_missions}个。每个任务指定一颗行星，航行到那里并花一次行动即可完成。若几个任务指定同一颗行星，可以接连完成，每个各需一次行动。
    - en: What a mission asks you to pay is spent. Booster or cannon points that it asks you to have are not.
      zh: 任务要求支付的东西会被消耗；推力或火力只要达到要求即可，不会消耗。
    - en: >-
        A completed mission is replaced from the council's deck, while that lasts. A new one for the same planet must
        wait for a later flight; one for another planet is open at once.
      zh: 任务完成后，从议会牌堆补上新任务，直到牌堆用完。新任务若属于同一颗行星，要等以后的航行才能完成；若属于别的行星，本次航行就能完成。

- id: pirates
  title: {en: Pirates, zh: 海盗}
  when: [pirates]
  paragraphs:
    - en: >-
        A pirate arrives face down, and you learn only the ransom. Pay it or fight; if you cannot pay, you must fight.
        Either way, both players then see the card. It counts against your speed, but takes no action.
      zh: 海盗出现时背面朝上，你只知道赎金。你可以支付赎金或迎战；付不起就必须迎战。之后这张牌向双方亮明。海盗计入可翻开的张数，但不消耗行动。
    - en: >-
        Each side rolls a blue die, whose faces are {blue_die}. You add your cannon points and the pirate adds its
        strength. A tie goes to you.
      zh: 双方各掷一颗蓝骰，各面为{blue_die}。你的骰点加火力（加农炮提供的点数），与海盗的骰点加战力比大小。平局算你赢。
    - when: [pirate_fame]
      en: If you win, keep the card, take the reward that it shows and fly on. That reward includes the pirate's {pirate_fame} fame.
      zh: 获胜则拿走这张牌，领取牌面所示的奖励，继续航行。击败海盗所得的{pirate_fame}声望点数已包含在这份奖励中。
    - when: [no pirate_fame]
      en: If you win, keep the card, take the reward that it shows and fly on.
      zh: 获胜则拿走这张牌，领取牌面所示的奖励，继续航行。
    - en: If you lose, the pirate stays in its sector, your flight ends and you take the card's damage. ◆ You still trade and build.
      zh: 战败则海盗留在分区，航行结束，你还要承受牌面所示的损伤。◆你仍可交易和建造。
    - en: Damage to a booster or cannon takes one of level I. If you have only level II, one of those drops to level I.
      zh: 推进器或加农炮受损时，失去一个I级的；若只有II级的，则其中一个降为I级。
    - en: >-
        Damage to a module takes a level from one that you choose. A level II lost in this way can be built again by
        either player. ◆ If your bays shrink, what no longer fits is lost at once. Damage to something that you do not
        have costs nothing.
      zh: 模块受损时，由你选一个模块降低一级。这样失去的II级模块，双方都可以重新建造。◆若货舱因此缩小，装不下的资源立即丢失。你没有的东西不会受损。
    - when: [standard_cards]
      en: ◆ The printed rules speak of Astro as a reward and of boosters as damage, though no printed pirate has either. We gave each to one card.
      zh: ◆原版规则提到了星际币奖励和推进器损伤，却没有对应的海盗牌，我们各安排了一张。

- id: building
  title: {en: Trade and build, zh: 交易和建造}
  paragraphs:
    - en: After the flight, trade and build in any order, as much as you can pay for. Whatever you build works at once.
      zh: 航行结束后可以交易和建造，顺序随意，付得起就不限次数。建成的东西立即生效。
    - en: >-
        The hangar holds two ships of either kind. There are three slots each for boosters and cannons. Once all three
        are filled, they can be upgraded one by one. Level I adds 1 to speed or combat, and level II adds 2.
      zh: 机库可停放两艘飞船，种类不限。推进器和加农炮各有三个槽位，三个都装满后才能逐个升级。I级提供1点推力或火力，II级提供2点。
    - en: >-
        You may offer a swap of resources, science and Astro, which the other player accepts or declines. ◆ Each side
        must give something, and no kind may be on both sides. Both must have what they give, and room for what they get.
      zh: 你可以向对手提议交换资源、科学点数和星际币，对手可以接受或拒绝。◆双方都必须拿出点东西，同一种东西不能出现在两边；双方都得拿得出，也装得下。
    - en: >-
        ◆ When no sector holds a site for a kind of ship, you may scrap one, for nothing in return, so that it does not
        block the hangar. Cards that nobody has seen count; those of the reserve do not.
      zh: ◆所有分区都没有用得上某种飞船的地方时，你可以拆解一艘来空出机库的泊位，费用不退。还没人见过的牌也算在内，后备牌堆里的不算。

- id: modules
  title: {en: Modules, zh: 机舱模块}
  paragraphs:
    - when: [no omissions]
      en: Each player can build each of the six modules once, at level I.
      zh: 模块共有六种，每位玩家每种都可以建造一个，从I级造起。
    - when: [omissions]
      en: Each player can build the modules that they did not leave out, at level I. The first chapter, {scenario}, has the new one.
      zh: 凡是自己没有舍弃的模块都可以建造，从I级造起。新模块见第一章《{scenario}》。
    - en: >-
        Level II is an upgrade, so it needs your own level I. There is only one level II of each module: you cannot
        build it while the other player has it.
      zh: II级模块只能由自己的I级模块升级而来。每种II级模块全场只有一个：对手拥有时，你就不能建造。
    - when: [holdings_score]
      en: A level II module is worth 1 victory point for as long as you have it.
      zh: 每个II级模块值1胜利点数，降级后就不再计分。
    - when: [sensor]
      en: >-
        With a Sensor, you see the top of the chosen sector in private before you fly. Put the cards
        back one by one, in any order, each on top or at the bottom. The other player learns only where each went.
        ◆ If you would rather not look, they stay as they lay, and the record counts that as a look.
      zh: 有了传感器模块，你可以在起航前私下查看所选分区顶部的牌，再按任意顺序逐张放回顶部或底部。对手只知道每张放到了哪里。◆你也可以不看，牌保持原样，但记录中仍算作看过。
    - when: [forced_purchases]
      en: >-
        A forced purchase, which the Trade module allows after your flight, takes 1 resource from the other player and
        pays them {forced_price} Astro. They cannot refuse.
      zh: 贸易模块让你在航行后强购：付给对手{forced_price}星际币，拿走1个资源，对手不能拒绝。

- id: titles
  title: {en: Titles, zh: 称号}
  when: [titles]
  paragraphs:
    - en: Hero of the People goes to whoever has at least {title_threshold} fame and more than the other player. Pirates and missions show the fame that they give.
      zh: 声望点数至少{title_threshold}点且高于对手的玩家，获得称号“人类的英雄”。海盗和任务提供的声望点数见牌面。
    - en: Friend of the People goes to whoever has at least {title_threshold} friendship and more than the other player. Friendship comes from trading posts.
      zh: 友好点数至少{title_threshold}点且高于对手的玩家，获得称号“人类的朋友”。友好点数来自贸易站。
    - en: Each title is worth 1 victory point for as long as you hold it. On a tie, nobody does.
      zh: 每个称号值1胜利点数，失去后就不再计分。双方点数相同时，称号无人持有。

# The figures are those of `python -m tools.strategy`.
- id: advice
  title: {en: Playing well, zh: 取胜之道}
  when: [standard_cards, titles]
  paragraphs:
    - when: [standard_cards]
      en: >-
        This is how the computer plays the standard game, counted over 2,358 games against itself. A game lasts about 13
        turns each, and Moon, who begins, wins 62 in 100.
      zh: 以下是电脑在标准游戏中的打法，统计自它的2358局自我对弈。一局每人约13个回合，先手的月亮胜率为62%。
    - when: [standard_cards]
      en: >-
        Start with Trade. The computer puts the Sensor and Command 3 to 6 points of win chance behind it, Logistics 7 or 8,
        and Science and Production 13 or more.
      zh: 开局选贸易模块。按电脑的估计，改选传感器模块或指挥舱模块，胜率低3到6个百分点；后勤补给模块低7到8个；科学模块或生产模块至少低13个。
    - when: [standard_cards]
      en: >-
        Race for level II. Trade II and Sensor II were built in every game, usually in a player's 4th and 5th turn.
        Production comes last, around the 11th.
      zh: 要抢先升到II级。每一局都有人建成II级贸易模块和II级传感器模块，通常在自己的第4和第5回合。生产模块最晚，约在第11回合。
    - when: [standard_cards]
      en: >-
        A winner has on average 4.9 points from colonies, 3.6 from modules, 1 from titles and 0.5 from missions. The loser
        falls short most in modules, by 1.4, and then in colonies, by 0.9.
      zh: 胜者平均从殖民地得4.9分，从模块得3.6分，从称号得1分，从任务得0.5分。败者差得最多的是模块，少1.4分；其次是殖民地，少0.9分。
    - when: [standard_cards]
      en: >-
        Keep a ship ready: the computer has one on 7 flights in 10. It usually builds its first booster in its 2nd turn, its
        first new colony ship in its 6th, and its first new trade ship in its 7th.
      zh: 机库里要常备飞船：电脑每10次航行有7次带着飞船。它通常在自己的第2回合建造第一个推进器，第6回合新造第一艘殖民飞船，第7回合新造第一艘贸易飞船。
    - when: [standard_cards]
      en: >-
        In a player's 5th turn of a close game, the computer prices a colony at 31 points of win chance, a post at 26,
        Command with its extra action at 24, and a colony ship at 20. A resource is worth 4 or 5, and each Astro 2.
      zh: 在胶着的对局中，到自己的第5回合时，按电脑的估计，殖民地值31个百分点的胜率，贸易站值26个，多给一次行动的指挥舱模块值24个，殖民飞船值20个；每个资源值4到5个，1星际币值2个。
    - when: [standard_cards]
      en: >-
        By their 13th a colony is worth 32 points of win chance, a post 21 and Command only 3. So get posts and actions early, and
        turn everything into points at the end.
      zh: 到自己的第13回合，殖民地值32个百分点的胜率，贸易站值21个，指挥舱模块只值3个。所以贸易站和行动次数要趁早拿，终局则把一切都换成分数。
    - when: [standard_cards]
      en: >-
        Do not pay every ransom. The computer fights 7 pirates in 10 with a combat bonus of 1, and 9 in 10 with 3, though
        it wins only half its fights. Besides its prize, a beaten pirate is worth 5 points of win chance early and 11 late.
      zh: 不要见海盗就付赎金。火力为1时，电脑10次里有7次选择迎战；火力为3时是9次，尽管它只赢下一半的战斗。不算奖励，击败一个海盗在前期值5个百分点的胜率，后期值11个。

- id: setups
  title: {en: Races and head starts, zh: 短局与开局优势}
  when: [no in_game]
  picture: titles/short
  legend:
    - {icon: icon-victory, en: "A goal of {least_target} to {most_target} points", zh: "目标可设为{least_target}至{most_target}分"}
    - {icon: icon-astro, en: "0 to {most_astro} Astro for either seat", zh: "任一方可带0至{most_astro}星际币"}
    - {icon: glyph-cannon, en: "0 to {most_gear} boosters and cannons", zh: "推进器和加农炮各0至{most_gear}个"}
  paragraphs:
    - en: ◆ For a shorter game, agree on a race to any number of victory points from {least_target} to {most_target}. Nothing else changes. A scenario has a goal of its own.
      zh: ◆想玩得快一些，可以把获胜所需的胜利点数定为{least_target}至{most_target}分，其余规则不变。剧本则有各自的目标。
    - en: >-
        A head start evens out a game, a scenario too. Either player may begin with 0 to {most_astro} Astro, and with 0 to
        {most_gear} each of level I boosters and cannons.
      zh: 开局优势可以拉近双方的差距，剧本中也能用。任一方开局的星际币可设为0至{most_astro}，I级推进器和I级加农炮可各设为0至{most_gear}个。
    - when: [standard_cards]
      en: >-
        For a newcomer against an old hand, the printed game suggests 30 Astro against 20, three boosters and two
        cannons, or notes on the sectors, which is our star chart, for the newcomer alone.
      zh: 新手对老手时，原版建议：新手带30星际币，老手带20；给新手三个推进器和两门加农炮；或者只许新手记录各分区的牌，也就是使用星图。

- id: amoeba
  scenario: amoeba
  title: {en: The Space Amoeba, zh: 太空变形虫}
  picture: titles/amoeba
  legend:
    - {icon: module-analysis, en: "Analyse a lost planet for {analysis_science} science", zh: "分析荒芜行星，得{analysis_science}科学点数"}
    - {icon: icon-trace, en: "Pay science for {traces} traces", zh: "支付科学点数，集齐{traces}条踪迹"}
    - {icon: glyph-cannon, en: "Bring {creature_cannons} cannon points to {lair}", zh: "火力达到{creature_cannons}点，前往{lair}"}
  paragraphs:
    - en: >-
        Track a creature across the galaxy, then end it. Each trace scores 1 point, and nobody takes more than {traces}.
        With {traces} traces and {creature_cannons} cannon points, spend an action at {lair} while the Amoeba's card lies
        face up. That makes {victory_points} points, and wins.
      zh: 穿越银河追查变形虫的踪迹，再消灭它。每条踪迹得1分，每人最多{traces}条。集齐{traces}条踪迹且火力至少{creature_cannons}点后，趁太空变形虫的牌亮着，到{lair}花一次行动，即可得到第{victory_points}分并获胜。
    - &nothing_else_scores
      en: Colonies, posts and level II modules work as ever, but score nothing. There are no titles, and none of the council's missions.
      zh: 殖民地、贸易站和II级模块照常运作，但不计分。没有称号，也没有议会任务。
    - en: >-
        The traces and the Amoeba are stacked by tier, with {open_missions} face up. Reach a trace's planet, spend an
        action and pay the science that it shows. You may take several at one planet, for an action each, but the
        Galactic Library allows one action only: a deal or a trace.
      zh: 踪迹和太空变形虫的牌分层叠放，亮出{open_missions}张。抵达踪迹所在的行星，花一次行动并支付牌面所示的科学点数即可取得。同一颗行星上可以取得多条，每条各需一次行动；但在银河图书馆只能行动一次，交易和踪迹二选一。
    - en: >-
        A trace that is taken is replaced; a new card for the same planet must wait for a later flight. ◆ If the Amoeba
        has not come up when a player takes their last trace, it is the replacement.
      zh: 踪迹被取走后补上新牌；新牌若属于同一颗行星，要等以后的航行。◆有玩家取得最后一条踪迹时，若太空变形虫还没出现，补上的就是它。
    - en: >-
        Each player leaves out {omissions} of the usual modules, to make room for Analysis. It costs what any level I does,
        may be your free module, and has no level II. With it, one action at a lost planet gives {analysis_science}
        science, once a visit, if the lab has room. Science II cannot be built.
      zh: 每位玩家从常规模块中舍弃{omissions}个，给分析模块腾出位置。分析模块的费用与其他I级模块相同，可选作免费模块，没有II级。有了它，每次到访荒芜行星可花一次行动得到{analysis_science}科学点数，前提是实验室有空位。科学模块不能升到II级。
    - when: [removed]
      en: "These cards are out of the game: {removed}."
      zh: 本剧本不使用以下卡牌：{removed}。

- id: asteroid
  scenario: asteroid
  title: {en: The Asteroid, zh: 小行星}
  picture: titles/asteroid
  legend:
    - {icon: module-passenger, en: "A passenger module holds {cabin_size:group/groups}", zh: "每个客舱模块可载{cabin_size}批难民"}
    - {icon: icon-saved, en: "Each group saved or aboard scores 1", zh: "获救或在船上的难民每批得1分"}
    - {icon: icon-fame, en: "So does each point of fame", zh: "击败海盗所得的声望点数也计分"}
  paragraphs:
    - en: >-
        Ferry refugees to Kopernikus II before the asteroid strikes. You score 1 point for each group saved, each group
        aboard, and each point of fame from beaten pirates.
      zh: 赶在小行星撞击之前，把难民送到哥白尼II。每批获救的难民、每批在船上的难民，以及击败海盗所得的每点声望点数，各得1分。
    - en: >-
        The game ends when Impact comes up, from the last tier of the calls. The higher score wins, whoever is on turn.
        On a tie, more Astro wins; ◆ after that, Sun.
      zh: “撞击”混在最后一层求救牌中，它一出现，对局立即结束。无论轮到谁，得分高者获胜；同分则星际币多者获胜；◆仍相同则太阳获胜。
    - *nothing_else_scores
    - en: >-
        The calls for help are stacked by tier, with {open_missions} face up, each with groups waiting at a planet. There,
        one action takes aboard as many as fit. You must do so if you have room. A call is replaced when its last group
        has gone; a new one for the same planet must wait for a later flight.
      zh: 求救牌分层叠放，亮出{open_missions}张，每张都有几批难民在某颗行星等候。到了那里，花一次行动，能载多少就载多少；只要有空位，就必须接人。最后一批难民离开后补上新牌；新牌若属于同一颗行星，要等以后的航行。
    - en: At Kopernikus II, the Galactic Library, one action saves all your groups. ◆ You need not unload. The library makes no deals.
      zh: 在哥白尼II（银河图书馆）花一次行动，船上的难民就全部获救。◆你也可以不让他们下船。图书馆不做交易。
    - en: >-
        Each player has {cabins} passenger modules besides the usual six, and leaves out {omissions} modules in all.
        ◆ At least {cabins_kept} passenger module must stay. Each is built singly, at the cost of a level I, and holds
        {cabin_size:group/groups}. One may be your free module. If a pirate's damage takes one, ◆ groups that no longer
        fit are lost.
      zh: 除六种常规模块外，每位玩家还有{cabins}个客舱模块，要从所有模块中舍弃{omissions}个。◆客舱模块至少保留{cabins_kept}个。客舱模块逐个建造，费用与I级模块相同，每个可载{cabin_size}批难民，也可选作免费模块。若它被海盗摧毁，◆你就会失去载不下的难民。
    - en: >-
        Teldur, a new planet, takes a pirate's place in the sectors, but the reserve's pirates come sooner. ◆ Both
        players know where these planets start, one in each sector: {landmarks}.
      zh: 新行星泰尔杜星取代了分区中的一张海盗牌，但后备牌堆里的海盗会来得更早。◆每个分区各有一颗位置公开的行星：{landmarks}。

- id: station
  scenario: station
  title: {en: The Diplomatic Station, zh: 外交空间站}
  picture: titles/station
  legend:
    - {icon: glyph-assemble, en: "A part takes {stages:stage/stages}", zh: "每个部件分{stages}个阶段"}
    - {icon: icon-part, en: "The first to finish {victory_points} parts wins", zh: "先建成{victory_points}个部件者胜"}
    - {icon: module-entertainment, en: "Entertainment makes colonies produce twice", zh: "娱乐模块让殖民地产出两次"}
  paragraphs:
    - en: Build a station, stage by stage. Each finished part scores 1 point, and the first to finish {victory_points} of its {parts} parts wins.
      zh: 一个阶段接一个阶段，建起一座空间站。每建成一个部件得1分，{parts}个部件中先建成{victory_points}个的玩家获胜。
    - *nothing_else_scores
    - en: >-
        The parts are stacked by tier, with {open_missions} face up. After your flight you may assemble as many of a part's
        {stages} stages as you can pay for; the card shows the cost of each. This counts as building, so after a post
        deal it closes your posts.
      zh: 部件牌分层叠放，亮出{open_missions}张。每个部件分{stages}个阶段，牌面标有每个阶段的费用；航行结束后，付得起几个阶段就可以组装几个。组装算作建造，所以在贸易站交易后组装，贸易站本回合就会关闭。
    - en: >-
        You work on one part at a time, and the other player cannot touch it. A finished part is replaced, and you can
        begin your next in a later turn.
      zh: 你同一时间只能组装一个部件，对手不能插手。部件建成后补上新牌，你要到以后的回合才能开始下一个。
    - en: >-
        Each player leaves out {omissions} modules, from the usual six and Entertainment. The workshop takes the last
        module's place, so there is no free module.
      zh: 每位玩家从六种常规模块和娱乐模块中舍弃{omissions}个。最后一个舱位装的是工坊，因此没有免费模块。
    - en: >-
        Entertainment has two levels, at the usual costs. When either player rolls a {encore_1} (at level II, a
        {encore_2}), your colonies produce twice in a row, from the same colony or from two. ◆ We follow the card; the
        printed rules can be read as three times.
      zh: 娱乐模块有两级，费用照常。任一方掷出{encore_1}（II级为{encore_2}）时，你的殖民地连续产出两次，可以由同一个殖民地产出，也可以由两个各产出一次。◆这里以牌面为准；原版规则也可以理解为三次。
    - en: A beaten pirate gives a pick more than in the standard game, as its card shows. At the mission planets there is nothing to do.
      zh: 击败海盗比标准游戏多得一个自选资源，牌面已经算上。在冒险行星上无事可做。

- id: keys
  title: {en: Keys, zh: 按键}
  paragraphs:
    - en: The whole game can be played by keyboard. Tab goes through what you can do, the arrow keys reach everything on the table, and Enter uses it.
      zh: 整局游戏都能用键盘操作。Tab键在可用的操作间切换，方向键可移到牌桌上的任何位置，回车键确认。
    - en: As soon as you press a key, each button shows its shortcut. Space rolls, flies on and skips an animation, but never ends your turn.
      zh: 按下任意键，各按钮就会显示快捷键。空格键可掷骰、继续航行和跳过动画，但绝不会结束你的回合。
