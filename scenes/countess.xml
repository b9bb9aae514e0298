<!--
  The Countess of Čachtice, a hidden-object game. This is the title; the rest is in countess/:

    hall.xml, chamber.xml, cellar.xml   the three rooms
    ending.xml                          the dawn, the score and "Play again"
    hud.xml                             what every room has: find list, hint, inventory, penalty
    common.xml                          what every scene has: the saved game, music, buttons
-->
<scene nm="The Countess of Čachtice" w="1280" h="720" bg="#090c20">
  <include file="countess/common.xml"/>

  <res id="night" file="../assets/countess/title.png"/>
  <res id="bat"   file="../assets/countess/bat.png" cols="6" ft="60"/>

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

  <obj id="story" x="70" y="478" w="600" size="19" align="center" color="#ece4f4" al="0"
       text="December 1610. The Countess is under arrest,\nand by dawn her castle will be stripped bare.\nFind the eight things that tell her side of the story.">
    <alpha ta="1" tm="1200" ease="in-quad"/>
  </obj>

  <obj id="start" like="button" x="230" y="584">
    <var id="label" val="'Enter the castle'"/>
    <st id="pressed"> <set obj="veil" st="fall"/> <play res="creak"/> <time tm="600" scene="countess/hall.xml"/> </st>
  </obj>
</scene>
