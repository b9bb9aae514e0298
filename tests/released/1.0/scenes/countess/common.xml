<!-- Included by every scene of the game. -->
<scene>
  <!-- The saved game. Shared variables outlast a change of scene; restart="1" forgets them. -->
  <var id="found" val="0"/>           <!-- how many relics -->
  <var id="got" count="8"/>           <!-- which relics, by slot; 5 to 7 are the cellar's -->
  <var id="pendulum_place" val="0"/>  <!-- 0 not taken, 1 carried, 2 used -->
  <var id="key_place" val="0"/>       <!-- likewise -->
  <var id="letter_read" val="0"/>
  <var id="cooldown" val="0"/>        <!-- seconds until the next hint -->
  <var id="dark" val="0"/>            <!-- 1 while the penalty lasts -->
  <var id="seconds" val="0"/>         <!-- these three are the score -->
  <var id="hints" val="0"/>
  <var id="gusts" val="0"/>

  <res id="relics"   file="../../assets/countess/relics.png" cols="10"/>
  <res id="button"   file="../../assets/countess/button.png" cols="2"/>
  <res id="glow"     file="../../assets/countess/glow.png"/>
  <res id="spark"    file="../../assets/countess/spark.png"/>
  <res id="flame"    file="../../assets/countess/flame.png"/>
  <res id="ambience" file="../../assets/sounds/ambience.ogg"/>
  <res id="click"    file="../../assets/sounds/click.wav"/>
  <res id="creak"    file="../../assets/sounds/creak.wav"/>

  <obj id="music">
    <st id="playing"><play res="ambience" vol="0.5" loop="1"/></st>
  </obj>

  <!-- Every scene fades in from black. Whatever leaves one sets "leaving" first, and it fades out. -->
  <var id="leaving" val="0"/>
  <obj id="veil" w="1280" h="720" color="#000" z="100">
    <st id="lift">
      <set do="leaving = 0"/>
      <alpha ta="0" tm="350" ease="out-quad"/>
      <time if="leaving" go="fall"/>
    </st>
    <st id="fall">
      <alpha ta="1" tm="300" ease="in-quad"/>
      <click pause="0"/>
    </st>
  </obj>

  <!-- A button supplies its own "pressed" state and a child like "button-label". -->
  <template id="button" res="button" c1="0" state="idle">
    <st id="idle">
      <draw c1="0"/>
      <scale ts="1" tm="150" ease="out-quad"/>
      <enter go="lit"/>
      <click go="pressed"/>
      <key code="Space" go="pressed"/>
    </st>
    <st id="lit">
      <draw c1="1"/>
      <scale ts="1.05" tm="200" ease="out-back"/>
      <leave go="idle"/>
      <click go="pressed"/>
      <key code="Space" go="pressed"/>
    </st>
    <st id="pressed"/>
  </template>
  <template id="button-label" y="18" w="280" size="23" align="center" color="#fbe8b8"/>

  <!--
    A candle flame; x and y are the tip of the wick. The halo and the tongue are its children, so
    they shrink with it when a gust blows it out. Each object has its own random stream, so no two
    candles flicker alike.
  -->
  <template id="candle" w="0" h="0">
    <st id="burning">
      <scale ts="1" tm="400" dt="200" ease="out-back"/>
      <time if="dark" go="out"/>
    </st>
    <st id="out">
      <scale ts="0.01" tm="250" ease="in-quad"/>
      <time if="not dark" go="burning"/>
    </st>
    <obj id="halo" res="glow" color="#ffb050" x="-48" y="-56" w="96" h="96" al="0.4">
      <st id="flicker"><alpha ta="rand(0.3, 0.5)" tm="rand(60, 200)" go="flicker"/></st>
    </obj>
    <obj id="tongue" res="flame" x="-5.5" y="-20" w="11" h="22" py="20">
      <st id="flicker">
        <scale tx="rand(0.85, 1.1)" ty="rand(0.8, 1.25)" tm="rand(60, 160)" scale="0"/>
        <rot ta="rand(-9, 9)" tm="rand(120, 400)" ease="in-out-sine" rot="0"/>
      </st>
    </obj>
  </template>
</scene>
