<!--
  The crypt, which is searched by candlelight. Five pieces of the window lie about in the dark.
  Once they are found and the window is put together, it swings open on the monk's book.
-->
<scene nm="The Countess of Čachtice" w="1280" h="720" autosave="1">
  <include file="room.xml"/>

  <res id="room"   file="../../assets/countess/crypt.png"/>
  <res id="relic0" file="../../assets/countess/cellar-book.png"/>
  <res id="pool"   file="../../assets/countess/pool.png"/>
  <res id="drip"   file="../../assets/sounds/drip.wav" vol="{sound}"/>

  <include file="jigsaw.xml"/>

  <obj id="room" like="room">
    <var id="missing" val="{count(#shard, st == 'hidden')}"/>
    <var id="unfound" val="{missing + (not got[7])}"/>
    <var id="draughty" val="0"/>  <!-- a finger moves the light by tapping, so a miss costs nothing here -->

    <obj id="damp"> <time tm="3500" dt="2500" time="0"> <play res="drip"/> </time> </obj>

    <obj id="relic" like="relic" count="1">
      <var id="slot" val="7"/> <var id="left" list="616"/> <var id="top" list="208"/>
    </obj>

    <obj id="window" res="window" x="520" y="122" w="240" h="180" px="0" color="#302c38" keep="1">
      <st id="broken">
        <click if="missing > 0"> <set obj="incomplete" st="said"/> </click>
        <click> <set obj="jigsaw" st="open"/> <set obj="assemble" st="said"/> </click>
      </st>
      <st id="mended"> <init color="#fff"/> <time tm="700" go="open"/> </st>
      <st id="open"> <set obj="swings" st="said"/> <play res="creak"/> <scale tx="0.15" tm="900" ease="in-out-sine"/> </st>
    </obj>

    <obj id="shard" count="5" res="pieces" r="i % 3" c1="i * 3 % 4" w="66" h="66" x="{left[i]}" y="{top[i]}" ang="70 * i + 20"
         cursor="arrow" keep="1">
      <var id="left" list="318, 1172, 1040, 660, 30"/> <var id="top" list="244, 136, 340, 536, 456"/>
      <st id="hidden"> <click go="taken"> <set obj="burst" st="fly"/> <play res="take"/> </click> </st>
      <st id="taken">
        <init z="30"/> <set if="missing == 0" obj="complete" st="said"/>
        <move tx="607" ty="179" tm="900" ease="in-out-cubic"/> <alpha ta="0" tm="900" ease="in-quint"/>
      </st>
    </obj>

    <!-- The darkness is a layer, from which the candle and the doorway each erase a soft hole. -->
    <obj id="darkness" w="1280" h="620" fill="#04040a" layer="1" z="5" al="{if(#window.st == 'broken', 0.97, 0.3)}" glide="1500">
      <obj id="doorway" res="glow" x="-46" y="120" w="280" h="400" blend="erase"/>
      <obj id="pool" res="pool" x="{#candle.x - 180}" y="{#candle.y - 180}" w="360" h="360" blend="erase">
        <st id="flicker"> <scale ts="rand(0.96, 1.04)" tm="rand(80, 200)" go="flicker"/> </st>
      </obj>
    </obj>

    <!-- The candle has left the inventory for the player's hand. It stands aside from the pointer, so that it hides
         nothing, and it glides, so that a pause holds it still. -->
    <obj id="candle" res="candle" x="{mouse.x + 14}" y="{mouse.y + 14}" w="64" h="64" z="6" glide="80">
      <obj id="warmth" res="glow" color="#ff9030" x="-180" y="-180" w="360" h="360" al="0.22" blend="add"/>
      <obj like="flame" x="32" y="12"/>
    </obj>

    <obj id="jigsaw" like="jigsaw"/>

    <obj id="stair" like="exit" x="36" y="196" w="116" h="240" z="7" text="▲\nCellar">
      <click scene="cellar.xml" fade="600"> <play res="steps"/> </click>
    </obj>

    <obj id="hint" like="hint-button">
      <var id="shard_left" val="{first(#shard, st == 'hidden')}"/>
      <var id="piece_left" val="{first(#jigsaw.piece, st == 'loose')}"/>
      <st id="ready">
        <click if="#jigsaw.st == 'open' and piece_left >= 0" do="cooldown = 20; hints += 1" go="charging">
          <set obj="jigsaw.piece[piece_left]" st="fitted"/>
        </click>
        <click if="missing > 0" do="at_x = #shard[shard_left].gx; at_y = #shard[shard_left].gy" go="point"/>
        <click if="not got[7]"  do="at_x = 640; at_y = 240" go="point"/>
        <click                  do="at_x = 94;  at_y = 320" go="point"/>
      </st>
      <st id="point"> <set obj="wisp" st="fly" do="cooldown = 20; hints += 1" go="charging"/> </st>
    </obj>

    <obj id="heading" like="heading" text="The crypt" keep="1"> <set obj="glass" st="said"/> </obj>

    <obj id="glass"      like="remark" text="Glass crunches underfoot. Carry the candle about, and pick up the pieces."/>
    <obj id="incomplete" like="remark" text="Somebody has smashed the window. Pieces still missing: {missing}."/>
    <obj id="complete"   like="remark" text="That is the last piece. Now for the window above the altar."/>
    <obj id="assemble"   like="remark" text="Drag each piece to its place."/>
    <obj id="swings"     like="remark" text="The last piece presses a catch, and the window swings open."/>
  </obj>

  <include file="pause.xml"/>
</scene>
