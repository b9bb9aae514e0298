<!-- Included by every scene of the game. -->
<scene>
  <!-- The saved game. Shared variables outlast a change of scene; restart="1" forgets them. -->
  <var id="got" count="8"/>             <!-- which relics have been found -->
  <var id="pendulum_is" val="'lost'"/>  <!-- then 'carried', then 'used' -->
  <var id="key_is" val="'lost'"/>       <!-- likewise -->
  <var id="letter_read"/>
  <var id="cooldown"/>                  <!-- seconds until the next hint -->
  <var id="seconds"/> <var id="hints"/> <var id="gusts"/>  <!-- the score -->

  <res id="relics"   file="../../assets/countess/relics.png" cols="10"/>
  <res id="button"   file="../../assets/countess/button.png" cols="2"/>
  <res id="glow"     file="../../assets/countess/glow.png"/>
  <res id="spark"    file="../../assets/countess/spark.png"/>
  <res id="ambience" file="../../assets/sounds/ambience.ogg"/>
  <res id="click"    file="../../assets/sounds/click.wav"/>
  <res id="creak"    file="../../assets/sounds/creak.wav"/>

  <obj id="music"> <play res="ambience" vol="0.5" loop="1"/> </obj>

  <!-- Every scene fades in from black. Whatever leaves one lets the veil fall, which also shuts off all input. -->
  <obj id="veil" w="1280" h="720" color="#000" z="100">
    <st id="lift"> <alpha ta="0" tm="350" ease="out-quad"/> </st>
    <st id="fall"> <init modal="1"/> <alpha ta="1" tm="300" ease="in-quad"/> </st>
  </obj>

  <!-- A button supplies its own "label" and its own "pressed" state. -->
  <template id="button" res="button" c1="{over}" sx="{if(over, 1.05, 1)}" sy="{if(over, 1.05, 1)}" glide="200" ease="out-back">
    <st id="idle"> <click go="pressed"/> <key code="Space" go="pressed"/> </st>
    <obj y="18" w="280" size="23" align="center" color="#fbe8b8" text="{label}"/>
  </template>
</scene>
