<!--
  Included by every room: the panel along the bottom, the rules, and the templates that rooms are
  furnished from. A room's own objects have z="0"; everything here says where it goes among them.
-->
<scene>
  <include file="common.xml"/>

  <res id="panel"  file="../../assets/countess/panel.png"/>
  <res id="icons"  file="../../assets/countess/relics-small.png" cols="8"/>
  <res id="ribbon" file="../../assets/countess/ribbon.png"/>
  <res id="flame"  file="../../assets/countess/flame.png"/>
  <res id="found"  file="../../assets/sounds/found.wav"/>
  <res id="hint"   file="../../assets/sounds/hint.wav"/>
  <res id="miss"   file="../../assets/sounds/miss.wav"/>
  <res id="gust"   file="../../assets/sounds/gust.wav"/>
  <res id="take"   file="../../assets/sounds/take.wav"/>
  <res id="slide"  file="../../assets/sounds/slide.wav"/>
  <res id="steps"  file="../../assets/sounds/steps.wav"/>

  <obj id="panel" res="panel" y="620" z="20"/>

  <obj id="timer"> <st id="run"> <tween var="seconds" to="seconds + 60" tm="60000" go="run"/> </st> </obj>

  <obj id="referee">
    <st id="watch"> <when if="sum(got) == 8" go="finish"/> </st>
    <st id="finish"> <time tm="2000"> <set obj="veil" st="fall"/> </time> <time tm="300" scene="ending.xml"/> </st>
  </obj>

  <!-- THE FIND LIST. A relic's slot is its place here, in "got", and in both sheets. -->
  <var id="names" list="'Two-bladed knife', 'Chess piece', 'Dragon-tooth shield', 'White mask',
                        'Blue Venetian rose', 'Herbarium', 'Round mirror', 'Monk''s book'"/>
  <obj id="entry" count="8" x="76 + i % 4 * 204" y="644 + floor(i / 4) * 38" z="21" size="15" text="{names[i]}"
       color="{if(ticked, '#6c5638', '#2c180e')}">
    <var id="ticked" val="{got[i] and count(#relic, slot == self.i and st != 'gone') == 0}"/>
    <obj id="icon" res="icons" c1="i" x="-42" y="-9" w="36" h="36" color="{if(ticked, '#fff', '#301c10')}" glide="300"/>
    <obj id="stroke" y="8" w="{ticked * parent.w}" h="2" color="#8c1824" glide="300" ease="out-cubic"/>
  </obj>

  <!-- A room's hidden objects are the group "relic". The room gives each its "slot", "left" and "top", and a picture cut
       out under its own light. Once clicked it becomes the clean picture, shows itself, and flies to its entry. -->
  <template id="relic" res="relic{i}" x="{left[i]}" y="{top[i]}" cursor="arrow">
    <st id="hidden"> <init if="got[slot]" go="gone"/> <click do="got[slot] = 1" go="shown"/> </st>
    <st id="shown">
      <init res="relics" c1="slot" x="mouse.x - 64" y="mouse.y - 64" sx="0.5" sy="0.5" z="30"/>
      <set obj="burst" st="fly"/> <play res="found"/>
      <move dy="-30" tm="800" ease="out-cubic"/>
      <move tx="#entry[slot].x - 88" ty="#entry[slot].y - 55" tm="600" ease="in-out-cubic" go="gone"/>
      <scale ts="1.1" tm="500" ease="out-back"/> <scale tm="300"/> <scale ts="0.3" tm="600" ease="in-quad"/>
    </st>
    <st id="gone"> <init al="0"/> </st>
  </template>

  <obj id="burst" count="14" res="spark" color="#ffe0a0" w="28" h="28" al="0" z="29">
    <st id="rest"/>
    <st id="fly">
      <init x="mouse.x - 14" y="mouse.y - 14" al="1"/> <alpha ta="0" tm="900" ease="in-quad"/>
      <move dx="rand(60, 120) * sin(i * 360 / 14)" dy="rand(60, 120) * cos(i * 360 / 14)" tm="900" ease="out-cubic"/>
    </st>
  </obj>

  <!-- THE PENALTY. Clicks that nothing else takes land here. Each adds 1 to "heat", which cools by 0.6 a second,
       and past 3 a gust puts the candles out. So four quick misses do it. -->
  <obj id="nothing" w="1280" h="620" z="-1" cursor="arrow">
    <var id="heat"/>
    <st id="cooling">
      <tween var="heat" to="0" v="0.0006"/>
      <click if="heat > 2" do="heat = 0; gusts += 1" go="cooling"> <set obj="darkness" st="fall"/> </click>
      <click do="heat += 1" go="cooling"> <set obj="cross" st="show"/> </click>
    </st>
  </obj>

  <obj id="cross" text="×" w="60" size="44" align="center" color="#f05848" al="0" z="9">
    <st id="rest"/>
    <st id="show"> <init x="mouse.x - 30" y="mouse.y - 27" al="1"/> <play res="miss"/> <alpha ta="0" tm="600" ease="in-quad"/> </st>
  </obj>

  <var id="dark" val="{#darkness.st == 'fall'}"/>
  <obj id="darkness" w="1280" h="620" color="#05060e" al="0" z="10" modal="{dark}">
    <st id="lift"> <alpha ta="0" tm="600"/> </st>
    <st id="fall"> <play res="gust"/> <alpha ta="0.92" tm="400" ease="out-quad"/> <time tm="4000" go="lift"/> </st>
    <obj y="270" w="1280" size="26" align="center" color="#b8c0e0"
         text="Your flailing has blown the candles out.\nStand still, and look before you touch."/>
  </obj>

  <!-- THE HINT points at a relic while the room has any. For the rest, a room gives its button a "ready" state:
       a list of clicks, of which the first whose guard holds says where to look. -->
  <template id="hint-button" x="1084" y="648" w="176" h="50" z="21">
    <var id="at_x"/> <var id="at_y"/> <var id="next" val="{first(#relic, st == 'hidden')}"/>
    <st id="charging"> <tween var="cooldown" to="0" v="0.001" go="ready"/> </st>
    <st id="point">
      <init if="next >= 0" do="at_x = #relic[next].gx; at_y = #relic[next].gy"/>
      <set obj="wisp" st="fly" do="cooldown = 20; hints += 1" go="charging"/>
    </st>
    <obj id="gauge" w="{176 * (1 - cooldown / 20)}" h="50" color="#8c2030"/>
    <obj id="label" y="12" w="176" size="22" align="center" color="{if(cooldown > 0, '#b09c84', '#fbe8b8')}"
         text="Hint{if(cooldown > 0, ' in ' + ceil(cooldown), '')}"/>
  </template>

  <!-- A ring of sparks that flies from the button and turns round the place. -->
  <obj id="wisp" al="0" z="28">
    <st id="rest"/>
    <st id="fly">
      <init x="#hint.gx" y="#hint.gy" sx="0.2" sy="0.2" al="1"/> <play res="hint"/>
      <move tx="#hint.at_x" ty="#hint.at_y" tm="800" ease="in-out-cubic"/> <scale ts="1" tm="1200" ease="in-out-back"/>
      <rot da="540" tm="4500"/> <alpha tm="3700"/> <alpha ta="0" tm="800"/>
    </st>
    <obj id="spark" count="12" res="spark" color="#c0e8ff" w="30" h="30"
         x="52 * sin(i * 30) - 15" y="52 * cos(i * 30) - 15" sx="1 - i % 2 * 0.4" sy="1 - i % 2 * 0.4"/>
  </obj>

  <!-- THE INVENTORY. Both things follow the player from room to room. The room where one is needed
       gives it a "held" state with a drop on the right object. -->
  <template id="carried" res="relics" y="637" w="72" h="72" sx="1.5" sy="1.5" al="0" z="31">
    <drag if="st == 'held'"/> <drop go="back"/>
    <st id="away"> <when if="place == 'carried'" go="appear"/> </st>
    <st id="appear"> <init x="home"/> <alpha ta="1" tm="200"/> <scale ts="1" tm="300" ease="out-back" go="held"/> </st>
    <st id="held"/>
    <st id="back"> <play res="slide"/> <move tx="home" ty="637" tm="300" ease="out-cubic" go="held"/> </st>
  </template>
  <template id="pendulum" like="carried" c1="9"> <var id="home" val="897"/> <var id="place" val="{pendulum_is}"/> </template>
  <template id="key" like="carried" c1="8"> <var id="home" val="985"/> <var id="place" val="{key_is}"/> </template>

  <!-- WORDS. To say something: <set obj="caption" st="show" do="words = '...'"/> -->
  <var id="words" val="''"/>
  <obj id="caption" res="ribbon" x="310" w="1000" h="38" al="0" z="22">
    <st id="silent"/>
    <st id="show"> <alpha ta="1" tm="200"/> <alpha tm="4500"/> <alpha ta="0" tm="600"/> </st>
    <obj x="30" y="8" w="940" size="18" align="center" color="#fbecc8" text="{words}"/>
  </obj>
  <template id="heading" x="16" y="9" size="17" color="#ecd8a8" z="23"
            text="{room}  ·  {count(#relic, st == 'hidden')} still hidden here"/>

  <!-- FURNITURE. A doorway supplies its own "sign", and a "leave" state that names the next scene. -->
  <template id="exit">
    <st id="open"> <click go="leave"> <set obj="veil" st="fall"/> <play res="steps"/> </click> </st>
    <obj id="light" res="glow" color="#ffd8a0" x="-20" y="30" w="150" h="220" al="{0.4 * parent.hover}" glide="200"/>
    <obj y="{67.5 + 2.5 * cos(t / 5)}" w="{parent.w}" size="15" align="center" color="#fff0d0" text="{sign}"/>
  </template>

  <!-- A candle flame; x and y are the tip of the wick. Each object has its own luck, so no two flicker alike. -->
  <template id="candle" sx="{1 - dark}" sy="{1 - dark}" glide="300" ease="out-quad">
    <obj id="halo" res="glow" color="#ffb050" x="-48" y="-56" w="96" h="96" al="0.4">
      <st id="flicker"> <alpha ta="rand(0.3, 0.5)" tm="rand(60, 200)" go="flicker"/> </st>
    </obj>
    <obj id="tongue" res="flame" x="-5.5" y="-20" w="11" h="22" py="20">
      <st id="flicker">
        <scale tx="rand(0.85, 1.1)" ty="rand(0.8, 1.25)" tm="rand(60, 160)" go="flicker"/> <rot ta="rand(-12, 12)" tm="260"/>
      </st>
    </obj>
  </template>

  <!-- Marks something that can be picked up or read. -->
  <template id="glint" res="spark" w="30" h="30" color="#fff0c0" al="0" ang="{t / 35}">
    <st id="wink"> <alpha tm="1800" dt="600"/> <alpha ta="1" tm="300"/> <alpha ta="0" tm="500" go="wink"/> </st>
  </template>

  <!-- A speck of dust in the moonlight. It sinks, fades, and starts again where it began. -->
  <template id="mote" res="glow" w="6" h="6" color="#dce8ff" al="0">
    <st id="drift">
      <move dx="-24" dy="36" tm="rand(4000, 8000)"/> <move dx="24" dy="-36" go="drift"/>
      <alpha ta="rand(0.5, 0.9)" tm="2000"/> <alpha ta="0" tm="2000"/>
    </st>
  </template>
</scene>
