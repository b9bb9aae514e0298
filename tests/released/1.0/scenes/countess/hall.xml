<!--
  The great hall: the knife, the chess piece and the shield, and the clock that holds the key.
  The clock wants its pendulum from the bedchamber, then its hand set to the hour in the letter.
-->
<scene nm="The Countess of Čachtice" w="1280" h="720">
  <include file="hud.xml"/>

  <res id="room"   file="../../assets/countess/hall.png"/>
  <res id="knife"  file="../../assets/countess/hall-knife.png"/>
  <res id="piece"  file="../../assets/countess/hall-piece.png"/>
  <res id="shield" file="../../assets/countess/hall-shield.png"/>
  <res id="drawer" file="../../assets/countess/hall-drawer.png"/>
  <res id="hand"   file="../../assets/countess/hand.png"/>
  <res id="fire"   file="../../assets/countess/fire.png" cols="12" ft="70"/>
  <res id="tick"   file="../../assets/sounds/tick.wav"/>
  <res id="tock"   file="../../assets/sounds/tock.wav"/>
  <res id="bell"   file="../../assets/sounds/bell.wav"/>

  <obj id="room" res="room"/>

  <!-- Fire and light -->

  <obj id="fire" res="fire" x="518" y="334"/>
  <obj id="firelight" res="glow" color="#ff9038" x="450" y="320" w="280" h="220" al="0.2">
    <st id="flicker"><alpha ta="rand(0.12, 0.32)" tm="rand(80, 240)" go="flicker"/></st>
  </obj>
  <obj id="ember" count="6" res="glow" color="#ffd070" w="6" h="6">
    <st id="rise">
      <init x="rand(550, 626)" y="430" al="1"/>
      <move dx="rand(-24, 24)" ty="340" tm="rand(1000, 2200)" ease="out-quad" go="rise"/>
      <alpha ta="0" tm="1000" ease="in-quad"/>
    </st>
  </obj>
  <obj id="mantel_candle" like="candle" count="2" x="420 + 342 * i" y="214"/>
  <obj id="table_candle"  like="candle" count="3" x="968.5 + 31.5 * i" y="404 - i % 2 * 10"/>
  <obj id="dust" like="mote" count="14" x="880 - 9 * i + rand(-50, 50)" y="200 + 17 * i"/>

  <!-- The relics -->

  <obj id="knife"  like="relic" res="knife"  x="1070" y="506"> <var id="slot" val="0"/> </obj>
  <obj id="piece"  like="relic" res="piece"  x="690"  y="230"> <var id="slot" val="1"/> </obj>
  <obj id="shield" like="relic" res="shield" x="176"  y="478"> <var id="slot" val="2"/> </obj>

  <!-- The clock. The parts with keep="1" stay as the player left them. -->

  <obj id="case" x="204" y="236" w="120" h="160">
    <st id="empty">
      <click pause="0" set="1"/>
      <set/>
      <set obj="caption" st="no_pendulum"/>
      <time if="pendulum_place == 2" go="full"/>
    </st>
    <st id="full"/>
  </obj>

  <!-- It turns about its hook. A sine ease from one extreme to the other is a pendulum's own motion. -->
  <obj id="swing" res="relics" c1="9" color="#e0c8a8" x="200" y="250" px="64" py="6" ang="10" al="0">
    <st id="missing"><time if="pendulum_place == 2" go="left"/></st>
    <st id="left">
      <init al="1"/>
      <play res="tick" vol="0.6"/>
      <rot ta="-10" tm="800" ease="in-out-sine" go="right"/>
    </st>
    <st id="right">
      <play res="tock" vol="0.6"/>
      <rot ta="10" tm="800" ease="in-out-sine" go="left"/>
    </st>
  </obj>

  <!-- A click moves the hand on an hour. Only if it is left to rest on eleven does the clock strike. -->
  <obj id="dial" x="211" y="128" w="106" h="106" keep="1">
    <var id="hour" val="4"/>
    <var id="strokes" val="0"/>
    <st id="stopped">
      <click pause="0" set="1"/>
      <set/>
      <set obj="caption" st="no_pendulum"/>
      <time if="pendulum_place == 2" go="going"/>
    </st>
    <st id="going">
      <click do="hour += 1" go="going"/>
      <time tm="1200" if="hour % 12 == 11" go="striking"/>
    </st>
    <st id="striking">
      <play res="bell" do="strokes += 1"/>
      <time tm="380" if="strokes >= 11" go="struck" else="striking"/>
    </st>
    <st id="struck"/>
  </obj>

  <obj id="hand" res="hand" x="254" y="143" px="10" py="38" ang="120" keep="1">
    <st id="still"><time if="ang != #dial.hour * 30" go="turn"/></st>
    <st id="turn">
      <play res="click"/>
      <rot ta="#dial.hour * 30" tm="200" ease="out-back" go="still"/>
    </st>
  </obj>

  <obj id="key_in_clock" res="relics" c1="8" x="232" y="398" w="64" h="64" ang="40" al="0" keep="1">
    <st id="shut_in"><time if="#drawer.st == 'opening'" go="offered"/></st>
    <st id="offered">
      <init al="1"/>
      <click do="key_place = 1" go="taken"/>
    </st>
    <st id="taken">
      <set obj="caption" st="got_key"/>
      <play res="take"/>
      <alpha ta="0" tm="200" go="gone"/>
    </st>
    <st id="gone"><init al="0"/></st>
    <obj id="glint" like="glint" x="4" y="26"/>
  </obj>

  <obj id="drawer" res="drawer" x="222" y="408" py="44" keep="1">
    <st id="shut"><time if="#dial.st == 'struck'" go="opening"/></st>
    <st id="opening">
      <set obj="caption" st="opened"/>
      <play res="creak"/>
      <scale ty="-0.35" tm="900" ease="out-bounce" go="open"/>
    </st>
    <st id="open"/>
  </obj>

  <!-- The way out, and this room's share of the panel -->

  <obj id="stair" like="exit" x="48" y="200" w="110" h="240">
    <obj id="sign" like="sign" w="110" text="▲\nBedchamber"/>
    <st id="leave"><time tm="400" scene="chamber.xml"/></st>
  </obj>

  <obj id="key" like="carried-key"/>
  <obj id="pendulum" like="carried-pendulum">
    <st id="held">
      <drag/>
      <drop obj="case" do="pendulum_place = 2" go="used"/>
      <drop obj="dial" do="pendulum_place = 2" go="used"/>
      <drop go="back"/>
    </st>
    <st id="used">
      <init al="0"/>
      <set obj="caption" st="ticking"/>
      <play res="take"/>
    </st>
  </obj>

  <obj id="hint" like="hint-button">
    <st id="ready">
      <click if="#knife.st == 'hidden'"                 do="at_x = 1108; at_y = 522" go="point"/>
      <click if="#piece.st == 'hidden'"                 do="at_x = 709;  at_y = 253" go="point"/>
      <click if="#shield.st == 'hidden'"                do="at_x = 212;  at_y = 519" go="point"/>
      <click if="pendulum_place == 1"                   do="at_x = 264;  at_y = 316" go="point"/>
      <click if="#dial.st == 'going' and letter_read"   do="at_x = 245;  at_y = 148" go="point"/>
      <click if="#dial.strokes > 0 and key_place == 0"  do="at_x = 264;  at_y = 430" go="point"/>
      <click                                            do="at_x = 103;  at_y = 330" go="point"/>
    </st>
  </obj>

  <obj id="heading" like="heading"
       text="The great hall  ·  {(#knife.st == 'hidden') + (#piece.st == 'hidden') + (#shield.st == 'hidden')} still hidden here"/>

  <obj id="caption" like="caption" state="arrive">
    <st id="arrive"><time if="seconds == 0" go="welcome" else="silent"/></st>
    <st id="welcome">    <init text="Click the things on your list. Search with your eyes: wild clicking stirs up a draught." go="show"/></st>
    <st id="no_pendulum"><init text="The clock has stopped and its hand will not turn. Someone has taken the pendulum." go="show"/></st>
    <st id="ticking">    <init text="The clock is going again. Click the dial to set the hour. But which hour?" go="show"/></st>
    <st id="opened">     <init text="On the eleventh stroke, a panel drops open." go="show"/></st>
    <st id="got_key">    <init text="A heavy key. It belongs to a door, and none in this hall." go="show"/></st>
  </obj>
</scene>
