<!--
  Included by every room: the panel along the bottom, the rules, and the templates that rooms are
  furnished from. A room's own objects have z="0"; everything here says where it goes among them.
-->
<scene>
  <include file="common.xml"/>

  <res id="panel"  file="../../assets/countess/panel.png"/>
  <res id="icons"  file="../../assets/countess/relics-small.png" cols="8"/>
  <res id="ribbon" file="../../assets/countess/ribbon.png"/>
  <res id="found"  file="../../assets/sounds/found.wav"/>
  <res id="hint"   file="../../assets/sounds/hint.wav"/>
  <res id="miss"   file="../../assets/sounds/miss.wav"/>
  <res id="gust"   file="../../assets/sounds/gust.wav"/>
  <res id="take"   file="../../assets/sounds/take.wav"/>
  <res id="slide"  file="../../assets/sounds/slide.wav"/>
  <res id="steps"  file="../../assets/sounds/steps.wav"/>

  <obj id="panel" res="panel" y="620" z="20"/>

  <obj id="timer">
    <st id="run"><time tm="100" do="seconds += 0.1; cooldown = max(0, cooldown - 0.1)" go="run"/></st>
  </obj>

  <obj id="referee">
    <st id="watch"><time if="found == 8" go="finish"/></st>
    <st id="finish">
      <time tm="2000" do="leaving = 1"/>
      <time tm="300" scene="ending.xml"/>
    </st>
  </obj>

  <!-- THE FIND LIST. "slot" is a relic's place here and its column in both sheets. -->

  <template id="entry" z="21">
    <var id="slot" val="0"/>
    <st id="arrive">
      <init x="76 + slot % 4 * 204" y="644 + floor(slot / 4) * 38" size="15" color="#2c180e"/>
      <time if="got[slot]" go="ticked" else="wanted"/>
    </st>
    <st id="wanted"><time if="got[slot]" go="awaited"/></st>
    <st id="awaited"><time tm="1400" go="ticked"/></st>  <!-- the relic is on its way -->
    <st id="ticked"><init color="#6c5638"/></st>

    <obj id="icon" res="icons" c1="0" x="-42" y="-9" w="36" h="36" color="#301c10">
      <st id="shadow">
        <draw c1="slot"/>
        <time if="#parent.st == 'ticked'" go="colour"/>
      </st>
      <st id="colour">
        <init color="#fff" sx="1.4" sy="1.4"/>
        <scale ts="1" tm="300" ease="out-back"/>
      </st>
    </obj>
    <obj id="stroke" y="8" w="0" h="2" px="0" sx="0" color="#8c1824">
      <st id="none"><time if="#parent.st == 'ticked'" go="drawn"/></st>
      <st id="drawn">
        <init w="#parent.w"/>
        <scale tx="1" tm="300" ease="out-cubic"/>
      </st>
    </obj>
  </template>

  <obj id="list_knife"     like="entry" text="Two-bladed knife">    <var id="slot" val="0"/> </obj>
  <obj id="list_piece"     like="entry" text="Chess piece">         <var id="slot" val="1"/> </obj>
  <obj id="list_shield"    like="entry" text="Dragon-tooth shield"> <var id="slot" val="2"/> </obj>
  <obj id="list_mask"      like="entry" text="White mask">          <var id="slot" val="3"/> </obj>
  <obj id="list_rose"      like="entry" text="Blue Venetian rose">  <var id="slot" val="4"/> </obj>
  <obj id="list_herbarium" like="entry" text="Herbarium">           <var id="slot" val="5"/> </obj>
  <obj id="list_mirror"    like="entry" text="Round mirror">        <var id="slot" val="6"/> </obj>
  <obj id="list_book"      like="entry" text="Monk's book">         <var id="slot" val="7"/> </obj>

  <!--
    A hidden object. Its picture is cut out under the room's own light. Once clicked it becomes the
    clean picture from the sheet, shows itself, and flies to its entry.
  -->
  <template id="relic" cursor="arrow">
    <var id="slot" val="0"/>
    <st id="arrive"><time if="got[slot]" go="gone" else="hidden"/></st>
    <st id="hidden"><click do="found += 1; got[slot] = 1" go="shown"/></st>
    <st id="shown">
      <init res="relics" c1="slot" x="mouse.x - 64" y="mouse.y - 64" sx="0.5" sy="0.5" z="30"/>
      <play res="found"/>
      <move dy="-30" tm="800" ease="out-cubic" go="flying"/>
      <scale ts="1.1" tm="500" ease="out-back"/>
    </st>
    <st id="flying">
      <move tx="slot % 4 * 204 - 12" ty="589 + floor(slot / 4) * 38" tm="600" ease="in-out-cubic" go="gone"/>
      <scale ts="0.3" tm="600" ease="in-quad"/>
    </st>
    <st id="gone"><init al="0"/></st>
  </template>

  <!-- Sparks fly from the pointer whenever "found" goes up. -->
  <obj id="burst" count="14" res="spark" color="#ffe0a0" w="28" h="28" al="0" z="29">
    <var id="seen" val="0"/>
    <st id="rest">
      <set do="seen = found"/>
      <time if="found > seen" go="fly"/>
    </st>
    <st id="fly">
      <init x="mouse.x - 14" y="mouse.y - 14" al="1"/>
      <move dx="rand(60, 120) * sin(i * 360 / 14)" dy="rand(60, 120) * cos(i * 360 / 14)" tm="900" ease="out-cubic"/>
      <alpha ta="0" tm="900" ease="in-quad" go="rest"/>
    </st>
  </obj>

  <!--
    THE PENALTY. Clicks that nothing else takes land here. Each adds 1 to "heat", which cools by
    0.6 a second, and past 3 a gust puts the candles out. So four quick misses do it.
  -->
  <obj id="nothing" w="1280" h="620" z="-1" cursor="arrow">
    <var id="heat" val="0"/>
    <st id="listen">
      <time tm="100" do="heat = max(0, heat - 0.06)" time="0"/>
      <click if="heat > 2" do="heat = 0" set="1"/>
      <click do="heat += 1" set="2"/>
      <set/>
      <set obj="darkness" st="fall"/>
      <set obj="cross" st="show"/>
    </st>
  </obj>

  <obj id="cross" text="×" w="60" size="44" align="center" color="#f05848" al="0" z="9">
    <st id="rest"/>
    <st id="show">
      <init x="mouse.x - 30" y="mouse.y - 27" al="1"/>
      <play res="miss"/>
      <alpha ta="0" tm="600" ease="in-quad" go="rest"/>
    </st>
  </obj>

  <!-- While it has a click and is not faded out, it keeps the pointer from the room. -->
  <obj id="darkness" w="1280" h="620" color="#05060e" al="0" z="10" cursor="arrow">
    <st id="rest"/>
    <st id="fall">
      <set do="dark = 1; gusts += 1"/>
      <play res="gust"/>
      <alpha ta="0.92" tm="400" ease="out-quad"/>
      <time tm="4000" do="dark = 0" go="lift"/>
      <click pause="0"/>
    </st>
    <st id="lift"><alpha ta="0" tm="600" go="rest"/></st>
    <obj id="words" y="270" w="1280" size="26" align="center" color="#b8c0e0"
         text="Your flailing has blown the candles out.\nStand still, and look before you touch."/>
  </obj>

  <!--
    THE HINT. A room gives its button a "ready" state: a list of clicks, of which the first whose
    guard holds says where to look.
  -->
  <template id="hint-button" x="1084" y="648" w="176" h="50" z="21" state="charging">
    <var id="at_x" val="0"/>
    <var id="at_y" val="0"/>
    <st id="charging"><time if="cooldown == 0" go="ready"/></st>
    <st id="ready"><click go="point"/></st>
    <st id="point">
      <set do="cooldown = 20; hints += 1; #wisp.to_x = at_x; #wisp.to_y = at_y"/>
      <play res="hint" go="charging"/>
    </st>
    <obj id="gauge" w="176" h="50" px="0" color="#8c2030">
      <st id="follow">
        <init sx="1 - cooldown / 20"/>
        <time tm="100" go="follow"/>
      </st>
    </obj>
    <obj id="label" y="12" w="176" size="22" align="center">
      <st id="ready">
        <init text="Hint" color="#fbe8b8"/>
        <time if="cooldown > 0" go="waiting"/>
      </st>
      <st id="waiting">
        <init text="Hint in {ceil(cooldown)}" color="#b09c84"/>
        <time if="cooldown == 0" go="ready"/>
      </st>
    </obj>
  </template>

  <!-- A ring of sparks that flies from the button and turns round the place. -->
  <obj id="wisp" w="0" h="0" al="0" z="28">
    <var id="to_x" val="0"/>
    <var id="to_y" val="0"/>
    <var id="seen" val="0"/>
    <st id="rest">
      <set do="seen = hints"/>
      <time if="hints > seen" go="fly"/>
    </st>
    <st id="fly">
      <init x="1172" y="672" sx="0.2" sy="0.2" al="1"/>
      <move tx="to_x" ty="to_y" tm="800" ease="in-out-cubic"/>
      <scale ts="1" tm="1200" ease="in-out-back"/>
      <rot da="540" tm="4500"/>
      <alpha tm="3700"/>
      <alpha ta="0" tm="800" go="rest"/>
    </st>
    <obj id="spark" count="12" res="spark" color="#c0e8ff" w="30" h="30"
         x="52 * sin(i * 30) - 15" y="52 * cos(i * 30) - 15" sx="1 - i % 2 * 0.4" sy="1 - i % 2 * 0.4"/>
  </obj>

  <!--
    THE INVENTORY. Both things follow the player from room to room. The room where one is needed
    replaces its "held" state with one that has a drop on the right object.
  -->
  <template id="carried" res="relics" y="637" w="72" h="72" al="0" z="31" state="away">
    <var id="home" val="0"/>
    <st id="away"/>
    <st id="appear">
      <init x="home" sx="1.5" sy="1.5"/>
      <alpha ta="1" tm="200"/>
      <scale ts="1" tm="300" ease="out-back" go="held"/>
    </st>
    <st id="held">
      <drag/>
      <drop go="back"/>
    </st>
    <st id="back">
      <play res="slide"/>
      <move tx="home" ty="637" tm="300" ease="out-cubic" go="held"/>
    </st>
  </template>
  <template id="carried-pendulum" like="carried" c1="9">
    <var id="home" val="897"/>
    <st id="away"><time if="pendulum_place == 1" go="appear"/></st>
  </template>
  <template id="carried-key" like="carried" c1="8">
    <var id="home" val="985"/>
    <st id="away"><time if="key_place == 1" go="appear"/></st>
  </template>

  <!-- WORDS. A room's caption has one state for each thing it can say, which sets the text and goes to "show". -->

  <template id="caption" x="340" y="8" w="940" size="18" align="center" color="#fbecc8" al="0" z="23" state="silent">
    <st id="silent"/>
    <st id="show">
      <set do="speaking = 1"/>
      <alpha ta="1" tm="200"/>
      <alpha tm="4500" do="speaking = 0"/>
      <alpha ta="0" tm="600" go="silent"/>
    </st>
  </template>

  <var id="speaking" val="0"/>
  <obj id="ribbon" res="ribbon" x="310" w="1000" h="38" al="0" z="22">
    <st id="arrive"><set do="speaking = 0" go="off"/></st>
    <st id="off"><alpha ta="0" tm="600"/> <time if="speaking" go="on"/>      </st>
    <st id="on"> <alpha ta="1" tm="200"/> <time if="not speaking" go="off"/> </st>
  </obj>

  <template id="heading" x="16" y="9" size="17" color="#ecd8a8" z="23"/>

  <!-- A doorway: a hot zone with a sign. It supplies its own "leave" state, which names the next scene. -->
  <template id="exit" state="open">
    <st id="open"><click go="walk"/></st>
    <st id="walk">
      <set do="leaving = 1"/>
      <play res="steps" go="leave"/>
    </st>
    <st id="leave"/>
    <obj id="light" res="glow" color="#ffd8a0" x="-20" y="30" w="150" h="220" al="0">
      <st id="off"><alpha ta="0" tm="200"/>   <time if="#parent.hover" go="on"/>      </st>
      <st id="on"> <alpha ta="0.4" tm="200"/> <time if="not #parent.hover" go="off"/> </st>
    </obj>
  </template>
  <template id="sign" y="70" size="15" align="center" color="#fff0d0">
    <st id="bob">
      <move dy="-5" tm="900" ease="in-out-sine"/>
      <move dy="5" tm="900" ease="in-out-sine" go="bob"/>
    </st>
  </template>

  <!-- Marks something that can be picked up or read. -->
  <template id="glint" res="spark" w="30" h="30" color="#fff0c0" al="0">
    <st id="wink">
      <alpha tm="1800" dt="600"/>
      <alpha ta="1" tm="300"/>
      <alpha ta="0" tm="500" go="wink"/>
      <rot da="90" tm="3200"/>
    </st>
  </template>

  <!-- A speck of dust in the moonlight. It sinks, fades, and starts again where it began. -->
  <template id="mote" res="glow" w="6" h="6" color="#dce8ff" al="0">
    <st id="drift">
      <move dx="-24" dy="36" tm="rand(4000, 8000)"/>
      <move dx="24" dy="-36" go="drift"/>
      <alpha ta="rand(0.5, 0.9)" tm="2000"/>
      <alpha ta="0" tm="2000"/>
    </st>
  </template>
</scene>
