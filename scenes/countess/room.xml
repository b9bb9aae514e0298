<!--
  What every room is like: the panel along the bottom, and the rules. All of a room is inside one object, so that one
  "speed" pauses it. A room's own things have z="0"; everything here says where it goes among them.

  The panel shows the shared variables through live values. A first value does not glide, so on entering a room
  the panel is at once as it was in the last, and stands still through the cross-fade.
-->
<scene>
  <include file="common.xml"/>
  <include file="furniture.xml"/>

  <res id="panel" file="../../assets/countess/panel.png"/>
  <res id="icons" file="../../assets/countess/relics-small.png" cols="8"/>
  <res id="miss"  file="../../assets/sounds/miss.wav" vol="{sound}"/>
  <res id="gust"  file="../../assets/sounds/gust.wav" vol="{sound}"/>
  <res id="hint"  file="../../assets/sounds/hint.wav" vol="{sound}"/>

  <!-- A relic's slot is its place here, in "got", and in both sheets. -->
  <var id="names" list="'Two-bladed knife', 'Chess piece', 'Dragon-tooth shield', 'White mask',
                        'Blue Venetian rose', 'Herbarium', 'Round mirror', 'Monk''s book'"/>

  <!-- A room adds a group "relic", a "hint" like hint-button, and a "heading" like heading. -->
  <template id="room" res="room" speed="{#pause.st == 'shut'}">
    <var id="unfound" val="{count(#relic, st == 'hidden')}"/>
    <var id="dark" val="{#blackout.st == 'fall'}"/>
    <var id="draughty" val="1"/> <var id="remarks"/>

    <obj id="timer"> <st id="run"> <tween var="seconds" to="seconds + 60" tm="60000" go="run"/> </st> </obj>

    <obj id="referee">
      <st id="watch"> <when if="sum(got) == 8" go="finish"/> </st>
      <st id="finish"> <time tm="1800" scene="ending.xml" fade="1500"/> </st>
    </obj>

    <!-- THE FIND LIST. An entry is ticked once its relic has flown to it. -->
    <obj id="panel" res="panel" y="620" z="20"/>
    <obj id="entry" count="8" x="76 + i % 4 * 204" y="644 + floor(i / 4) * 38" z="21" size="15" text="{tr(names[i])}"
         color="{if(ticked, '#6c5638', '#2c180e')}">
      <var id="ticked" val="{got[i] and count(#relic, slot == self.i and st == 'shown') == 0}"/>
      <obj id="icon" res="icons" c1="i" x="-42" y="-9" w="36" h="36" color="{if(ticked, '#fff', '#301c10')}" glide="300"/>
      <obj id="stroke" y="8" w="{ticked * parent.w}" h="2" color="#8c1824" glide="300" ease="out-cubic"/>
    </obj>

    <!-- THE INVENTORY. The room where a thing is needed replaces it with one that has a use. -->
    <obj id="pendulum" like="pendulum"/> <obj id="key" like="key"/> <obj id="candle" like="candle"/>

    <obj id="burst" count="14" res="spark" color="#ffe0a0" w="28" h="28" al="0" z="29">
      <st id="rest"/>
      <st id="fly">
        <init x="mouse.x - 14" y="mouse.y - 14" al="1"/> <alpha ta="0" tm="900" ease="in-quad"/>
        <move dx="rand(60, 120) * sin(i * 360 / 14)" dy="rand(60, 120) * cos(i * 360 / 14)" tm="900" ease="out-cubic"/>
      </st>
    </obj>

    <!-- THE PENALTY. Clicks that nothing else takes land here. Each adds 1 to "heat", which cools by 0.6 a second,
         and past 3 a gust puts the candles out. So four quick misses do it. -->
    <obj id="nothing" w="1280" h="620" z="-1" al="{draughty}" cursor="arrow">
      <var id="heat"/>
      <st id="cooling">
        <tween var="heat" to="0" v="0.0006"/>
        <click if="heat > 2" do="heat = 0; gusts += 1" go="cooling"> <set obj="blackout" st="fall"/> </click>
        <click do="heat += 1" go="cooling"> <set obj="cross" st="show"/> </click>
      </st>
    </obj>

    <obj id="cross" text="×" w="60" size="44" align="center" color="#f05848" al="0" z="9">
      <st id="rest"/>
      <st id="show"> <init x="mouse.x - 30" y="mouse.y - 27" al="1"/> <play res="miss"/> <alpha ta="0" tm="600" ease="in-quad"/> </st>
    </obj>

    <obj id="blackout" w="1280" h="620" color="#05060e" al="0" z="10" modal="{dark}">
      <st id="lift"> <alpha ta="0" tm="600"/> </st>
      <st id="fall"> <play res="gust"/> <alpha ta="0.92" tm="400" ease="out-quad"/> <time tm="4000" go="lift"/> </st>
      <obj y="270" w="1280" size="26" align="center" color="#b8c0e0"
           text="Your flailing has blown the candles out.\nStand still, and look before you touch."/>
    </obj>

    <!-- THE HINT's ring of sparks, which flies from the button and turns round the place. -->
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
  </template>

  <!-- A hint points at a relic while the room has any. For the rest, a room gives its button a "ready" state:
       a list of clicks, of which the first whose guard holds says where to look. -->
  <template id="hint-button" x="1084" y="648" w="176" h="50" z="21">
    <var id="at_x"/> <var id="at_y"/> <var id="next" val="{first(#relic, st == 'hidden')}"/>
    <st id="charging"> <tween var="cooldown" to="0" v="0.001" go="ready"/> </st>
    <st id="point">
      <init if="next >= 0" do="at_x = #relic[next].gx; at_y = #relic[next].gy"/>
      <set obj="wisp" st="fly" do="cooldown = 20; hints += 1" go="charging"/>
    </st>
    <obj id="gauge" w="{176 * (1 - cooldown / 20)}" h="50" color="#8c2030"/>
    <obj id="label" w="176" h="50" size="22" align="center" valign="middle" color="{if(cooldown > 0, '#b09c84', cream)}"
         text="{if(cooldown > 0, ceil(cooldown) + '', tr('Hint'))}"/>
  </template>

  <template id="heading" x="16" y="10" size="20" color="gold" outline="soot" z="11">
    <obj y="27" size="15" color="cream" outline="soot" text="Still hidden here: {unfound}"/>
  </template>
</scene>
