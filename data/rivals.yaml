# The ladder of computer rivals, weakest first. docs/ai.md explains the keys and how the ratings were measured.
efforts:
  glance:  {starts: 0, width: 0, sector_width: 0, beam: 1, most: 16}
  look:    {starts: 0, width: 0, sector_width: 0, beam: 1, most: 150}
  plan:    {starts: 2, width: 0, sector_width: 0, beam: 3, most: 600}
  fathom:  {starts: 20, width: 30, sector_width: 30, beam: 60, most: 5000, checks: 6, lines: 2400, trials: 120}

rivals:
  - id: pip
    level: beginner
    rating: 400
    name: {en: Pip, zh: 皮皮}
    style: {en: "A cadet on a first voyage. Forgets the sectors and overlooks a lot.", zh: "首次出航的学员，记不住分区，也常看漏机会。"}
    mind: {effort: glance, forgetting: 0.95, slip: 1.0, overlooking: 0.825, caution: 1.0, tastes: {boosters: 0.3, science: 1.3}}
    remarks:
      leads:  {en: "Am I winning? Is that allowed?", zh: "我领先了？这样真的可以吗？"}
      trails: {en: "Oh! So that is how it is done.", zh: "哦！原来是这样玩的。"}
      close:  {en: "One more! I must tell my instructor.", zh: "就差一点！我得告诉教官。"}
      wins:   {en: "I shall frame this flight plan.", zh: "我要把这份航行计划裱起来。"}
      loses:  {en: "I took notes. Most of them are arrows.", zh: "我做了笔记，大半是箭头。"}
  - id: dash
    rating: 499
    name: {en: Dash, zh: 阿飞}
    style: {en: "A joyrider. Spends everything on boosters, and flies past the bargains.", zh: "飙船迷，家当全花在推进器上，便宜货却一掠而过。"}
    mind: {effort: glance, forgetting: 0.93, slip: 0.95, overlooking: 0.8, caution: 0.4, tastes: {boosters: 1.5, science: 1.8}}
    remarks:
      leads:  {en: "Sorry, was that you back there?", zh: "不好意思，后面那个是你吗？"}
      trails: {en: "I am taking the scenic route. Very fast.", zh: "我在绕路看风景，看得飞快。"}
      close:  {en: "Which one is the brake?", zh: "哪个是刹车来着？"}
      wins:   {en: "There was a finish line?", zh: "原来还有终点线？"}
      loses:  {en: "I went further, though.", zh: "不过我飞得比你远。"}
  - id: mossback
    rating: 642
    name: {en: Mossback, zh: 苔背}
    style: {en: "A hoarder. Sits on cargo and Astro, and pays off every pirate.", zh: "囤积狂，守着货物和星际币，遇到海盗就付赎金。"}
    mind: {effort: glance, forgetting: 0.92, slip: 0.9, overlooking: 0.62, caution: 2.0, tastes: {cargo: 0.05, astro: 0.01, logistics: 1.0}}
    remarks:
      leads:  {en: "Slow and steady. Mostly slow.", zh: "稳扎稳打，慢慢来。主要是慢。"}
      trails: {en: "The young are always in a hurry.", zh: "年轻人总是这么着急。"}
      close:  {en: "Nearly there. Time for a nap.", zh: "快到了，先打个盹。"}
      wins:   {en: "Is it over? I was just getting comfortable.", zh: "结束了？我才刚坐舒服呢。"}
      loses:  {en: "Never mind. I still have all my things.", zh: "没关系，我的家当都还在。"}
  - id: zizi
    rating: 780
    name: {en: Zizi, zh: 吱吱}
    style: {en: "A haggler. Loves a bargain more than a point, and buys from your hold.", zh: "砍价迷，爱便宜货胜过爱得分，还会强购你的货物。"}
    mind: {effort: glance, forgetting: 0.9, slip: 0.9, overlooking: 0.54, caution: 0.5, tastes: {astro: 0.03, trade: 0.8}}
    remarks:
      leads:  {en: "And I got it at a discount.", zh: "而且还是打折买到的。"}
      trails: {en: "You overpaid for that. I hope.", zh: "你肯定买贵了。但愿如此。"}
      close:  {en: "Last item! Everything must go!", zh: "最后一件！清仓甩卖！"}
      wins:   {en: "No refunds.", zh: "概不退换。"}
      loses:  {en: "Best of three? I will throw in a hat.", zh: "三局两胜怎么样？送你一顶帽子。"}
  - id: brakka
    rating: 930
    name: {en: Brakka, zh: 布拉卡}
    style: {en: "A pirate hunter. Builds cannons first, and fights whatever the odds.", zh: "海盗猎人，先造加农炮，不管胜算多少都开打。"}
    mind: {effort: glance, forgetting: 0.85, slip: 0.8, overlooking: 0.47, caution: -1.5, tastes: {cannons: 0.45, pirates: 0.6, command: 0.6}}
    remarks:
      leads:  {en: "Cannons solve everything.", zh: "没有加农炮解决不了的事。"}
      trails: {en: "Points. Pah. How many pirates have you eaten?", zh: "分数？哼，你打过几个海盗？"}
      close:  {en: "I can smell the finish.", zh: "我闻到终点的味道了。"}
      wins:   {en: "Good hunt. Now, who is next?", zh: "打得痛快。下一个是谁？"}
      loses:  {en: "You fight with arithmetic. It stings.", zh: "你拿算术当武器，还挺疼。"}
  - id: fern
    rating: 1061
    name: {en: Fern, zh: 蕨娘}
    style: {en: "A settler. Races you to every colony, and shies away from fights.", zh: "拓荒者，每个殖民地都要跟你抢，却不爱战斗。"}
    mind: {effort: glance, forgetting: 0.8, slip: 0.75, overlooking: 0.3, caution: 1.0, tastes: {colony_ships: 0.6, colonies: 0.7, production: 1.8}}
    remarks:
      leads:  {en: "Things grow, if you let them.", zh: "只要肯等，万物都会生长。"}
      trails: {en: "You are standing in my light.", zh: "你挡着我的阳光了。"}
      close:  {en: "One more bud to open.", zh: "只差一个花苞了。"}
      wins:   {en: "What a lovely harvest.", zh: "真是个好收成。"}
      loses:  {en: "There is always next spring.", zh: "来年春天再见。"}
  - id: hopper
    rating: 1134
    name: {en: Hopper, zh: 跳跳}
    style: {en: "A courier. Drops everything to beat you to the council's missions.", zh: "信使，一见银河议会的任务就放下一切，抢着去办。"}
    mind: {effort: look, forgetting: 0.8, slip: 0.75, overlooking: 0.31, tastes: {missions: 1.4, command: 0.7}}
    remarks:
      leads:  {en: "Sign here, and here.", zh: "请在这儿签收，还有这儿。"}
      trails: {en: "My points are in the post.", zh: "我的分数还在路上。"}
      close:  {en: "Out for delivery.", zh: "正在派送中。"}
      wins:   {en: "Delivered, and hardly damp.", zh: "送到了，几乎没沾水。"}
      loses:  {en: "I called, but you were out winning.", zh: "我上门时，你正忙着赢呢。"}
  - id: sprocket
    level: easy
    rating: 1245
    name: {en: Sprocket, zh: 链轮}
    style: {en: "An engineer. Would rather build a module than leave the workshop.", zh: "工程师，宁可窝在车间造模块，也不愿出门。"}
    mind: {effort: look, forgetting: 0.75, slip: 0.7, overlooking: 0.25, tastes: {modules: 0.35, science: 1.2}}
    remarks:
      leads:  {en: "It works! Nobody touch anything.", zh: "成功了！谁都别碰。"}
      trails: {en: "That is only a loose wire.", zh: "只是有根线松了而已。"}
      close:  {en: "One more bolt should do it.", zh: "再拧一颗螺丝就好。"}
      wins:   {en: "And only three parts left over.", zh: "而且只多出来三个零件。"}
      loses:  {en: "Back to the drawing board. I like it there.", zh: "回去重画图纸吧，反正我喜欢。"}
  - id: lumen
    rating: 1400
    name: {en: Lumen, zh: 流明}
    style: {en: "A diplomat. Founds posts everywhere, to be Friend of the People.", zh: "外交家，到处建贸易站，一心想当“人类的朋友”。"}
    mind: {effort: look, forgetting: 0.6, slip: 0.55, overlooking: 0.18, caution: 0.5, tastes: {trade_ships: 0.45, posts: 0.6, sensor: 0.5}}
    remarks:
      leads:  {en: "One has friends, that is all.", zh: "不过是朋友多了些。"}
      trails: {en: "We note your progress with warm concern.", zh: "我方对贵方的进展表示亲切关注。"}
      close:  {en: "Only the signatures remain.", zh: "只差签字了。"}
      wins:   {en: "Let us call it a victory for both sides.", zh: "就算是双方共同的胜利吧。"}
      loses:  {en: "The talks were full and frank.", zh: "会谈是坦诚而深入的。"}
  - id: tally
    level: normal
    rating: 1495
    name: {en: Tally, zh: 算盘}
    style: {en: "A merchant. Buys low, sells high, and keeps a full purse.", zh: "商人，低买高卖，钱袋总是鼓鼓的。"}
    mind: {effort: look, forgetting: 0.55, slip: 0.5, overlooking: 0.165, tastes: {astro: 0.015, trade: 0.4}}
    remarks:
      leads:  {en: "The books are in my favour.", zh: "账面对我有利。"}
      trails: {en: "A temporary deficit.", zh: "暂时的亏损罢了。"}
      close:  {en: "One entry short of closing the ledger.", zh: "再记一笔就能结账了。"}
      wins:   {en: "A pleasure. My invoice will follow.", zh: "合作愉快，账单随后寄到。"}
      loses:  {en: "I have counted it on all eight arms. You won.", zh: "八条手臂都数过了，是你赢了。"}
  - id: talon
    rating: 1591
    name: {en: Talon, zh: 利爪}
    style: {en: "A keen hunter. Tracks pirates down for fame, and picks its fights.", zh: "老练的猎手，为声望追捕海盗，只打有把握的仗。"}
    mind: {effort: look, forgetting: 0.45, slip: 0.4, overlooking: 0.11, tastes: {cannons: 0.25, pirates: 0.35, sensor: 0.4}}
    remarks:
      leads:  {en: "I saw that coming three sectors off.", zh: "隔着三个分区我就料到了。"}
      trails: {en: "Fly ahead. I dive better from behind.", zh: "你先飞，我喜欢从后面俯冲。"}
      close:  {en: "In range.", zh: "进入射程。"}
      wins:   {en: "A clean strike.", zh: "干净利落。"}
      loses:  {en: "You slipped through. Few do.", zh: "让你溜掉了，这可不常见。"}
  - id: basalt
    rating: 1668
    name: {en: Basalt, zh: 玄武}
    style: {en: "A patient settler. Remembers where the colonies lie, and takes them.", zh: "耐心的拓荒者，记得殖民地在哪里，并一一拿下。"}
    mind: {effort: look, forgetting: 0.3, slip: 0.3, overlooking: 0.055, tastes: {colony_ships: 0.3, colonies: 0.35, logistics: 0.7}}
    remarks:
      leads:  {en: "What I settle stays settled.", zh: "我扎下的根，谁也挪不动。"}
      trails: {en: "Mountains also start small.", zh: "万丈高山也是从平地起的。"}
      close:  {en: "One stone more.", zh: "再垒一块石头。"}
      wins:   {en: "It is set in stone.", zh: "已成定局，坚如磐石。"}
      loses:  {en: "I shall think on this for a century.", zh: "这一局我要想上一百年。"}
  - id: dynamo
    rating: 1760
    name: {en: Dynamo, zh: 电枢}
    style: {en: "A master engineer. Wastes little, and wants every level II module.", zh: "总工程师，精打细算，每个II级模块都想要。"}
    mind: {effort: look, slip: 0.22, forgetting: 0.15, overlooking: 0.025, tastes: {modules: 0.2, command: 0.55}}
    remarks:
      leads:  {en: "Output is within tolerance.", zh: "产出符合预期。"}
      trails: {en: "Raising boiler pressure.", zh: "正在提高锅炉压力。"}
      close:  {en: "Final assembly.", zh: "进入总装阶段。"}
      wins:   {en: "As designed.", zh: "与设计完全一致。"}
      loses:  {en: "Fault found: the opponent.", zh: "故障原因已查明：对手太强。"}
  - id: quartz
    rating: 1849
    name: {en: Quartz, zh: 石英}
    style: {en: "A navigator. Never forgets a sector, and keeps a fast ship.", zh: "领航员，每个分区都过目不忘，船也飞得快。"}
    mind: {effort: look, slip: 0.14, tastes: {boosters: 0.12, sensor: 0.5}}
    remarks:
      leads:  {en: "The course is clear.", zh: "航线很清晰。"}
      trails: {en: "Interesting. Plotting afresh.", zh: "有意思，重新规划航线。"}
      close:  {en: "Harbour lights in sight.", zh: "已经看见港口的灯了。"}
      wins:   {en: "Arrived, to the minute.", zh: "准点抵达。"}
      loses:  {en: "You found a line that I had not charted.", zh: "你找到了我没画过的航线。"}
  - id: vesper
    level: hard
    rating: 1944
    name: {en: Vesper, zh: 暮蛾}
    style: {en: "An all-rounder. Plans each flight, and never misses a sure win.", zh: "全能型对手，每次航行都有计划，从不错过必胜的机会。"}
    mind: {effort: plan, slip: 0.02, exact: true}
    remarks:
      leads:  {en: "Everything is going as we discussed. I and I.", zh: "一切都照商量好的来。我跟我商量的。"}
      trails: {en: "How bright you are. I am drawn to it.", zh: "你真耀眼，我都想扑过去了。"}
      close:  {en: "Night is falling.", zh: "夜幕就要降临了。"}
      wins:   {en: "You were charming company.", zh: "与你同行十分愉快。"}
      loses:  {en: "Well played. I shall say so at court.", zh: "打得漂亮，我会在宫里替你美言。"}
  - id: meridian
    level: expert
    rating: 2068
    name: {en: Meridian, zh: 子午}
    style: {en: "The strongest. Searches far ahead, with no more to go on than you.", zh: "最强的对手，算得很远，但知道的并不比你多。"}
    mind: {effort: fathom, slip: 0.01, exact: true}
    remarks:
      leads:  {en: "The stars have been here before.", zh: "群星早已见过这一幕。"}
      trails: {en: "Good. Now it is worth playing.", zh: "很好，这样才值得一战。"}
      close:  {en: "One light is left to kindle.", zh: "只剩一盏灯还没点亮。"}
      wins:   {en: "Come again. I have all the time there is.", zh: "欢迎再来，我有的是时间。"}
      loses:  {en: "I shall name a star for this.", zh: "我要命名一颗星，纪念这一局。"}
