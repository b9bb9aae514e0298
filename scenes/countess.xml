<!--
  The Countess of Čachtice, a hidden-object game. This is the main menu; the rest is in countess/:

    hall.xml, chamber.xml, cellar.xml, crypt.xml   the four rooms
    conversation.xml, jigsaw.xml                   the talk in the cellar, and the puzzle in the crypt
    ending.xml                                     the dawn and the score
    room.xml, furniture.xml, pause.xml             what every room has: panel and rules, templates, the pause menu
    common.xml, options.xml                        what every scene has: variables, music, buttons, the options
    ru.xlf                                         the Russian. After a change of wording, bring it up to date with
                                                   scene-player strings countess.xml -o countess/ru.xlf
-->
<scene game="countess" nm="The Countess of Čachtice" w="1280" h="720" bg="#090c20">
  <include file="countess/common.xml"/>

  <res id="night"       file="../assets/countess/title.png"/>
  <res id="bat"         file="../assets/countess/bat.png" cols="6" ft="60"/>
  <res id="blackletter" file="../assets/countess/title.ttf"/>

  <!-- Only as the game starts: on a later visit, the player may have left fullscreen with Alt+Enter. -->
  <obj id="screen"> <init if="full_screen and seconds == 0" fullscreen="on"/> </obj>

  <obj id="night" res="night"/>

  <obj id="star" count="9" res="spark" x="rand(20, 760)" y="rand(5, 70)" w="14" h="14" al="0.2">
    <st id="twinkle">
      <alpha ta="0.9" tm="rand(600, 2000)" ease="in-out-sine"/>
      <alpha ta="0.1" tm="rand(600, 2000)" ease="in-out-sine" go="twinkle"/>
    </st>
  </obj>

  <!-- Each crossing picks a new height and speed. The bats with a higher index look nearer. -->
  <obj id="bat" count="4" res="bat" x="820 + 130 * i" y="rand(90, 260)" sx="0.45 + 0.15 * i" sy="0.45 + 0.15 * i"
       ang="{12 * sin(t * (0.3 + 0.04 * i))}">
    <st id="cross"> <move tx="-80" dy="rand(-120, 40)" v="rand(0.08, 0.16)" go="return"/> </st>
    <st id="return"> <init x="1300" y="rand(110, 320)"/> <time tm="rand(0, 3000)" go="cross"/> </st>
  </obj>

  <obj id="mist" count="2" res="glow" color="#a0a8d8" w="560" h="90" al="0.3"
       x="{490 + 180 * i - 70 * cos(t / 50 + 180 * i)}" y="500 + 40 * i"/>

  <obj id="title" x="20" y="34" w="700" font="blackletter" size="136" lh="1.06" align="center" color="#ecc878"
       outline="#24160c" text="The Countess\nof Čachtice"/>

  <obj id="story" x="620" y="616" w="640" size="19" lh="1.35" align="center" color="#ece4f4" outline="#090c20"
       text="December 1610. The Countess is under arrest,\nand by dawn her castle will be stripped bare.\nFind the eight things that tell her side of the story."/>

  <obj id="menu" x="230" y="388">
    <obj id="continue" like="button" text="Continue">
      <var id="enabled" val="{saved(1)}"/>
      <st id="pressed"> <init load="1" fade="800"/> </st>
    </obj>
    <obj id="new_game" like="button" y="70" text="New game">
      <st id="pressed"> <set obj="doubt" st="open" if="saved(1)" else="begin"/> </st>
      <st id="begin"> <play res="creak" scene="countess/hall.xml" restart="1" fade="800"/> </st>
    </obj>
    <obj id="adjust" like="button" y="140" text="Options"> <st id="pressed"> <set obj="options" st="open"/> </st> </obj>
    <obj id="leave" like="button" y="210" text="Quit"> <st id="pressed"> <init quit="1"/> </st> </obj>
  </obj>

  <!-- The hall saves as the player arrives, so a new game costs the old one. -->
  <obj id="doubt" like="dialog">
    <obj like="card" x="310" y="220" w="660" h="272">
      <obj like="caption" text="Begin again?"/>
      <obj x="40" y="98" w="580" size="21" align="center" color="cream" text="The game that you have saved will be lost."/>
      <obj like="button" x="40" y="172" text="New game"> <st id="pressed"> <set obj="menu.new_game" st="begin"/> </st> </obj>
      <obj like="button" x="340" y="172" text="Back"> <st id="pressed"> <set obj="doubt" st="shut"/> </st> </obj>
    </obj>
  </obj>

  <include file="countess/options.xml"/>
</scene>
