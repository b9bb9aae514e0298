<!--
  The great hall: the knife, the chess piece and the shield, and the clock that holds the key.
  The clock wants its pendulum from the bedchamber, then its hand set to the hour in the letter.
-->
<scene nm="The Countess of Čachtice" w="1280" h="720" autosave="1">
  <include file="room.xml"/>

  <res id="room"   file="../../assets/countess/hall.png"/>
  <res id="relic0" file="../../assets/countess/hall-knife.png"/>
  <res id="relic1" file="../../assets/countess/hall-piece.png"/>
  <res id="relic2" file="../../assets/countess/hall-shield.png"/>
  <res id="drawer" file="../../assets/countess/hall-drawer.png"/>
  <res id="hand"   file="../../assets/countess/hand.png"/>
  <res id="fire"   file="../../assets/countess/fire.png" cols="12" ft="70"/>
  <res id="tick"   file="../../assets/sounds/tick.wav" vol="{sound}"/>
  <res id="tock"   file="../../assets/sounds/tock.wav" vol="{sound}"/>
  <res id="bell"   file="../../assets/sounds/bell.wav" vol="{sound}"/>

  <obj id="room" like="room">
    <!-- Fire and light -->

    <obj id="fire" res="fire" x="518" y="334"/>
    <obj id="firelight" res="glow" color="#ff9038" x="450" y="320" w="280" h="220" al="0.2">
      <st id="flicker"> <alpha ta="rand(0.12, 0.32)" tm="rand(80, 240)" go="flicker"/> </st>
    </obj>
    <obj id="ember" count="6" res="glow" color="#ffd070" w="6" h="6">
      <st id="rise">
        <init x="rand(550, 626)" y="430" al="1"/>
        <move dx="rand(-24, 24)" ty="340" tm="rand(1000, 2200)" ease="out-quad" go="rise"/>
        <alpha ta="0" tm="1000" ease="in-quad"/>
      </st>
    </obj>
    <obj id="mantel_candle" like="flame" count="2" x="420 + 342 * i" y="214"/>
    <obj id="table_candle"  like="flame" count="3" x="968.5 + 31.5 * i" y="404 - i % 2 * 10"/>
    <obj id="dust" like="mote" count="14" x="880 - 9 * i + rand(-50, 50)" y="200 + 17 * i"/>

    <obj id="relic" like="relic" count="3">
      <var id="slot" val="i"/> <var id="left" list="1070, 690, 176"/> <var id="top" list="506, 230, 478"/>
    </obj>

    <!-- The clock. The parts with keep="1" stay as the player left them. -->

    <obj id="case" x="204" y="128" w="120" h="268">
      <st id="stopped">
        <when if="pendulum_is == 'used'" go="going"/>
        <click> <set obj="no_pendulum" st="said"/> </click>
      </st>
      <st id="going"/>
    </obj>

    <!-- It turns about its hook. A sine ease from one extreme to the other is a pendulum's own motion. -->
    <obj id="swing" res="relics" c1="9" color="#e0c8a8" x="200" y="250" px="64" py="6" ang="10" al="{st != 'missing'}">
      <st id="missing"> <when if="#case.st == 'going'" go="left"/> </st>
      <st id="left">  <play res="tick" vol="0.6"/> <rot ta="-10" tm="800" ease="in-out-sine" go="right"/> </st>
      <st id="right"> <play res="tock" vol="0.6"/> <rot ta="10" tm="800" ease="in-out-sine" go="left"/> </st>
    </obj>

    <!-- A click moves the hand on an hour. Only if it is left to rest on eleven does the clock strike. -->
    <obj id="dial" x="211" y="128" w="106" h="106" keep="1">
      <var id="hour" val="4"/> <var id="strokes"/>
      <st id="stopped"> <when if="#case.st == 'going'" go="going"/> </st>
      <st id="going">
        <click do="hour += 1" go="going"> <play res="click"/> </click>
        <when if="hour % 12 == 11 and t >= 1200" go="striking"/>
      </st>
      <st id="striking"> <play res="bell" do="strokes += 1"/> <time tm="380" if="strokes == 11" go="struck" else="striking"/> </st>
      <st id="struck"> <set obj="panel_drops" st="said"/> <play res="creak"/> </st>
    </obj>
    <obj id="hand" res="hand" x="254" y="143" px="10" py="38" ang="{#dial.hour * 30}" glide="200" ease="out-back" keep="1"/>

    <obj id="key_in_clock" res="relics" c1="8" x="232" y="398" w="64" h="64" ang="40" glide="200" keep="1"
         al="{#dial.st == 'struck' and key_is == 'lost'}">
      <click if="key_is == 'lost'" do="key_is = 'carried'"> <set obj="heavy_key" st="said"/> <play res="take"/> </click>
      <obj id="glint" like="glint" x="4" y="26"/>
    </obj>
    <obj id="drawer" res="drawer" x="222" y="408" py="44" keep="1"
         sy="{if(#dial.st == 'struck', -0.35, 1)}" glide="900" ease="out-bounce"/>

    <!-- The way out, and this room's share of the panel -->

    <obj id="stair" like="exit" x="48" y="200" w="116" h="240" text="▲\nBedchamber">
      <click scene="chamber.xml" fade="600"> <play res="steps"/> </click>
    </obj>

    <obj id="pendulum" like="pendulum">
      <st id="held">
        <drop obj="case" do="pendulum_is = 'used'"> <set obj="which_hour" st="said"/> <play res="take"/> </drop>
      </st>
    </obj>

    <obj id="hint" like="hint-button">
      <st id="ready">
        <click if="pendulum_is == 'carried'"               do="at_x = 264; at_y = 316" go="point"/>
        <click if="#dial.st == 'going' and letter_read"    do="at_x = 245; at_y = 148" go="point"/>
        <click if="#dial.strokes > 0 and key_is == 'lost'" do="at_x = 264; at_y = 430" go="point"/>
        <click                                             do="at_x = 103; at_y = 330" go="point"/>
      </st>
    </obj>

    <obj id="heading" like="heading" text="The great hall"> <set if="seconds == 0" obj="welcome" st="said"/> </obj>

    <obj id="welcome"     like="remark" text="Click the things on your list. Search with your eyes: wild clicking stirs up a draught."/>
    <obj id="no_pendulum" like="remark" text="The clock has stopped and its hand will not turn. Someone has taken the pendulum."/>
    <obj id="which_hour"  like="remark" text="The clock is going again. Click the dial to set the hour. But which hour?"/>
    <obj id="panel_drops" like="remark" text="On the eleventh stroke, a panel drops open."/>
    <obj id="heavy_key"   like="remark" text="A heavy key. It belongs to a door, and none in this hall."/>
  </obj>

  <include file="pause.xml"/>
</scene>
