<!-- The templates that rooms are furnished from. -->
<scene>
  <res id="flame"  file="../../assets/countess/flame.png"/>
  <res id="candle" file="../../assets/countess/candle.png"/>
  <res id="found"  file="../../assets/sounds/found.wav" vol="{sound}"/>
  <res id="take"   file="../../assets/sounds/take.wav" vol="{sound}"/>
  <res id="slide"  file="../../assets/sounds/slide.wav" vol="{sound}"/>
  <res id="steps"  file="../../assets/sounds/steps.wav" vol="{sound}"/>

  <!-- A hidden object. The room gives each its "slot", "left" and "top", and a picture cut out under its own light.
       Once clicked it becomes the clean picture, shows itself, and flies to its entry in the find list. -->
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

  <!-- A thing in the inventory. To give it a use, fill its state "held" with a drop on the right object. -->
  <template id="carried" res="relics" x="{home}" y="637" w="72" h="72" z="31" glide="250" ease="out-cubic"
            al="{place == 'carried'}" sx="{if(place == 'lost', 1.8, 1)}" sy="{if(place == 'lost', 1.8, 1)}">
    <drag if="st == 'held'"/> <drop go="back"/>
    <st id="held"/>
    <st id="back"> <play res="slide"/> <move tx="home" ty="637" tm="300" ease="out-cubic" go="held"/> </st>
  </template>
  <template id="pendulum" like="carried" c1="9">       <var id="home" val="897"/> <var id="place" val="{pendulum_is}"/> </template>
  <template id="key"      like="carried" c1="8">       <var id="home" val="985"/> <var id="place" val="{key_is}"/> </template>
  <template id="candle"   like="carried" res="candle"> <var id="home" val="897"/> <var id="place" val="{candle_is}"/> </template>

  <!-- Words along the top: set it to "said". The room counts its remarks, so that each can give way to the next. -->
  <template id="remark" x="270" y="8" w="930" h="56" corner="12" fill="#160d0cd8" stroke="#e0b86050" al="0" z="22"
            size="18" align="center" valign="middle" color="cream">
    <var id="turn"/>
    <st id="silent"> <alpha ta="0" tm="200"/> </st>
    <st id="said">
      <init do="remarks += 1; turn = remarks"/> <alpha ta="1" tm="200"/>
      <time tm="6000" go="silent"/> <when if="remarks != turn" go="silent"/>
    </st>
  </template>

  <!-- A doorway. Its text is its sign, and it needs a click that names the next scene. -->
  <template id="exit" size="15" align="center" valign="middle" color="cream" outline="#160d0c90">
    <obj id="light" res="glow" color="#ffd8a0" x="-20" w="{parent.w + 40}" h="{parent.h}" blend="add"
         al="{0.3 * parent.hover}" glide="200"/>
  </template>

  <!-- A candle's flame; x and y are the tip of the wick. Each object has its own luck, so no two flicker alike. -->
  <template id="flame" sx="{1 - dark}" sy="{1 - dark}" glide="300" ease="out-quad">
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
