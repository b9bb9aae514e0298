<!-- The options, for the main menu and the pause menu. Include this last, and <set obj="options" st="open"/>. -->
<scene>
  <template id="label" x="48" h="48" size="22" valign="middle" color="cream"/>

  <!-- Give a slider its "level", and a state "moved" that assigns "pointed" to what the level follows. -->
  <template id="slider" x="260" w="372" h="48" px="0">
    <var id="pointed" val="{clamp(round((mouse.x - gx - 16) / 17) / 20, 0, 1)}"/>
    <st id="rest"> <click go="moved"/> </st>
    <st id="held"> <when if="level != pointed" go="moved"/> <release go="rest"> <play res="click"/> </release> </st>
    <obj x="16" y="20" w="340" h="8" corner="4" fill="#000a" stroke="#e0b86050"/>
    <obj x="16" y="20" w="{340 * level}" h="8" corner="4" fill="#b02838"/>
    <obj x="{340 * level}" y="8" w="32" h="32" shape="oval" fill="#f8e0a0 #b58a3c" stroke="soot" shadow="0 2 6 #000a"/>
  </template>

  <!-- One of two buttons, which is lit while it is "chosen". -->
  <template id="choice" like="bare-button" w="180" h="48" corner="10" size="19"
            fill="{if(chosen, '#8c2030', '#0006')}" stroke="{if(chosen or over, gold, '#e0b86050')}"/>

  <obj id="options" like="dialog">
    <obj id="card" like="card" x="300" y="110" w="680" h="500">
      <obj like="caption" text="Options"/>

      <obj like="label" y="104" text="Music"/>
      <obj like="slider" y="104"> <var id="level" val="{music}"/> <st id="moved"> <init do="music = pointed" go="held"/> </st> </obj>

      <obj like="label" y="172" text="Sound"/>
      <obj like="slider" y="172"> <var id="level" val="{sound}"/> <st id="moved"> <init do="sound = pointed" go="held"/> </st> </obj>

      <obj like="label" y="240" text="Display"/>
      <obj like="choice" x="260" y="240" text="Window">
        <var id="chosen" val="{not full_screen}"/> <st id="pressed"> <init do="full_screen = 0" fullscreen="off"/> </st>
      </obj>
      <obj like="choice" x="452" y="240" text="Full screen">
        <var id="chosen" val="{full_screen}"/> <st id="pressed"> <init do="full_screen = 1" fullscreen="on"/> </st>
      </obj>

      <!-- A system in any other language gets English. -->
      <obj like="label" y="308" text="Language"/>
      <obj like="choice" x="260" y="308" text="English">
        <var id="chosen" val="{language != 'ru'}"/> <st id="pressed"> <init do="language = 'en'"/> </st>
      </obj>
      <obj like="choice" x="452" y="308" text="Русский">
        <var id="chosen" val="{language == 'ru'}"/> <st id="pressed"> <init do="language = 'ru'"/> </st>
      </obj>

      <obj like="button" x="200" y="400" text="Back"> <st id="pressed"> <set obj="options" st="shut"/> </st> </obj>
    </obj>
  </obj>
</scene>
