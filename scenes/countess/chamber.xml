<!--
  The bedchamber: the mask and the rose, the clock's pendulum, the letter that names the hour,
  and, behind the tapestry, the locked door to the cellar.
-->
<scene nm="The Countess of Čachtice" w="1280" h="720" autosave="1">
  <include file="room.xml"/>

  <res id="room"     file="../../assets/countess/chamber.png"/>
  <res id="relic0"   file="../../assets/countess/chamber-mask.png"/>
  <res id="relic1"   file="../../assets/countess/chamber-rose.png"/>
  <res id="pendulum" file="../../assets/countess/chamber-pendulum.png"/>
  <res id="note"     file="../../assets/countess/chamber-letter.png"/>
  <res id="door"     file="../../assets/countess/chamber-door.png"/>
  <res id="tapestry" file="../../assets/countess/chamber-tapestry.png"/>
  <res id="letter"   file="../../assets/countess/letter.png"/>
  <res id="flip"     file="../../assets/sounds/flip.wav" vol="{sound}"/>
  <res id="unlock"   file="../../assets/sounds/unlock.wav" vol="{sound}"/>

  <obj id="room" like="room">
    <!-- Light -->

    <obj id="mirror_candle" like="flame" count="2" x="782 + 152 * i" y="292"/>
    <obj id="table_candle"  like="flame" x="906"  y="464"/>
    <obj id="bath_candle"   like="flame" x="1262" y="519"/>
    <obj id="dust" like="mote" count="14" x="620 - 18 * i + rand(-40, 40)" y="200 + 16 * i"/>
    <obj id="steam" count="4" res="glow" color="#f0d8d8" x="1010 + 46 * i" w="80" h="70" al="0">
      <st id="rise">
        <init y="470"/> <move dy="-70" tm="rand(3600, 5500)" go="rise"/>
        <alpha ta="0.2" tm="1200"/> <alpha ta="0" tm="2400"/>
      </st>
    </obj>

    <obj id="relic" like="relic" count="2">
      <var id="slot" val="3 + i"/> <var id="left" list="308, 696"/> <var id="top" list="330, 382"/>
    </obj>

    <!-- What the clock needs -->

    <obj id="pendulum_on_floor" res="pendulum" x="388" y="548" al="{pendulum_is == 'lost'}" glide="200">
      <click if="pendulum_is == 'lost'" do="pendulum_is = 'carried'"> <set obj="brass" st="said"/> <play res="take"/> </click>
      <obj id="glint" like="glint" x="64" y="6"/>
    </obj>

    <obj id="note" res="note" x="808" y="520">
      <click do="letter_read = 1"> <set obj="letter" st="open"/> </click>
      <obj id="glint" like="glint" x="36" y="6"/>
    </obj>

    <!-- The shade covers the room, so a click anywhere puts the letter down. -->
    <obj id="letter" w="1280" h="620" color="#05060eb0" al="{st == 'open'}" glide="200" z="12">
      <st id="shut"/>
      <st id="open"> <play res="flip"/> <click go="shut"/> </st>
      <obj id="paper" res="letter" x="360" y="110">
        <obj id="words" x="56" y="84" w="448" size="21" color="#38200f"
             text="Darvulia,\n\nThey promised me to Ferenc at eleven and married me to him at fifteen.\n\nI have given your key to my clock. Set it going, and show it how old I was when I was promised."/>
        <obj id="signature" x="304" y="320" w="200" size="24" align="right" color="#6c1820" text="Erzsébet"/>
      </obj>
    </obj>

    <!-- The way to the cellar, from the back forwards: each takes the clicks until it is out of the way. -->

    <obj id="cellar_stair" like="exit" x="1010" y="220" w="92" h="234" text="Cellar\n▼">
      <click if="key_is == 'used'" scene="cellar.xml" fade="600"> <play res="steps"/> </click>
    </obj>

    <obj id="door" res="door" x="1010" y="220" px="0" keep="1">
      <st id="locked"> <click> <set obj="locked" st="said"/> </click> <when if="key_is == 'used'" go="open"/> </st>
      <st id="open"> <play res="creak"/> <scale tx="0.1" tm="1000" ease="in-out-sine"/> </st>
    </obj>
    <obj id="lock" x="1024" y="300" w="84" h="116"/>

    <obj id="tapestry" res="tapestry" x="984" y="156" px="0" keep="1">
      <st id="hanging"> <click go="aside"/> </st>
      <st id="aside"> <play res="slide"/> <scale tx="0.2" tm="600" ease="out-cubic"/> </st>
    </obj>

    <!-- The way back, and this room's share of the panel -->

    <obj id="stair" like="exit" x="1168" y="204" w="104" h="250" text="Great hall\n▼">
      <click scene="hall.xml" fade="600"> <play res="steps"/> </click>
    </obj>

    <obj id="key" like="key">
      <st id="held"> <drop obj="lock" if="#tapestry.st == 'aside'" go="turning"/> </st>
      <st id="turning">
        <play res="unlock"/> <move tx="1024" ty="342" tm="150" ease="out-quad"/>
        <rot da="90" tm="600" ease="in-out-back" do="key_is = 'used'"/>
      </st>
    </obj>

    <obj id="hint" like="hint-button">
      <st id="ready">
        <click if="pendulum_is == 'lost'"                              do="at_x = 450;  at_y = 572" go="point"/>
        <click if="key_is == 'lost' and not letter_read"               do="at_x = 842;  at_y = 536" go="point"/>
        <click if="key_is != 'lost' and got[5] + got[6] + got[7] != 3" do="at_x = 1068; at_y = 358" go="point"/>
        <click                                                         do="at_x = 1220; at_y = 340" go="point"/>
      </st>
    </obj>

    <obj id="heading" like="heading" text="The bedchamber"/>

    <obj id="brass"  like="remark" text="A brass pendulum. Drag it from your inventory to where it belongs."/>
    <obj id="locked" like="remark" text="An iron door, locked. If you have the key, drag it onto the lock."/>
  </obj>

  <include file="pause.xml"/>
</scene>
