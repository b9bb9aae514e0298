<!-- Darvulia's cellar: the herbarium, the mirror and, shut in the cupboard, the monk's book. -->
<scene nm="The Countess of Čachtice" w="1280" h="720">
  <include file="hud.xml"/>

  <res id="room"      file="../../assets/countess/cellar.png"/>
  <res id="herbarium" file="../../assets/countess/cellar-herbarium.png"/>
  <res id="mirror"    file="../../assets/countess/cellar-mirror.png"/>
  <res id="book"      file="../../assets/countess/cellar-book.png"/>
  <res id="cupboard"  file="../../assets/countess/cellar-cupboard.png"/>
  <res id="fire"      file="../../assets/countess/fire.png" cols="12" ft="70"/>

  <obj id="room" res="room"/>

  <!-- The cauldron and the candles -->

  <obj id="fire" res="fire" x="570" y="476" w="140" h="66"/>
  <obj id="fume" count="5" res="glow" color="#90ffa8" w="110" h="90" al="0">
    <st id="wait"><time tm="700 * i" go="rise"/></st>
    <st id="rise">
      <init x="rand(555, 615)" y="350" sx="0.6" sy="0.6"/>
      <move dx="rand(-40, 40)" dy="-170" tm="3500" go="rise"/>
      <scale ts="1.5" tm="3500"/>
      <alpha ta="0.4" tm="700"/>
      <alpha ta="0" tm="2800"/>
    </st>
  </obj>
  <obj id="bubble" count="10" res="glow" color="#e8ffd0" w="12" h="12">
    <st id="rise">
      <init x="rand(576, 692)" y="rand(392, 402)" al="1"/>
      <move dx="rand(-14, 14)" dy="rand(-90, -20)" tm="rand(900, 2000)" ease="out-quad" go="rise"/>
      <alpha ta="0" tm="900" ease="in-quad"/>
    </st>
  </obj>
  <obj like="candle" x="44"   y="453"/>
  <obj like="candle" x="470"  y="530"/>
  <obj like="candle" x="560"  y="567"/>
  <obj like="candle" x="790"  y="543"/>
  <obj like="candle" x="1064" y="269"/>
  <obj like="candle" x="1112" y="395"/>

  <!-- The relics -->

  <obj id="herbarium" like="relic" res="herbarium" x="316"  y="546"> <var id="slot" val="5"/> </obj>
  <obj id="mirror"    like="relic" res="mirror"    x="952"  y="170"> <var id="slot" val="6"/> </obj>
  <obj id="book"      like="relic" res="book"      x="1174" y="270"> <var id="slot" val="7"/> </obj>

  <!-- A negative scale about the hinge swings the door past edge-on. -->
  <obj id="cupboard" res="cupboard" x="1126" y="162" px="126" keep="1">
    <st id="shut"><click go="opening"/></st>
    <st id="opening">
      <play res="creak"/>
      <scale tx="-0.2" tm="800" ease="in-out-sine" go="open"/>
    </st>
    <st id="open"/>
  </obj>

  <!-- The way back, and this room's share of the panel -->

  <obj id="stair" like="exit" x="40" y="196" w="110" h="240">
    <obj id="sign" like="sign" w="110" text="▲\nBedchamber"/>
    <st id="leave"><time tm="400" scene="chamber.xml"/></st>
  </obj>

  <obj id="hint" like="hint-button">
    <st id="ready">
      <click if="#herbarium.st == 'hidden'" do="at_x = 358;  at_y = 574" go="point"/>
      <click if="#mirror.st == 'hidden'"    do="at_x = 982;  at_y = 200" go="point"/>
      <click if="#book.st == 'hidden'"      do="at_x = 1197; at_y = 296" go="point"/>
      <click                                do="at_x = 94;   at_y = 320" go="point"/>
    </st>
  </obj>

  <obj id="heading" like="heading"
       text="Darvulia's cellar  ·  {(#herbarium.st == 'hidden') + (#mirror.st == 'hidden') + (#book.st == 'hidden')} still hidden here"/>

  <obj id="caption" like="caption" state="arrive">
    <st id="arrive"><time if="not (got[5] or got[6] or got[7])" go="welcome" else="silent"/></st>
    <st id="welcome"><init text="The witch is long gone, yet somebody has kept her fire burning." go="show"/></st>
  </obj>
</scene>
