<!-- Dawn: the relics take their places one by one, and the game is won. -->
<scene nm="The Countess of Čachtice" w="1280" h="720" bg="#120e1c">
  <include file="common.xml"/>

  <res id="dawn" file="../../assets/countess/ending.png"/>
  <res id="win"  file="../../assets/sounds/win.wav"/>

  <obj id="dawn" res="dawn"/>

  <obj id="victory" x="500" y="62" size="42" color="#f8dc98" al="0" text="Her story is safe">
    <st id="dawning"> <play res="win"/> <alpha ta="1" tm="900" ease="out-quad" go="won"/> </st>
    <st id="won"/>
  </obj>

  <obj id="story" x="500" y="134" w="700" size="21" color="#f8ecf0" al="0"
       text="You slip out by the postern as Thurzó's men ride in.\n\nErzsébet Báthory will never leave Čachtice, and the legend will call her a monster. But these eight things knew a healer, a chess player, a woman who was once given a blue rose. Let whoever finds them judge.">
    <alpha tm="500"/> <alpha ta="1" tm="1000"/>
  </obj>

  <obj id="score" x="500" y="322" size="19" color="#f8dc98"
       text="Time {floor(seconds / 60)}:{pad(floor(seconds % 60), 2)}   ·   Hints {hints}   ·   Blackouts {gusts}"/>

  <obj id="again" like="button" x="500" y="392">
    <var id="label" val="'Play again'"/>
    <st id="pressed"> <set obj="veil" st="fall"/> <play res="click"/> <time tm="400" scene="../countess.xml" restart="1"/> </st>
  </obj>

  <obj id="relic" count="8" res="relics" c1="i" x="72 + 144 * i" y="730">
    <st id="rise"> <move tm="400 + 160 * i"/> <move ty="566" tm="700" ease="out-back" go="float"/> </st>
    <st id="float"> <init y="{562 + 4 * cos(t / 8)}"/> </st>
  </obj>
</scene>
