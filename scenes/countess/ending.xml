<!--
  Dawn: the relics take their places one by one, and the game is won. It saves, so that a player who quits
  before reading it comes back to it. Leaving by its button empties the slot, as there is nothing left to continue.
-->
<scene nm="The Countess of Čachtice" w="1280" h="720" bg="#120e1c" autosave="1">
  <include file="common.xml"/>

  <res id="dawn" file="../../assets/countess/ending.png"/>
  <res id="win"  file="../../assets/sounds/win.wav" vol="{sound}"/>

  <obj id="dawn" res="dawn"/>

  <obj id="victory" x="500" y="44" size="42" color="#f8dc98" text="Her story is safe">
    <st id="won"> <init if="best == 0 or best > seconds" do="best = seconds"/> <play res="win"/> </st>
  </obj>

  <template id="paragraph" x="500" w="740" size="20" lh="1.25" color="#f8ecf0" outline="#20183860"/>
  <obj id="fled" like="paragraph" y="112" al="{anka_will == 'flee'}"
       text="You slip out by the postern as Thurzó's men ride in. Anka runs at your side, and has not let go of the ladle."/>
  <obj id="testified" like="paragraph" y="112" al="{anka_will == 'testify'}"
       text="You slip out as Thurzó's men ride in. Of three hundred witnesses, one small scullery maid will speak for her lady."/>
  <obj id="story" like="paragraph" y="178"
       text="Erzsébet Báthory will never leave Čachtice, and the legend will call her a monster. But these eight things knew a healer, a chess player, a woman who was once given a blue rose. Let whoever finds them judge."/>

  <obj id="score" like="paragraph" y="300" size="19" color="#f8dc98"
       text="Time {floor(seconds / 60)}:{pad(floor(seconds % 60), 2)}   ·   Best {floor(best / 60)}:{pad(floor(best % 60), 2)}\nHints {hints}   ·   Blackouts {gusts}"/>

  <obj id="leave" like="button" x="500" y="392" text="Main menu">
    <st id="pressed"> <init erase="1" scene="../countess.xml" fade="800"/> </st>
  </obj>

  <obj id="relic" count="8" res="relics" c1="i" x="72 + 144 * i" y="730">
    <st id="rise"> <move tm="900 + 160 * i"/> <move ty="566" tm="700" ease="out-back" go="float"/> </st>
    <st id="float"> <init y="{562 + 4 * cos(t / 8)}"/> </st>
  </obj>
</scene>
