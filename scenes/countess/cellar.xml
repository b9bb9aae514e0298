<!--
  Darvulia's cellar: the herbarium and the mirror, a candle shut in the cupboard, and Anka,
  who opens the way to the crypt for someone she trusts.
-->
<scene nm="The Countess of Čachtice" w="1280" h="720" autosave="1">
  <include file="room.xml"/>

  <res id="room"      file="../../assets/countess/cellar.png"/>
  <res id="relic0"    file="../../assets/countess/cellar-herbarium.png"/>
  <res id="relic1"    file="../../assets/countess/cellar-mirror.png"/>
  <res id="cupboard"  file="../../assets/countess/cellar-cupboard.png"/>
  <res id="fire"      file="../../assets/countess/fire.png" cols="12" ft="70"/>
  <res id="anka"      file="../../assets/countess/anka.png"/>
  <res id="passage"   file="../../assets/countess/passage.png"/>
  <res id="grind"     file="../../assets/sounds/grind.wav" vol="{sound}"/>

  <include file="conversation.xml"/>

  <obj id="room" like="room">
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
    <obj like="flame" x="44"  y="453"/> <obj like="flame" x="470"  y="530"/> <obj like="flame" x="560"  y="567"/>
    <obj like="flame" x="790" y="543"/> <obj like="flame" x="1064" y="269"/> <obj like="flame" x="1112" y="395"/>

    <obj id="relic" like="relic" count="2">
      <var id="slot" val="5 + i"/> <var id="left" list="316, 952"/> <var id="top" list="546, 170"/>
    </obj>

    <obj id="candle_on_shelf" res="candle" x="1166" y="272" w="64" h="64" color="#d8c0a0" al="{candle_is == 'lost'}" glide="200">
      <click if="candle_is == 'lost'" do="candle_is = 'carried'"> <set obj="tallow" st="said"/> <play res="take"/> </click>
      <obj id="glint" like="glint" x="26" y="30"/>
    </obj>

    <!-- A negative scale about the hinge swings the door past edge-on. -->
    <obj id="cupboard" res="cupboard" x="1126" y="162" px="126" keep="1">
      <st id="shut"> <click go="open"/> </st>
      <st id="open"> <play res="creak"/> <scale tx="-0.2" tm="800" ease="in-out-sine"/> </st>
    </obj>

    <!-- Anka, and the door that she opens -->

    <obj id="anka" res="anka" x="416" y="330" w="150" h="204" py="204" color="#d8dcc0" hit="pixel" sy="{1 + 0.006 * sin(t / 10)}">
      <click if="anka_will != ''"    do="#talk.topic = 'farewell'"/>
      <click if="#talk.acquainted"   do="#talk.topic = 'proof'"/>
      <click                         do="#talk.topic = 'stranger'"/>
    </obj>
    <obj id="talk" like="conversation" keep="1"/>

    <obj id="passage" res="passage" x="730" y="282" al="0" keep="1">
      <st id="secret"> <when if="anka_will != '' and #talk.topic == ''" go="open"/> </st>
      <st id="open"> <play res="grind"/> <alpha ta="1" tm="1100"/> </st>
      <obj id="crypt_stair" like="exit" w="84" h="170" text="Crypt\n▼">
        <click if="candle_is == 'carried'" scene="crypt.xml" fade="900"> <play res="steps"/> </click>
        <click> <set obj="too_dark" st="said"/> </click>
      </obj>
    </obj>

    <!-- The way back, and this room's share of the panel -->

    <obj id="stair" like="exit" x="36" y="196" w="116" h="240" text="▲\nBedchamber">
      <click scene="chamber.xml" fade="600"> <play res="steps"/> </click>
    </obj>

    <obj id="candle" like="candle">
      <st id="held"> <drop obj="passage" if="#passage.st == 'open'" scene="crypt.xml" fade="900"> <play res="steps"/> </drop> </st>
    </obj>

    <obj id="hint" like="hint-button">
      <st id="ready">
        <click if="anka_will == ''"     do="at_x = 490;  at_y = 400" go="point"/>
        <click if="candle_is == 'lost'" do="at_x = 1197; at_y = 302" go="point"/>
        <click if="not got[7]"          do="at_x = 772;  at_y = 370" go="point"/>
        <click                          do="at_x = 94;   at_y = 320" go="point"/>
      </st>
    </obj>

    <!-- Kept, so that it greets the player only once. -->
    <obj id="heading" like="heading" text="Darvulia's cellar" keep="1"> <set obj="fire_kept" st="said"/> </obj>

    <obj id="fire_kept" like="remark" text="The witch is long gone, yet somebody has kept her fire burning."/>
    <obj id="tallow"    like="remark" text="A tallow candle. It should last until dawn."/>
    <obj id="too_dark"  like="remark" text="The steps go down into utter darkness. You will need a light."/>
  </obj>

  <include file="pause.xml"/>
</scene>
