<!-- The pause menu. A room's file includes it last, so that it lies over the room, whose speed is 0 while it is open. -->
<scene>
  <obj id="pause_button" x="1216" y="8" w="56" h="56" shape="oval" fill="#160d0cc0" stroke="{if(over, cream, gold)}" sw="2">
    <click> <set obj="pause" st="open"/> <play res="click"/> </click>
    <obj count="2" x="18 + 13 * i" y="17" w="7" h="22" corner="2" fill="cream"/>
  </obj>

  <!-- It saves as it opens. Nothing moves after that, so either way out keeps all that the player has done. -->
  <obj id="pause" like="dialog">
    <st id="shut"> <key code="Escape" go="open"/> </st>
    <st id="open"> <init save="1"/> <key code="Escape" go="shut"/> </st>
    <obj like="card" x="450" y="130" w="380" h="460">
      <obj like="caption" text="Paused"/>
      <obj like="button" x="50" y="100" text="Resume">    <st id="pressed"> <set obj="pause" st="shut"/> </st> </obj>
      <obj like="button" x="50" y="170" text="Options">   <st id="pressed"> <set obj="options" st="open"/> </st> </obj>
      <obj like="button" x="50" y="240" text="Main menu"> <st id="pressed"> <init scene="../countess.xml" fade="800"/> </st> </obj>
      <obj like="button" x="50" y="310" text="Quit">      <st id="pressed"> <init quit="1"/> </st> </obj>
      <obj y="398" w="380" size="16" align="center" color="#b8a488" text="Your progress is saved as you play."/>
    </obj>
  </obj>

  <include file="options.xml"/>
</scene>
