<!-- Included by every scene of the game. -->
<scene>
  <!-- The story so far. Shared variables outlast a change of scene, and are part of a saved game. -->
  <var id="got" count="8"/>             <!-- which relics have been found -->
  <var id="pendulum_is" val="'lost'"/>  <!-- then 'carried', then 'used' -->
  <var id="key_is" val="'lost'"/>       <!-- likewise -->
  <var id="candle_is" val="'lost'"/>    <!-- then 'carried' -->
  <var id="letter_read"/>
  <var id="anka_will" val="''"/>        <!-- 'flee' or 'testify', once she trusts the player -->
  <var id="cooldown"/>                  <!-- seconds until the next hint -->
  <var id="seconds"/> <var id="hints"/> <var id="gusts"/>  <!-- the score -->

  <!-- What belongs to the player and not to one game: neither "New game" nor "Continue" changes these. -->
  <var id="music" val="0.7" lasting="1"/>
  <var id="sound" val="1" lasting="1"/>
  <var id="full_screen" lasting="1"/>
  <var id="language" val="locale" lasting="1"/>
  <var id="best" lasting="1"/>          <!-- the quickest win in seconds, or 0 before the first -->

  <var id="gold"  const="1" val="'#e0b860'"/>
  <var id="cream" const="1" val="'#fbecc8'"/>
  <var id="soot"  const="1" val="'#160d0c'"/>

  <res id="russian"  file="ru.xlf" if="language == 'ru'"/>
  <res id="relics"   file="../../assets/countess/relics.png" cols="10"/>
  <res id="button"   file="../../assets/countess/button.png" cols="2"/>
  <res id="glow"     file="../../assets/countess/glow.png"/>
  <res id="spark"    file="../../assets/countess/spark.png"/>
  <res id="ambience" file="../../assets/sounds/ambience.ogg" vol="{music}"/>
  <res id="click"    file="../../assets/sounds/click.wav" vol="{sound}"/>
  <res id="creak"    file="../../assets/sounds/creak.wav" vol="{sound}"/>

  <obj id="minstrel"> <play res="ambience" vol="0.7" loop="1"/> </obj>

  <!-- Give a button its text, and a state "pressed" that holds instant commands. -->
  <template id="bare-button" align="center" valign="middle" color="cream">
    <var id="enabled" val="1"/>
    <st id="up"> <click if="enabled" go="pressed"> <play res="click"/> </click> </st>
    <st id="pressed"/>
    <when if="st == 'pressed'" go="up"/>
  </template>
  <template id="button" like="bare-button" res="button" c1="{over and enabled}" w="280" h="64" size="22" al="{if(enabled, 1, 0.4)}"/>

  <!-- A dialog dims the whole stage and holds a card, which has a caption.
       A game that was saved with one open carries on with it shut. -->
  <template id="dialog" w="1280" h="720" fill="#05060eb8" modal="{st == 'open'}" al="{st == 'open'}" glide="150">
    <st id="shut"/>
    <st id="open"> <key code="Escape" go="shut"/> </st>
    <when if="loaded" go="shut"/>
  </template>
  <template id="card" corner="16" fill="#3a2218 #1c100e" stroke="gold" sw="2" shadow="0 12 40 #000c">
    <obj x="8" y="8" w="{parent.w - 16}" h="{parent.h - 16}" corner="10" stroke="#e0b86050"/>
  </template>
  <template id="caption" y="32" w="{parent.w}" size="34" align="center" color="gold"/>
</scene>
