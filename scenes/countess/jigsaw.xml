<!-- The crypt's window as a jigsaw of 4 by 3. A piece's frame is 180 px: 120 for the piece, and 30 all round for its knobs. -->
<scene>
  <res id="window" file="../../assets/countess/window.png"/>
  <res id="pieces" file="../../assets/countess/pieces.png" cols="4" rows="3"/>
  <res id="match"  file="../../assets/sounds/match.wav" vol="{sound}"/>

  <template id="jigsaw" w="1280" h="620" fill="#0c080cf4" z="12" modal="1" al="{st != 'shut'}" glide="200">
    <st id="shut"/>
    <st id="open"> <when if="count(#piece, st == 'fitted') == 12" go="solved"/> </st>
    <st id="solved"> <play res="found"/> <time tm="1200" go="shut"> <set obj="window" st="mended"/> </time> </st>

    <obj id="frame" like="card" x="380" y="110" w="520" h="400">
      <obj id="guide" res="window" x="20" y="20" al="0.14"/>
    </obj>
    <obj like="button" x="500" y="536" text="Back" al="{parent.st == 'open'}">
      <st id="pressed"> <set obj="jigsaw" st="shut"/> </st>
    </obj>

    <obj id="place" count="12" x="370 + i % 4 * 120" y="100 + floor(i / 4) * 120" w="180" h="180"/>

    <!-- The pieces start in two columns on either side. Five and twelve have no common factor, so i * 5 % 12 jumbles them. -->
    <obj id="piece" count="12" res="pieces" r="floor(i / 4)" c1="i % 4" hit="pixel" ang="i * 7 % 5 * 5 - 10" z="{1 + hover}" keep="1"
         x="{10 + tray % 2 * 170 + floor(tray / 6) * 910}" y="{66 + floor(tray % 6 / 2) * 176}">
      <var id="tray" val="(i * 5 + 7) % 12"/>
      <st id="loose">
        <drag x1="-20" x2="1120" y1="40" y2="460"/>
        <drop if="abs(x - #place[i].x) &lt; 40 and abs(y - #place[i].y) &lt; 40" go="fitted"/>
      </st>
      <st id="fitted">
        <init z="0"/> <play res="match"/>
        <move tx="#place[i].x" ty="#place[i].y" tm="200" ease="out-cubic"/> <rot ta="0" tm="200"/>
      </st>
    </obj>

    <obj id="whole" res="window" x="400" y="130" z="3" shadow="0 0 60 #ffd890" al="{parent.st == 'solved'}" glide="600"/>
  </template>
</scene>
