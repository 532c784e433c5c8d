//! What stands on the tiles, in the letters of [`super::painter::Painter::stamp`].

pub(super) const CRACKS: &str = "
    ....o.......o...
    ....o......o....
    ...o.oo....o....
    ooo....oooo.o..o
    ........o....oo.
    ........o.......
    .......o........
    .......o........
    .o....o.o.......
    o.oooo...oo...oo
    ...o.......ooo..
    ...o........o...
    ...o........o...
    ....o........o..
    ....o........o..
    ....o.......o...";

pub(super) const BUSH: &str = "
    ..g.g..
    .gGgGg.
    gGggg-g
    .g-g-g.
    ..o#ooo";

pub(super) const STONE: &str = "
    .WWW+.
    W++++-
    ++++--
    C----C";

pub(super) const BOULDER: &str = "
    ....#####.....
    ..##WWW++##...
    .#WW+W++#++#..
    .#W++++#++-+#.
    #W+++++#+++-#.
    #+W++++##+--#.
    #++++++++#--#.
    #++++-++-+--#.
    #-++-+-+----#o
    .#---------#oo
    ..#########ooo
    ....oooooooo..";

pub(super) const TREE: &str = "
    ......#.....#.
    .#....#..#.#..
    .#...#-...#-..
    ..#..#-...#..#
    #.#-.#-..#-.#.
    .##-..#-.#-#..
    ...#-.#-#-#...
    ....#-#+-#....
    .....#+-#.....
    .....#+-#.....
    .....#+-#.....
    .....#+-#.....
    ....#+--#.oo..
    ...#+-#--#oooo
    ...##o###ooo..";

pub(super) const CACTUS: &str = "
    .....##......
    ....#Gg#.....
    ....#Gg#.##..
    .##.#Gg##Gg#.
    #Gg##Gg##Gg#.
    #Gg##Gg##Gg#.
    #Gg##GggGgg#.
    #GggGGgggg#..
    .#gggGg###...
    ..###Gg#.....
    ....#Gg#.....
    ....#Gg#.....
    ....#Gg#..oo.
    ....#gg#ooooo
    ....o##oooo..";

pub(super) const TOWN: &str = "
    ....########....
    ....#WWWWWW#....
    ....#RRRRRo#....
    ....#R#RR#o#....
    ....#RRRRRo#o...
    ....#RR##Ro#o...
    #######R########
    #WWWWW####WWWWW#
    #RRRRo#oo#RRRRo#
    #R#RRo#oo#RR#Ro#
    #RRR#o#oo#R#RRo#
    #RRR#o#oo#R#RRo#
    #######oo#######
    .ooooooooooooooo
    ......oooo......";

pub(super) const CAVE: &str = "
    .....#####......
    ...##RRRRo##....
    ..#RRRoRooor#...
    .#RRoooooorrr#..
    .#Rooo+++-orr#..
    #Rooo+####-rrr#.
    #Roo+######-rr#.
    #oor+######-rr#.
    #Roo+######-rrr#
    #oor+######-rrr#
    #orr+##--##-rrr#
    #####-----+#####
    ....o+o+o+oooooo";

pub(super) const RUBBLE: &str = "
    ...........o....
    ..o.......o.....
    ...o..###.o.....
    ...o.#WW+#o.....
    ....#W+++-#.....
    ..###+++--###...
    .#WW+#+--#WW+#..
    .#W++-###W+++-#.
    #+++--#W+#++--#.
    ##+--#W++-#--###
    #W###+++---##W+#
    #++-#++---#W++-#
    .##############.";

pub(super) const DOORWAY: &str = "
    YYYYYYYYYYYY
    oooooooooooo
    #o########o#
    .o########o.
    .o########o.
    .o########o.
    .o########o.
    .o########o.
    .o########o.
    .o########o.
    .o#-#-#-##o.
    .o-#-#-#-#o.
    .o--------o.
    #o++++++++o#";

pub(super) const LOCKED_DOOR: &str = "
    ############
    #oo#oo#oo#o#
    #oo#oo#oo#o#
    #----------#
    #+--+--+--+#
    #oo#oo#WW#o#
    #oo#ooW##W##
    #oo#o#YYYY##
    #oo#o#Y#Yo##
    #oo#o#YYoo##
    #----------#
    #+--+--+--+#
    #oo#oo#oo#o#
    ############";

pub(super) const COUNTER: &str = "
    ################
    YYYYYYYYYYYYYYYY
    RYRY#WWW+WWW#YRY
    YRYR#W-W+W-W#RYR
    RYRY#WWW+WWW#YRY
    YRYR#########RYR
    YYYYYYYYYYYYYYYY
    ################
    rorrrrrororrrrro
    ror###rororo##ro
    rorrrrrororrrrro
    ################";

pub(super) const COT: &str = "
    ##########
    #o++++++o#
    #+WWWWWW+#
    #+WWWWWW+#
    #++++++++#
    #WWWWWWW+#
    #WWWrrWW+#
    #WWWrrWW+#
    #WrrrrrrW#
    #WrrrrrrW#
    #WWWrrWW+#
    #WWWrrWW+#
    #WWWWWWW+#
    #o++++++o#
    ##########";

pub(super) const PUMP: &str = "
    ..........####..
    ...####.##RRRr#.
    ..#RRrr#Rr####r#
    ..#Rrr#r##....#r
    ###Rrr##......#r
    #RRRrr#........#
    #r#Rrr#.........
    ###Rrr#.........
    .C#Rrr#.........
    ################
    #WWWWWWWWWWWWW+#
    #WbBbbbcbbbBbb+#
    #WWWWWWWWWWWWW+#
    #+++-++++-++++-#
    #+-++++-++++-+-#
    ################";

pub(super) const TOWNSPERSON: &str = "
    ...####...
    ..#oooo#..
    ###rrrr###
    #oooooooo#
    .##R#R###.
    ..#RRRR#..
    .##WRRW##.
    #BBbWWbbb#
    #BbbbWbbb#
    #Bb#bb#bb#
    #R#Bbbb#R#
    .##Bbbb##.
    ..#Bbbb#..
    ..#o##o#oo
    .#oo##oo#o
    ..oooooo..";

pub(super) const FENCE: &str = "
    ..#....#....#...
    .#Y#..#Y#..#Y#..
    #Yoo##Yoo##Yoo#.
    #Yor##Yor##Yor#.
    #oor##Yor##oor#.
    ################
    oYoooooYoooooYoo
    ################
    #Yor##oor##Yor#.
    #oor##Yor##oor#.
    ################
    ooooYooooYoooooY
    ################
    #oor##oor##oor#o
    #orr##orr##orr#o
    o###oo###oo###oo";

pub(super) const CRAGS: &str = "
    rr#r#RRYRo#rr#rr
    r#r#RRRoooor#r#r
    #r#RRoRooorr##r#
    o#RRoRoooorrr#RR
    or#RoooRororr#Ro
    rr#RoooRorrr#RRo
    rr#oRoooorrr#Roo
    r#r#ooororr#RRoo
    ##RR##orrr##Rooo
    #RRYRo##r#r#oRoo
    RRRRooor##r#oooo
    RRoRoorrr#rr#oor
    RoooRorrrr#rr##r
    oRooRorrr#r#r#r#
    ooooorrr#r#rr#rr
    #oorr#####rrr#r#";

pub(super) const WELL: &str = "
    .############.
    #oYYYYYYYYYYo#
    #o####+#####o#
    #o#...+....#o#
    #o####+#####o#
    #oWWW#o#WWW+o#
    #W+##ooo###++#
    #W###ooo####+#
    #W+##bbBb##++#
    #+WWWWWWWW++-#
    #++-+++-++---#
    #-+++-+++-+--#
    .#++-++-+---#o
    ..##########oo
    ....ooooooooo.";

pub(super) const CONSOLE: &str = "
    ..############..
    .#WWWWWWWWWWW+#.
    .#W##########-#.
    .#W#GGg#Gg###-#.
    .#W##########-#.
    .#W#Gg#GGGg##-#.
    .#W#G########-#.
    .#+-----------#.
    ################
    #WWWWWWWWWWWWW+#
    #+R+Y+G+#+#+#+-#
    #++++++++++++--#
    ################
    .#-#........#-#.";
