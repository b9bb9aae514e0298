<!-- Darvulia's cellar: the herbarium, the mirror and, shut in the cupboard, the monk's book. -->
<scene nm="The Countess of Čachtice" w="1280" h="720">
  <include file="hud.xml"/>

  <res id="room"      file="../../assets/countess/cellar.png"/>
  <res id="relic0"    file="../../assets/countess/cellar-herbarium.png"/>
  <res id="relic1"    file="../../assets/countess/cellar-mirror.png"/>
  <res id="relic2"    file="../../assets/countess/cellar-book.png"/>
  <res id="cupboard"  file="../../assets/countess/cellar-cupboard.png"/>
  <res id="fire"      file="../../assets/countess/fire.png" cols="12" ft="70"/>

  <obj id="room" res="room"/>

  <!-- The cauldron and the candles -->

  <obj id="fire" res="fire" x="570" y="476" w="140" h="66"/>
  <obj id="fume" count="5" res="glow" color="#90ffa8" w="110" h="90" al="0">
    <st id="wait"> <time tm="700 * i" go="rise"/> </st>
    <st id="rise">
      <init x="rand(555, 615)" y="350" sx="0.6" sy="0.6"/> <move dx="rand(-40, 40)" dy="-170" tm="3500" go="rise"/>
      <scale ts="1.5" tm="3500"/> <alpha ta="0.4" tm="700"/> <alpha ta="0" tm="2800"/>
    </st>
  </obj>
  <obj id="bubble" count="10" res="glow" color="#e8ffd0" w="12" h="12">
    <st id="rise">
      <init x="rand(576, 692)" y="rand(392, 402)" al="1"/>
      <move dx="rand(-14, 14)" dy="rand(-90, -20)" tm="rand(900, 2000)" ease="out-quad" go="rise"/>
      <alpha ta="0" tm="900" ease="in-quad"/>
    </st>
  </obj>
  <obj like="candle" x="44"  y="453"/> <obj like="candle" x="470"  y="530"/> <obj like="candle" x="560"  y="567"/>
  <obj like="candle" x="790" y="543"/> <obj like="candle" x="1064" y="269"/> <obj like="candle" x="1112" y="395"/>

  <obj id="relic" like="relic" count="3">
    <var id="slot" val="5 + i"/> <var id="left" list="316, 952, 1174"/> <var id="top" list="546, 170, 270"/>
  </obj>

  <!-- A negative scale about the hinge swings the door past edge-on. -->
  <obj id="cupboard" res="cupboard" x="1126" y="162" px="126" keep="1">
    <st id="shut"> <click go="open"/> </st>
    <st id="open"> <play res="creak"/> <scale tx="-0.2" tm="800" ease="in-out-sine"/> </st>
  </obj>

  <!-- The way back, and this room's share of the panel -->

  <obj id="stair" like="exit" x="40" y="196" w="110" h="240">
    <var id="sign" val="'▲&#10;Bedchamber'"/> <st id="leave"> <time tm="400" scene="chamber.xml"/> </st>
  </obj>

  <obj id="hint" like="hint-button"> <st id="ready"> <click do="at_x = 94; at_y = 320" go="point"/> </st> </obj>

  <obj id="heading" like="heading">
    <var id="room" val="'Darvulia''s cellar'"/>
    <set if="not (got[5] or got[6] or got[7])" obj="caption" st="show"
         do="words = 'The witch is long gone, yet somebody has kept her fire burning.'"/>
  </obj>
</scene>
